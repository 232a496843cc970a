package program

// SymMap is a map by symbol for when nearly every lookup misses: a bit for each key spares those the map. The zero
// value is empty.
type SymMap[V any] struct {
	bits   [1 << 10]uint64
	values map[Sym]V
}

func (m *SymMap[V]) word(key Sym) *uint64 { return &m.bits[int(key/64)%len(m.bits)] }

// Get is the value for a key, or the zero value.
func (m *SymMap[V]) Get(key Sym) (value V) {
	if *m.word(key)>>(key%64)&1 != 0 {
		value = m.values[key]
	}
	return value
}

// Set stores a value.
func (m *SymMap[V]) Set(key Sym, value V) {
	if m.values == nil {
		m.values = map[Sym]V{}
	}
	*m.word(key) |= 1 << (key % 64)
	m.values[key] = value
}

// Len is the number of keys.
func (m *SymMap[V]) Len() int { return len(m.values) }
