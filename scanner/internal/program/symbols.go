package program

import (
	"hash/maphash"
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"

	"reachgen/scanner/classfile"
)

// Sym is an interned name, descriptor or string constant; 0 is the empty string. Racing goroutines hand out the
// numbers, so they may be compared for equality but must never decide an order.
type Sym uint32

// A symbol is the place of a record in a chunk of words: the length of the text, a note, and then the text. So a
// million symbols are a few hundred objects without pointers, and reading one touches a single cache line.
const (
	wordSize    = 4
	headerWords = 2
	chunkBits   = 16
	chunkWords  = 1 << chunkBits
	maxChunks   = 1 << (32 - chunkBits) // Room for 16 GiB of text; 500,000 classes have about 200 MiB.
	shardBits   = 6
	cacheLine   = 64
	firstSlots  = 256
)

// symbols is an interning table that many goroutines fill at once.
type symbols struct {
	seed   maphash.Seed
	shards [1 << shardBits]shard
	used   atomic.Uint32                  // The last chunk that was handed out. Chunk 0 never is.
	chunks [maxChunks]*[chunkWords]uint32 // One for a longer text has more words behind these.
}

// shard is an open-addressed table of a hash and a symbol in each slot. Only adding takes the lock.
type shard struct {
	slots atomic.Pointer[[]atomic.Uint64]
	_     [cacheLine]byte // Or each addition would take the line above from the other cores, which read it all the time.
	mu    sync.Mutex
	used  int
	_     [cacheLine]byte
}

// interner adds to the table. Each worker has its own, which keeps the symbols of one class close together.
type interner struct {
	*symbols
	mu        sync.Mutex
	next, end Sym // The free words of its chunk.
}

// newSymbols has room for about so many before it must grow.
func newSymbols(expected int) *symbols {
	slots := max(firstSlots, 1<<bits.Len(uint(expected>>shardBits)))
	t := &symbols{seed: maphash.MakeSeed()}
	for i := range t.shards {
		t.shards[i].slots.Store(new(make([]atomic.Uint64, slots)))
	}
	return t
}

func (t *symbols) record(s Sym) []uint32 { return t.chunks[s>>chunkBits][s&(chunkWords-1):] }

func (t *symbols) text(s Sym) string {
	if s == 0 {
		return ""
	}
	record := t.record(s)
	return unsafe.String((*byte)(unsafe.Pointer(&record[headerWords])), record[0])
}

// note is a word beside a symbol's text, for the analysis's goroutine alone.
func (t *symbols) note(s Sym) *uint32 { return &t.record(s)[1] }

// key is a text and its hash.
type key struct {
	text string
	sum  uint64
}

func (t *symbols) key(text string) key { return key{text, maphash.String(t.seed, text)} }

// rawKey is the key of text in the class file's modified UTF-8. It is good for as long as raw stays unchanged.
func (t *symbols) rawKey(raw []byte) key {
	if !classfile.IsPlain(raw) {
		return t.key(classfile.Decode(raw))
	}
	return t.key(borrow(raw))
}

func borrow(raw []byte) string { return unsafe.String(unsafe.SliceData(raw), len(raw)) }

func (t *symbols) shard(k key) *shard { return &t.shards[k.sum>>(64-shardBits)] }

// warm reads the memory that interning some keys will, and returns a number only so that it must. The loads do not
// depend on each other, so the processor waits for many at once, where intern alone would wait for each in turn.
func (t *symbols) warm(keys []key) (sum uint32) {
	first := func(k key) uint64 {
		slots := *t.shard(k).slots.Load()
		return slots[uint32(k.sum)&uint32(len(slots)-1)].Load()
	}
	for _, k := range keys {
		sum += uint32(first(k))
	}
	for _, k := range keys {
		if sym := Sym(first(k)); sym != 0 {
			sum += t.record(sym)[0]
		}
	}
	return sum
}

func (t *interner) intern(k key) Sym {
	if k.text == "" {
		return 0
	}
	s, hash, text := t.shard(k), uint32(k.sum), k.text
	if sym, _ := t.find(s, hash, text); sym != 0 {
		return sym
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.used*8 >= len(*s.slots.Load())*5 {
		s.grow()
	}
	sym, free := t.find(s, hash, text)
	if sym == 0 {
		sym = t.store(text)
		free.Store(uint64(hash)<<32 | uint64(sym))
		s.used++
	}
	return sym
}

// find is the symbol for text, or else the slot where it belongs.
func (t *symbols) find(s *shard, hash uint32, text string) (Sym, *atomic.Uint64) {
	for slots, at := *s.slots.Load(), hash; ; at++ {
		slot := &slots[at&uint32(len(slots)-1)]
		if held := slot.Load(); held == 0 || uint32(held>>32) == hash && t.text(Sym(held)) == text {
			return Sym(held), slot
		}
	}
}

func (t *interner) store(text string) Sym {
	words := Sym(headerWords + (len(text)+wordSize-1)/wordSize)
	t.mu.Lock()
	defer t.mu.Unlock()
	if words > t.end-t.next {
		chunk := t.used.Add(1)
		t.chunks[chunk] = (*[chunkWords]uint32)(make([]uint32, max(words, chunkWords)))
		t.next = Sym(chunk << chunkBits)
		t.end = t.next + max(words, chunkWords)
	}
	sym, record := t.next, t.record(t.next)
	record[0] = uint32(len(text))
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&record[headerWords])), len(text)), text)
	t.next += words
	return sym
}

func (s *shard) grow() {
	old := *s.slots.Load()
	slots := make([]atomic.Uint64, 2*len(old))
	mask := uint32(len(slots) - 1)
	for i := range old {
		held := old[i].Load()
		if held == 0 {
			continue
		}
		at := uint32(held>>32) & mask
		for slots[at].Load() != 0 {
			at = (at + 1) & mask
		}
		slots[at].Store(held)
	}
	s.slots.Store(&slots)
}
