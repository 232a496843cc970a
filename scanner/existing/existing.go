// Package existing finds the metadata that native-image would see on a class path, and says what it covers.
//
// That is every file with a standard name below META-INF/native-image, the files that their Args point to, and the
// folders that a build plugin would pick from GraalVM's shared repository, less what --exclude-config removes. The
// parts of a Spring Boot jar or a war count as they would once unpacked. A file that cannot be read is not an error
// here: it is kept, with its problems, for the caller to judge.
package existing

import (
	"sort"
	"sync"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

// Origin says who supplied a file.
type Origin uint8

// The origins.
const (
	Input      Origin = iota + 1 // The user's own code, or a file that its Args name.
	Dependency                   // A library that ships its own metadata.
	Repository                   // GraalVM's shared repository.
)

func (o Origin) String() string {
	return [...]string{Input: "input", Dependency: "dependency", Repository: "repository"}[o]
}

// Source is where a file was found.
type Source struct {
	Origin Origin
	// Root holds the file. For the repository it is the jar that the file was chosen for, and for a file outside the
	// class path the root whose Args name it.
	Root *classpath.Root
	// Name is the path within the root or the repository, with slashes, or the path on disk as Args spell it.
	Name string
	// Location is the whole path, for messages: "lib/a.jar!/META-INF/native-image/jni-config.json".
	Location string
	// Generated is set if reachgen wrote the file and nobody has changed it.
	Generated bool
}

// Document is one JSON file. If it could not be read, it has no entries and a problem that says why.
type Document struct {
	Source
	schema.Document
	// Kind is the standard file name that says how it was read, such as [schema.ReflectFile].
	Kind string
	// ClassData holds the bytes of its predefined classes, by hash.
	ClassData map[string][]byte
}

// Metadata is all that was found. It is safe for concurrent use and must not be modified.
type Metadata struct {
	// Documents are in class path order, followed by those that Args name and then by the repository's.
	Documents []*Document
	// Properties are in class path order.
	Properties []*Properties
	// Notes say what was skipped, and why. Each names its file.
	Notes []string

	indexOnce sync.Once
	coverage  *schema.Coverage
	lists     []entryList
}

// entryList is the entries of one file, and their first position in the coverage.
type entryList struct {
	start   int
	source  *Source
	entries []schema.Entry
	lines   []int
}

// Match is an entry and the place that holds it.
type Match struct {
	*Source
	Entry schema.Entry
	Line  int
}

// Coverage returns the index behind [Metadata.Covers], which is built on first use.
func (m *Metadata) Coverage() *schema.Coverage {
	m.indexOnce.Do(func() {
		var sets [][]schema.Entry
		start := 0
		add := func(source *Source, entries []schema.Entry, lines []int) {
			m.lists, sets = append(m.lists, entryList{start, source, entries, lines}), append(sets, entries)
			start += len(entries)
		}
		for _, d := range m.Documents {
			add(&d.Source, d.Entries, d.Lines)
		}
		for _, p := range m.Properties {
			add(&p.Source, p.Entries, p.Lines)
		}
		m.coverage = schema.NewCoverage(sets...)
	})
	return m.coverage
}

// Covers reports whether the metadata, with the options in its Args, grants all that need asks for.
func (m *Metadata) Covers(need schema.Entry, env schema.Env) bool {
	return m.Coverage().Covers(need, env)
}

// Covering returns an entry that covers need. A need that asks for nothing is covered and yet has none.
func (m *Metadata) Covering(need schema.Entry, env schema.Env) (Match, bool) {
	return m.match(m.Coverage().Find(need, env))
}

// Blocking returns the exclude or deny list entry that keeps need out of the image, whatever else registers it.
func (m *Metadata) Blocking(need schema.Entry) (Match, bool) {
	return m.match(m.Coverage().Blocked(need))
}

func (m *Metadata) match(position int, ok bool) (Match, bool) {
	if !ok || position < 0 {
		return Match{}, false
	}
	list := m.lists[sort.Search(len(m.lists), func(i int) bool { return m.lists[i].start > position })-1]
	return Match{Source: list.source, Entry: list.entries[position-list.start], Line: list.lines[position-list.start]}, true
}
