package reach

import (
	"iter"

	"reachgen/scanner/internal/slab"
)

// list is some numbers in a table of links. The call graph has millions of edges, and in this form they cost eight
// bytes each and the collector nothing.
type list struct{ last, length int32 }

type link struct{ value, previous int32 }

type links struct{ slab.Table[link] }

func (l *links) push(to *list, value int32) {
	to.last, to.length = l.Add(link{value, to.last}), to.length+1
}

// backward yields the numbers of the list with this last link, the newest first.
func (l *links) backward(last int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at := last; at != 0 && yield(l.At(at).value); {
			at = l.At(at).previous
		}
	}
}
