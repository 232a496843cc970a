package flow

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

// linearUnion is the size up to which a union searches instead of hashing.
const linearUnion = 16

var hashSeed = maphash.MakeSeed()

// union builds a set.
type union struct {
	items    Set
	index    []int32 // An open-addressed table of positions in items, each plus one.
	borrowed bool    // items is somebody else's set, and must be copied before it changes.
	loosened bool    // An item has lost its supplier.
}

// hash leaves out what is empty, which for any one kind of value is most of it.
func (v *Value) hash() uint64 {
	sum := uint64(v.Int)
	switch ref := v.ref.(type) {
	case *program.Class:
		if ref != nil {
			sum += uint64(ref.ID) << 8
		}
	case nil:
	default:
		sum += maphash.Comparable(hashSeed, ref)
	}
	for _, text := range [...]string{v.Text, v.key} {
		if text != "" {
			sum = 31*sum + maphash.String(hashSeed, text)
		}
	}
	if v.node != nil {
		sum += maphash.Comparable(hashSeed, memoKey{v.node, v.frame})
	}
	return sum * program.Scatter >> 32
}

// slot is the place in the index that holds v, or the free one where it belongs.
func (u *union) slot(v *Value) *int32 {
	for hash := v.hash(); ; hash++ {
		if slot := &u.index[hash&uint64(len(u.index)-1)]; *slot == 0 || u.items[*slot-1].Value == *v {
			return slot
		}
	}
}

// find is the position of v, or -1.
func (u *union) find(v *Value) int {
	if len(u.items) <= linearUnion {
		for i := range u.items {
			if u.items[i].Kind == v.Kind && u.items[i].Value == *v {
				return i
			}
		}
		return -1
	}
	if 2*len(u.items) >= len(u.index) {
		u.index = make([]int32, 1<<bits.Len(uint(3*len(u.items))))
		for i := range u.items {
			*u.slot(&u.items[i].Value) = int32(i + 1)
		}
	}
	return int(*u.slot(v)) - 1
}

func (u *union) add(item Item) { u.addOf(item, 1) }

// addOf adds an item, and makes room for so many if it needs any.
func (u *union) addOf(item Item, expected int) {
	if item.Kind == Unknown {
		item.Value = Value{}
	}
	switch at := u.find(&item.Value); {
	case at >= 0:
		u.merge(at, item.Trace)
	case len(u.items) >= maxValues && item.Kind != Unknown && item.Text != Hole:
		u.add(Item{Trace: item.Trace.Then(reason.Place{}, "is one of more than %d values", maxValues)})
	default:
		if len(u.items) == cap(u.items) {
			u.items, u.borrowed = slices.Grow(u.items, expected), false
		}
		if u.items = append(u.items, item); u.index != nil {
			*u.slot(&item.Value) = int32(len(u.items))
		}
	}
}

// merge takes in a second reason for the value at a position. The first one stays, but if the two have different
// suppliers then neither can be the condition of an entry: the one that was kept might be dead code.
func (u *union) merge(at int, other *reason.Trace) {
	held := u.items[at].Trace
	if held == nil || other == nil || held.Supplier == nil || held.Supplier == other.Supplier || u.items[at].Kind == Unknown {
		return
	}
	if u.borrowed {
		u.items, u.borrowed = slices.Clone(u.items), false
	}
	u.items[at].Trace, u.loosened = held.Shared(other), true
}

func (u *union) addAll(s Set) {
	if len(u.items) == 0 {
		u.items, u.borrowed = slices.Clip(s), true
		return
	}
	for i, item := range s {
		u.addOf(item, len(s)-i)
	}
}

func join(sets ...Set) Set {
	var u union
	for _, s := range sets {
		u.addAll(s)
	}
	return u.items
}
