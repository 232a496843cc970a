package slab

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestValuesStayApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var s Slab[int]
	var made [][]int
	for i := range 2000 {
		n := random.IntN(1 << random.IntN(13))
		values := s.Make(n)
		if len(values) != n || slices.ContainsFunc(values, func(v int) bool { return v != 0 }) {
			t.Fatalf("Make(%d) gave %v", n, values)
		}
		for at := range values {
			values[at] = i
		}
		made = append(made, values)
	}
	for i, values := range made {
		_ = append(values, -1)
		if slices.ContainsFunc(values, func(v int) bool { return v != i }) {
			t.Fatalf("the values of call %d were overwritten", i)
		}
	}
}

func TestCloneIsACopy(t *testing.T) {
	var s Slab[string]
	original := []string{"a", "b"}
	clone := s.Clone(original...)
	if original[0] = "c"; !slices.Equal(clone, []string{"a", "b"}) || s.Clone() != nil {
		t.Errorf("got %q and %q", clone, s.Clone())
	}
}
