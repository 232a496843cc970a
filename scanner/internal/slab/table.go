package slab

const pageBits = 10

// Table holds a value for each dense index. It grows a page at a time, so nothing is copied and no value ever moves.
type Table[T any] struct {
	pages []*[1 << pageBits]T
	added int32
}

// At is the value with an index, which is zero until it is set.
func (t *Table[T]) At(index int32) *T {
	for int(index>>pageBits) >= len(t.pages) {
		t.pages = append(t.pages, new([1 << pageBits]T))
	}
	return &t.pages[index>>pageBits][index&(1<<pageBits-1)]
}

// Add stores a value, and returns its index. Those count from 1.
func (t *Table[T]) Add(value T) int32 {
	t.added++
	*t.At(t.added) = value
	return t.added
}

// Len is the number of calls of Add.
func (t *Table[T]) Len() int { return int(t.added) }
