package schema

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"sync"
)

// Hierarchy tells a [Coverage] about classes, named as in entries.
type Hierarchy interface {
	// Supertypes returns the superclass and then the direct interfaces of a class, or nil if the class is unknown.
	Supertypes(class string) []string
	// Member reports whether the class e.Name itself declares the method, constructor or field e, and as public.
	Member(e Entry) (declared, public bool)
}

// Env is what a [Coverage] cannot know by itself. The zero value knows nothing, and covers the least.
type Env struct {
	// Hierarchy lets the allPublic flags count. It must describe the same classes in every call on one Coverage.
	Hierarchy Hierarchy
	// Declared says that each need names the class that declares its member, which spares a search of the supertypes.
	Declared bool
	// Holds reports whether a condition is met whenever need arises. It is not asked about the condition of need or
	// its supertypes, which always are.
	Holds func(condition string, need Entry) bool
}

// Coverage answers whether metadata grants an entry. It is safe for concurrent use.
//
// It counts what holds in both of GraalVM's modes, so not the side effects that --exact-reachability-metadata turns
// off, such as nested classes that become findable through allDeclaredClasses.
type Coverage struct {
	entries []Entry
	grants  map[string][]grant // By name, in the order of compareGrants and then of their sources.
	locales []string           // What options add to the image's own.

	resources func() *resourceIndex

	findHeirs sync.Once
	heirs     map[string][]string // From a class to its subtypes that have a flag over their public members.

	// A class is asked about once for each of its members.
	supertypes, ancestries, grantors classLists
}

// grant is one thing that an entry grants. The condition of what is granted plays no part.
type grant struct {
	granted *Entry
	source  int32
}

// NewCoverage indexes the union of the sets.
func NewCoverage(sets ...[]Entry) *Coverage {
	c := &Coverage{entries: slices.Concat(sets...), grants: map[string][]grant{}}
	var stretch []grant // On one name, and not yet in the map.
	flush := func() {
		if len(stretch) > 0 {
			name := stretch[0].granted.Name
			c.grants[name], stretch = append(c.grants[name], stretch...), stretch[:0]
		}
	}
	for i := range c.entries {
		c.entries[i] = c.entries[i].canonical()
		c.index(i, func(granted *Entry) {
			if len(stretch) > 0 && stretch[0].granted.Name != granted.Name {
				flush()
			}
			stretch = append(stretch, grant{granted, int32(i)})
		})
	}
	flush()
	for _, grants := range c.grants {
		slices.SortFunc(grants, func(a, b grant) int { return cmp.Or(compareGrants(a.granted, b.granted), int(a.source-b.source)) })
	}
	c.resources = sync.OnceValue(func() *resourceIndex { return newResourceIndex(c.entries) })
	return c
}

// index calls add with all that the entry at a position grants.
func (c *Coverage) index(position int, add func(granted *Entry)) {
	e := &c.entries[position]
	grant := func(granted Entry) { add(&granted) }
	switch e.Kind {
	case Type, Flag, Method, QueriedMethod, Field:
		// Each of a class's members implies its Type, and the first of them is enough.
		before := &c.entries[max(position-1, 0)]
		if e.Kind != Type && (position == 0 || !before.onClass() || before.typeEntry() != e.typeEntry()) {
			grant(e.typeEntry())
		}
		add(e)
	case Serial:
		// GraalVM 25 registers every superclass constructor, and ignores the custom one.
		grant(Entry{Kind: Serial, Shape: e.Shape, Name: e.Name})
		grant(e.typeEntry())
		if e.Shape == LambdaClass {
			grant(Entry{Kind: SerialLambda, Name: parseLambda(e.Name).class})
		}
	case SerialLambda:
		add(e)
		grant(e.typeEntry())
		grant(Entry{Kind: Method, Name: e.Name, Member: "$deserializeLambda$", Params: "java.lang.invoke.SerializedLambda"})
	case Proxy:
		add(e)
		grant(Entry{Kind: Type, Shape: ProxyClass, Name: e.Name})
		for _, name := range SplitList(e.Name) {
			grant(Entry{Kind: Flag, Name: name, Member: AllPublicMethods})
		}
	case Bundle, BundleClass:
		for _, granted := range bundleGrants(*e) {
			grant(granted)
		}
	case Arg:
		for _, arg := range splitArg(e.Name) {
			grant(Entry{Kind: Arg, Name: arg})
			if tag, ok := strings.CutPrefix(arg, IncludeLocales); ok {
				c.locales = append(c.locales, localeChain(tag)...)
			}
		}
	case Predefined:
		grant(Entry{Kind: Predefined, Member: e.Member})
		if e.Name != "" {
			grant(Entry{Kind: Predefined, Name: strings.ReplaceAll(e.Name, "/", ".")})
		}
	default:
		add(e)
	}
}

// splitArg returns an option once for each value in its list, in one spelling.
func splitArg(arg string) []string {
	if protocol, ok := strings.CutPrefix(arg, "--enable-"); ok && (protocol == "http" || protocol == "https") {
		return []string{"--enable-url-protocols=" + protocol}
	}
	option, list, ok := strings.Cut(arg, "=")
	if !ok || strings.HasPrefix(option, "-D") {
		return []string{arg}
	}
	args := strings.Split(list, ",")
	for i, value := range args {
		args[i] = option + "=" + value
	}
	return args
}

// Covers reports whether the metadata grants all that need asks for.
func (c *Coverage) Covers(need Entry, env Env) bool {
	_, ok := c.Find(need, env)
	return ok
}

// Find is like Covers, and also returns the position, in the sets given to [NewCoverage] laid end to end, of an entry
// that covers need. The position is -1 if need asks for nothing, as a name that no class can have.
func (c *Coverage) Find(need Entry, env Env) (position int, ok bool) {
	q := query{Coverage: c, env: env, need: need.canonical(), found: -1}
	if !q.need.Resolvable() {
		return -1, true
	}
	if q.blocked() || !q.covers(q.need) {
		return -1, false
	}
	return int(q.found), true
}

// Blocked returns the position of an exclude or a deny list entry that keeps need out of the image, whatever else
// registers it.
func (c *Coverage) Blocked(need Entry) (position int, blocked bool) {
	q := query{Coverage: c, need: need.canonical(), found: -1}
	blocked = q.blocked()
	return int(q.found), blocked
}

// query is one question to a [Coverage].
type query struct {
	*Coverage
	env   Env
	need  Entry
	found int32 // The entry that last answered.

	// The grants on the name that was last looked up, if named is set.
	named  bool
	name   string
	onName []grant
}

func (q *query) blocked() bool {
	switch q.need.Kind {
	case Serial:
		return q.has(Entry{Kind: SerialDeny, Name: q.need.Name})
	case Resource:
		return q.matches(q.resources().excludes, q.need)
	default:
		return false
	}
}

// has reports whether an entry whose condition holds grants exactly e.
func (q *query) has(e Entry) bool {
	return slices.ContainsFunc(q.grantsOf(&e), func(g grant) bool { return q.counts(g.source) })
}

// grantsOf returns the grants of exactly e, whatever their conditions.
func (q *query) grantsOf(e *Entry) []grant {
	grants := q.grantsOn(e.Name)
	start := sort.Search(len(grants), func(i int) bool { return compareGrants(grants[i].granted, e) >= 0 })
	grants = grants[start:]
	return grants[:sort.Search(len(grants), func(i int) bool { return compareGrants(grants[i].granted, e) > 0 })]
}

func (q *query) grantsOn(name string) []grant {
	if !q.named || q.name != name {
		q.named, q.name, q.onName = true, name, q.grants[name]
	}
	return q.onName
}

func (q *query) counts(source int32) bool {
	condition := q.entries[source].Condition
	holds := condition == "" || q.need.Condition != "" && q.isSubtype(q.need.Condition, condition) ||
		q.env.Holds != nil && q.env.Holds(condition, q.need)
	if holds {
		q.found = source
	}
	return holds
}

func (q *query) covers(e Entry) bool {
	switch e.Kind {
	case Type, Flag, Method, QueriedMethod, Field:
		return q.coversOnClass(e)
	case Serial:
		e.Member = ""
		return q.has(e) || q.coversInAnyMethod(e)
	case Resource, Glob, Pattern, Exclude:
		return q.coversResource(e)
	case Bundle, BundleClass:
		return q.coversBundle(e)
	case Arg:
		return !slices.ContainsFunc(splitArg(e.Name), func(arg string) bool { return !q.has(Entry{Kind: Arg, Name: arg}) })
	case Predefined:
		// The hash only names a file, and a second class of the same name would fail the build.
		return q.has(Entry{Kind: Predefined, Member: e.Member}) || q.has(Entry{Kind: Predefined, Name: strings.ReplaceAll(e.Name, "/", ".")})
	default:
		return q.has(e)
	}
}

// coversInAnyMethod looks for an entry on all the lambdas of a class, for a need on those of one method.
func (q *query) coversInAnyMethod(e Entry) bool {
	if e.Shape != LambdaClass {
		return false
	}
	l := parseLambda(e.Name)
	if l.method == "" {
		return false
	}
	e.Name = l.inAnyMethod().name()
	return q.covers(e)
}
