package table

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

// randomClasses interleaves packages in name order ("a/Z" < "a/b/C" < "a/c")
// and has files both smaller and larger than a block.
func randomClasses() []Class {
	random := rand.New(rand.NewPCG(1, 2))
	var classes []Class
	for i := range 120 {
		pkg := []string{"a", "a/b", "a/b$", "z"}[random.IntN(4)]
		c := Class{
			Name: fmt.Sprintf("%s/%c%d", pkg, "Zac"[random.IntN(3)], i), Module: "module." + pkg, Exported: pkg == "a",
			File: bytes.Repeat([]byte{byte(i)}, 1<<random.IntN(15)),
		}
		if i%3 == 0 {
			c.SerialForm = []string{"[B", c.Name}
		}
		classes = append(classes, c)
	}
	return classes
}

func write(t *testing.T, classes []Class) []byte {
	t.Helper()
	data, err := Write(classes)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRoundTrip(t *testing.T) {
	classes := randomClasses()
	table := Open(write(t, classes))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for _, c := range classes {
				if p, ok := table.PackageOf(c.Name); !ok || p.Module() != c.Module || p.Exported() != c.Exported {
					t.Errorf("wrong package for %s", c.Name)
				}
				if !bytes.Equal(table.File(c.Name), c.File) || !slices.Equal(table.SerialForm(c.Name), c.SerialForm) {
					t.Errorf("wrong contents for %s", c.Name)
				}
				if table.File(c.Name+"x") != nil {
					t.Errorf("found %sx", c.Name)
				}
			}
		})
	}
	readers.Wait()
}

func TestWriteIgnoresOrder(t *testing.T) {
	classes := randomClasses()
	first := write(t, classes)
	slices.Reverse(classes)
	if !bytes.Equal(first, write(t, classes)) {
		t.Error("the order of classes changed the table")
	}
}
