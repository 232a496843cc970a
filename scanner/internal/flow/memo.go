package flow

import "reachgen/scanner/internal/summary"

// memo holds the values of the nodes that one run has evaluated. Later runs use its memory again.
type memo struct {
	places  map[memoKey]int // In entries.
	entries []memoEntry     // In the order in which their evaluation began.
}

type memoKey struct {
	node  *summary.Node
	frame *Frame
}

type memoEntry struct {
	key             memoKey
	set             Set
	running, cyclic bool
}

// find is the entry for a key, or nil. It is good until the next start.
func (m *memo) find(key memoKey) *memoEntry {
	if at, known := m.places[key]; known {
		return &m.entries[at]
	}
	return nil
}

// start adds a running entry, and returns its place.
func (m *memo) start(key memoKey) int {
	if m.places == nil {
		m.places = map[memoKey]int{}
	}
	m.places[key], m.entries = len(m.entries), append(m.entries, memoEntry{key: key, running: true})
	return len(m.entries) - 1
}

func (m *memo) forgetFrom(at int) {
	for i := range m.entries[at:] {
		delete(m.places, m.entries[at+i].key)
	}
	clear(m.entries[at:])
	m.entries = m.entries[:at]
}
