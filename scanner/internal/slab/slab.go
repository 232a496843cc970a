// Package slab carves many small values out of a few large blocks. That is quicker than allocating each, rounds no size
// up, and leaves the garbage collector fewer objects to find. A block lives as long as any value in it, so a slab suits
// only values that all live equally long.
package slab

import "unsafe"

// Blocks double in size up to this, so that a small scan stays small.
const maxBlockBytes = 64 << 10

// Slab hands out values of one type. The zero value is ready; each goroutine needs its own.
type Slab[T any] struct {
	free []T
	size int // Of the last block.
}

// Make is n zero values. Appending to them makes a copy.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.free) {
		most := maxBlockBytes / int(unsafe.Sizeof(s.free[0]))
		if n > most/8 { // It would waste too much of the present block.
			return make([]T, n)
		}
		s.size = min(2*(s.size+n), most)
		s.free = make([]T, s.size)
	}
	values := s.free[:n:n]
	s.free = s.free[n:]
	return values
}

// Clone is a copy of some values, or nil for none.
func (s *Slab[T]) Clone(values ...T) []T {
	if len(values) == 0 {
		return nil
	}
	clone := s.Make(len(values))
	copy(clone, values)
	return clone
}

// New is a zero value.
func (s *Slab[T]) New() *T { return &s.Make(1)[0] }
