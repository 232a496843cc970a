package parallel

import (
	"slices"
	"testing"
)

func TestEachIndexComesOnce(t *testing.T) {
	for _, workers := range []int{0, 1, 7} {
		for _, n := range []int{0, 1, 1000} {
			calls := make([]int, n)
			For(workers, n, func(i int) { calls[i]++ })
			if !slices.Equal(calls, slices.Repeat([]int{1}, n)) {
				t.Errorf("%d workers: got %v", workers, calls)
			}
		}
	}
}

func TestAWorkerKeepsItsState(t *testing.T) {
	var counts []int
	ForWith(1, 3, func(count *int, _ int) {
		*count++
		counts = append(counts, *count)
	})
	if !slices.Equal(counts, []int{1, 2, 3}) {
		t.Errorf("got %v", counts)
	}
}
