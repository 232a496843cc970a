package program

import (
	"hash/maphash"
	"sync"
	"sync/atomic"

	"reachgen/scanner/classfile"
)

// Sym is an interned name, descriptor or string constant; 0 is the empty string. Racing goroutines hand out the
// numbers, so they may be compared for equality but must never decide an order.
type Sym uint32

const (
	shardBits = 6
	chunkBits = 12
	maxChunks = 1 << 15 // Room for 134 million symbols; 500,000 classes have about 5 million.
)

// symbols is an interning table that many goroutines fill at once.
type symbols struct {
	seed   maphash.Seed
	count  atomic.Uint32
	shards [1 << shardBits]shard
	chunks [maxChunks]atomic.Pointer[[1 << chunkBits]string]
}

// shard is an open-addressed table. It holds no pointers, so the collector skips it.
type shard struct {
	sync.Mutex
	slots []symbolSlot
	used  int
}

type symbolSlot struct {
	hash uint32
	sym  Sym
}

func (t *symbols) text(s Sym) string {
	if s == 0 {
		return ""
	}
	return t.chunks[s>>chunkBits].Load()[s&(1<<chunkBits-1)]
}

// internRaw interns text in the class file's modified UTF-8.
func (t *symbols) internRaw(raw []byte) Sym {
	if !classfile.IsPlain(raw) {
		raw = []byte(classfile.Decode(raw))
	}
	return t.intern(raw)
}

func (t *symbols) intern(text []byte) Sym {
	if len(text) == 0 {
		return 0
	}
	sum := maphash.Bytes(t.seed, text)
	s, hash := &t.shards[sum>>(64-shardBits)], uint32(sum)
	s.Lock()
	defer s.Unlock()
	if s.used*4 >= len(s.slots)*3 {
		s.grow()
	}
	for at := hash; ; at++ {
		slot := &s.slots[at&uint32(len(s.slots)-1)]
		if slot.sym == 0 {
			*slot = symbolSlot{hash, t.store(string(text))}
			s.used++
			return slot.sym
		}
		if slot.hash == hash && t.text(slot.sym) == string(text) {
			return slot.sym
		}
	}
}

func (t *symbols) store(text string) Sym {
	sym := Sym(t.count.Add(1))
	chunk := &t.chunks[sym>>chunkBits]
	if chunk.Load() == nil {
		chunk.CompareAndSwap(nil, new([1 << chunkBits]string))
	}
	chunk.Load()[sym&(1<<chunkBits-1)] = text
	return sym
}

func (s *shard) grow() {
	old := s.slots
	s.slots = make([]symbolSlot, max(256, 2*len(old)))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot.sym == 0 {
			continue
		}
		at := slot.hash & mask
		for s.slots[at].sym != 0 {
			at = (at + 1) & mask
		}
		s.slots[at] = slot
	}
}
