package needs

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"reachgen/scanner/internal/parallel"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

// facts are what the packs say of libraries as a whole. Names are internal ones.
type facts struct {
	implementations map[string][]string // By binary name.
	described       []string
	testing         []string
	allGiven        bool
	optional        []*optionalPart
	parts           map[*program.Class][]*optionalPart // Those that each class belongs to.
}

type optionalPart struct {
	classes, uses   []string
	decided, wanted bool
}

func newFacts(packs []*rules.Pack) facts {
	f := facts{implementations: map[string][]string{}, parts: map[*program.Class][]*optionalPart{}}
	for _, pack := range packs {
		maps.Copy(f.implementations, pack.Implementations)
		f.described = append(f.described, slashed(pack.Described)...)
		f.testing = append(f.testing, pack.Testing...)
		for _, part := range pack.Optional {
			f.optional = append(f.optional, &optionalPart{classes: slashed(part.Classes), uses: slashed(part.For)})
		}
	}
	return f
}

func slashed(names []string) []string {
	internal := make([]string, len(names))
	for i, name := range names {
		internal[i] = program.Slashed(name)
	}
	return internal
}

func startsWithAny(name string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) })
}

// Described reports whether something other than this analysis supplies what a class's own code needs.
func (l *Ledger) Described(c *program.Class) bool {
	return !c.Own() && (!c.Given() || !l.allGiven) && startsWithAny(c.Name, l.described)
}

// TakeAllGiven ends that for the libraries that are inputs.
func (l *Ledger) TakeAllGiven() { l.allGiven = true }

// IsTestTool reports whether the class with this binary name belongs to a library that only tests use.
func (l *Ledger) IsTestTool(name string) bool { return startsWithAny(name, l.testing) }

// omits reports whether a class belongs to a part of its library that the program has no use for. What the user asks
// for, in code, text or rules, is never left out.
func (l *Ledger) omits(c *program.Class, why *Why) bool {
	if len(l.optional) == 0 || c.Own() || asksOwn(*why) {
		return false
	}
	parts, known := l.parts[c]
	if !known {
		parts = slices.DeleteFunc(slices.Clone(l.optional), func(part *optionalPart) bool { return !startsWithAny(c.Name, part.classes) })
		l.parts[c] = parts
	}
	for _, part := range parts {
		if !part.decided {
			part.decided = true
			part.wanted = l.isMentioned(part.uses)
		}
		if !part.wanted {
			return true
		}
	}
	return false
}

// isMentioned reports whether the user's class files name one of some classes anywhere: in code, a signature, an
// annotation or a string.
func (l *Ledger) isMentioned(starts []string) bool {
	var spellings [][]byte
	for _, start := range starts {
		spellings = append(spellings, []byte(start), []byte(program.Dotted(start)))
	}
	var found atomic.Bool
	parallel.For(l.Program.Workers, len(l.Program.Own), func(i int) {
		if found.Load() {
			return
		}
		data := l.Program.Own[i].Bytes()
		if slices.ContainsFunc(spellings, func(name []byte) bool { return bytes.Contains(data, name) }) {
			found.Store(true)
		}
	})
	return found.Load()
}
