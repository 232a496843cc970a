package table

import (
	"encoding/binary"
	"sort"
)

// A list is a sequence of byte strings that is read in place: a count, the
// offset at which each item ends, then the items. Lists nest.
type list []byte

const wordSize = 4

func makeList(items ...[]byte) list {
	l := binary.LittleEndian.AppendUint32(nil, uint32(len(items)))
	end := 0
	for _, item := range items {
		end += len(item)
		l = binary.LittleEndian.AppendUint32(l, uint32(end))
	}
	for _, item := range items {
		l = append(l, item...)
	}
	return l
}

func (l list) word(i int) int { return int(binary.LittleEndian.Uint32(l[i*wordSize:])) }

func (l list) len() int { return l.word(0) }

func (l list) at(i int) []byte {
	items, start, end := l[(1+l.len())*wordSize:], 0, l.word(1+i)
	if i > 0 {
		start = l.word(i)
	}
	return items[start:end:end]
}

// floor returns the position in a sorted list of the last item that is not
// greater than key, or -1, and whether that item is key.
func (l list) floor(key string) (i int, exact bool) {
	i = sort.Search(l.len(), func(i int) bool { return string(l.at(i)) > key }) - 1
	return i, i >= 0 && string(l.at(i)) == key
}
