package explain

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// Index is a scan's result, arranged for questions.
type Index struct {
	byName    map[string][]*evidence.Need // By each class, resource, bundle or option that a need names.
	byMember  map[string][]*evidence.Need
	wildcards []wildcard
	written   map[schema.Entry]bool
	open      []evidence.Site
	packages  []string // The user's, as far as the result shows them.
	lookup    func(name string) scanner.Presence
	spellings func() []spelling
	searches  atomic.Int32
}

// wildcard is a need for all resources that match a glob or pattern.
type wildcard struct {
	need     *evidence.Need
	coverage *schema.Coverage
}

// New indexes a result.
func New(result *scanner.Result) *Index { return newIndex(result, result.Lookup) }

func newIndex(result *scanner.Result, lookup func(string) scanner.Presence) *Index {
	x := &Index{
		byName: map[string][]*evidence.Need{}, byMember: map[string][]*evidence.Need{},
		written: map[schema.Entry]bool{}, lookup: lookup,
	}
	for _, entry := range result.Entries {
		x.written[entry] = true
	}
	packages := map[string]bool{packageOf(result.MainClass): true}
	for i := range result.Needs {
		need := &result.Needs[i]
		names := need.Classes()
		if need.Own && len(names) > 0 {
			packages[packageOf(names[0])] = true
		}
		if !slices.Contains(names, need.Name) {
			names = append(names, need.Name)
		}
		for _, name := range names {
			x.byName[name] = append(x.byName[name], need)
		}
		switch need.Kind {
		case schema.Method, schema.QueriedMethod, schema.Field:
			x.byMember[need.Member] = append(x.byMember[need.Member], need)
		case schema.Glob, schema.Pattern:
			always := need.Entry
			always.Condition = ""
			x.wildcards = append(x.wildcards, wildcard{need, schema.NewCoverage([]schema.Entry{always})})
		default:
		}
	}
	for _, site := range result.Sites {
		if site.Own {
			packages[packageOf(site.Class)] = true
		}
		if site.Status == evidence.Open {
			x.open = append(x.open, site)
		}
	}
	x.packages = slices.Sorted(maps.Keys(packages))
	x.spellings = sync.OnceValue(x.listSpellings)
	return x
}

// packageOf is a class name up to and including its last dot.
func packageOf(class string) string { return class[:strings.LastIndexByte(class, '.')+1] }

// Resolve turns what a user typed into queries, at least one. It takes a class in any usual spelling, Class.member,
// Class#member, a method with its parameters, a resource path, or the last part of any of these, which may stand for
// several things.
func (x *Index) Resolve(text string) []Query {
	text = strings.TrimSpace(text)
	if queries := x.resolveWhole(text); len(queries) > 0 {
		return queries
	}
	member := parseMember(text)
	member.Kind = Member
	var queries []Query
	for _, class := range x.resolveWhole(member.Name) {
		if class.Kind == Anything && !strings.Contains(member.Member, "/") {
			member.Name = class.Name
			queries = append(queries, member)
		}
	}
	switch {
	case len(queries) > 0:
		return queries
	case strings.Contains(text, "#"), member.Name == "" && len(x.byMember[member.Member]) > 0:
		return []Query{member}
	case strings.Contains(text, "/"):
		return []Query{{Kind: Resource, Name: strings.TrimPrefix(text, "/")}}
	}
	return []Query{{Name: text}}
}

// resolveWhole finds the classes or resources that text names as a whole. A full name beats a short one.
func (x *Index) resolveWhole(text string) []Query {
	if text == "" {
		return nil
	}
	class := strings.ReplaceAll(schema.TypeName(strings.TrimSuffix(text, ".class")), "/", ".")
	if name, ok := x.findClass(class); ok {
		return []Query{x.whole(name)}
	}
	if file := strings.TrimPrefix(text, "/"); x.knows(file) {
		return []Query{x.whole(file)}
	}

	var names []string
	for name := range x.byName {
		if x.isResource(name) && strings.HasSuffix(name, "/"+text) ||
			!x.isResource(name) && !strings.ContainsAny(name, ",;") && strings.HasSuffix(dotted(name), "."+dotted(class)) {
			names = append(names, name)
		}
	}
	for _, prefix := range x.packages {
		if name, ok := x.findClass(prefix + class); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	var queries []Query
	for _, name := range slices.Compact(names) {
		queries = append(queries, x.whole(name))
	}
	return queries
}

// maxNesting bounds how many dots of a name are tried as the "$" of a nested class.
const maxNesting = 8

// findClass also takes a nested class as source code spells it.
func (x *Index) findClass(name string) (string, bool) {
	for range maxNesting {
		if x.knows(name) {
			return name, true
		}
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 {
			break
		}
		name = name[:dot] + "$" + name[dot+1:]
	}
	return "", false
}

func dotted(name string) string { return strings.ReplaceAll(name, "$", ".") }

func (x *Index) knows(name string) bool {
	return len(x.byName[name]) > 0 || x.lookup(name) != scanner.Absent
}

func (x *Index) whole(name string) Query {
	if x.isResource(name) {
		return Query{Kind: Resource, Name: name}
	}
	return Query{Name: name}
}

// isResource tells a known file from a known class. A name without a slash is a class if its class file is there.
func (x *Index) isResource(name string) bool {
	if needs := x.byName[name]; len(needs) > 0 {
		return Query{Kind: Resource}.fit(needs[0].Entry) == exactly
	}
	return strings.Contains(name, "/") ||
		x.lookup(name) == scanner.Unreached && x.lookup(strings.ReplaceAll(name, ".", "/")+".class") == scanner.Absent
}
