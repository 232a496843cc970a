package reach

import "iter"

const pageBits = 10

// table holds a value for each dense index. It grows a page at a time, so nothing is copied and no value ever moves.
type table[T any] struct {
	pages []*[1 << pageBits]T
	used  int32 // By add.
}

func (t *table[T]) at(index int32) *T {
	for int(index>>pageBits) >= len(t.pages) {
		t.pages = append(t.pages, new([1 << pageBits]T))
	}
	return &t.pages[index>>pageBits][index&(1<<pageBits-1)]
}

// add stores a value, and returns its index, which is never 0.
func (t *table[T]) add(value T) int32 {
	t.used++
	*t.at(t.used) = value
	return t.used
}

// list is some numbers in a table of links. The call graph has millions of edges, and in this form they cost eight
// bytes each and the collector nothing.
type list struct{ last, length int32 }

type link struct{ value, previous int32 }

type links struct{ table[link] }

func (l *links) push(to *list, value int32) {
	to.last, to.length = l.add(link{value, to.last}), to.length+1
}

// backward yields a list's numbers, the newest first.
func (l *links) backward(of list) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at := of.last; at != 0 && yield(l.at(at).value); {
			at = l.at(at).previous
		}
	}
}
