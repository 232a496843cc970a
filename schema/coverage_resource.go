package schema

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// anyModule is the module of a matcher that applies everywhere. No real module has this name.
const anyModule = "*"

// A matcher is one glob or regex.
type matcher struct {
	source int32
	module string
	match  func(path string) bool
}

// matchers are keyed by the folder, with its final slash, that all their matches lie in, so that a path meets only
// those along its way, and the rest are never compiled.
type matchers map[string][]matcher

// resourceIndex holds what a set of entries says about resources, beyond the entries themselves.
type resourceIndex struct {
	includes, excludes matchers
	equivalents        map[Entry][]int32 // The Resource and Glob entries that patterns amount to.
}

func newResourceIndex(entries []Entry) *resourceIndex {
	x := &resourceIndex{includes: matchers{}, excludes: matchers{}, equivalents: map[Entry][]int32{}}
	for i := range entries {
		switch e, source := entries[i], int32(i); e.Kind {
		case Glob:
			x.includes.addGlob(source, e.Module, e.Name)
		case Pattern:
			x.addPattern(source, e)
		case Exclude:
			x.excludes.addRegex(source, patternModule(e), e.Name, true)
		default:
		}
	}
	return x
}

func patternModule(e Entry) string {
	switch e.Module {
	case "":
		return anyModule
	case Unnamed:
		return ""
	}
	return e.Module
}

func (x *resourceIndex) addPattern(source int32, e Entry) {
	module := patternModule(e)
	globs, _ := patternGlobs(e)
	if text, quoted := quotedBlock(e.Name); quoted && e.Module == "" && slices.Equal(globs, []string{text}) {
		module = ""
		x.includes.addGlob(source, module, strings.Trim(text, "/"))
	} else {
		x.includes.addRegex(source, module, e.Name, true)
	}
	for _, glob := range globs {
		equivalent := Entry{Kind: Glob, Name: glob, Module: module}.canonical()
		x.equivalents[equivalent] = append(x.equivalents[equivalent], source)
	}
}

func (m matchers) addGlob(source int32, module, glob string) {
	m.addRegex(source, module, globRegex(glob), false)
}

// addRegex adds a regex, unless Go cannot read it. native-image also tries a pattern on each name as a folder.
func (m matchers) addRegex(source int32, module, regex string, orAsFolder bool) {
	parsed, err := parseRegex(regex)
	if err != nil {
		return
	}
	first, prefix := parsed, ""
	if parsed.Op == syntax.OpConcat {
		first = parsed.Sub[0]
	}
	if first.Op == syntax.OpLiteral && first.Flags&syntax.FoldCase == 0 {
		prefix = string(first.Rune)
	}
	compiled := sync.OnceValues(func() (*regexp.Regexp, error) { return compileWhole(regex) })
	folder := prefix[:strings.LastIndexByte(prefix, '/')+1]
	m[folder] = append(m[folder], matcher{source, module, func(path string) bool {
		if !strings.HasPrefix(path, prefix) && path+"/" != prefix {
			return false
		}
		re, err := compiled()
		return err == nil && (re.MatchString(path) || orAsFolder && re.MatchString(path+"/"))
	}})
}

// folders returns "", "a/" and "a/b/" for "a/b/c".
func folders(path string) []string {
	all := []string{""}
	for i := range len(path) {
		if path[i] == '/' {
			all = append(all, path[:i+1])
		}
	}
	return all
}

func (q *query) matches(m matchers, resource Entry) bool {
	if len(m) == 0 {
		return false
	}
	for _, folder := range folders(resource.Name + "/") {
		for _, one := range m[folder] {
			if (one.module == anyModule || one.module == resource.Module) && one.match(resource.Name) && q.counts(one.source) {
				return true
			}
		}
	}
	return false
}

func (q *query) coversResource(e Entry) bool {
	if q.has(e) {
		return true
	}
	switch e.Kind {
	case Resource:
		return q.matches(q.resources().includes, e)
	case Glob:
		// Whether one glob includes another is only decided for "all below a folder".
		if q.hasGlob(e) || q.has(patternForGlob(e)) {
			return true
		}
		return slices.ContainsFunc(folders(e.Name), func(folder string) bool {
			return q.hasGlob(Entry{Kind: Glob, Name: folder + "**", Module: e.Module})
		})
	case Pattern:
		if q.has(safePattern(e)) {
			return true
		}
		globs, ok := patternGlobs(e)
		return ok && !slices.ContainsFunc(globs, func(glob string) bool {
			return !q.coversResource(Entry{Kind: Glob, Name: glob, Module: e.Module}.canonical())
		})
	default:
		return q.has(safePattern(e))
	}
}

func (q *query) hasGlob(e Entry) bool {
	equivalents := q.resources().equivalents
	return q.has(e) || slices.ContainsFunc(equivalents[Entry{Kind: Glob, Name: e.Name, Module: e.Module}], q.counts) ||
		slices.ContainsFunc(equivalents[Entry{Kind: Glob, Name: e.Name, Module: anyModule}], q.counts)
}

// anyLocale is granted by every registration of a bundle.
const anyLocale = "*"

// bundleKey ignores the module, which native-image finds from the package, and takes slashes for dots, as the JDK does.
func bundleKey(name, locale string) Entry {
	return Entry{Kind: Bundle, Name: strings.ReplaceAll(name, "/", "."), Member: locale}
}

// localeChain returns a tag and its parents below the root: "de-CH" and "de".
func localeChain(tag string) []string {
	var chain []string
	for tag = strings.ReplaceAll(tag, "_", "-"); tag != ""; tag = tag[:max(strings.LastIndexByte(tag, '-'), 0)] {
		chain = append(chain, tag)
	}
	return chain
}

func bundleGrants(e Entry) []Entry {
	grants, locale := []Entry{bundleKey(e.Name, anyLocale)}, e.Member
	if e.Kind == BundleClass {
		grants = append(grants, Entry{Kind: Type, Name: e.Member}, Entry{Kind: Method, Name: e.Member, Member: Constructor})
		if suffix, ok := strings.CutPrefix(e.Member, e.Name+"_"); ok {
			grants = append(grants, bundleKey(e.Name, strings.ReplaceAll(suffix, "_", "-")))
		}
		return grants
	}
	if locale == "" {
		return append(grants, bundleKey(e.Name, ""))
	}
	for _, tag := range localeChain(locale) {
		grants = append(grants, bundleKey(e.Name, tag))
	}
	return grants
}

func (q *query) coversBundle(e Entry) bool {
	switch {
	case e.Kind == BundleClass:
		return q.coversOnClass(Entry{Kind: Method, Name: e.Member, Member: Constructor}) && q.has(bundleKey(e.Name, anyLocale))
	case e.Member == "" || e.Member == RootLocale:
		return q.has(bundleKey(e.Name, anyLocale)) // Every locale brings its parents, so a lookup finds something.
	}
	tag := strings.ReplaceAll(e.Member, "_", "-")
	return q.has(bundleKey(e.Name, tag)) || q.inImage(tag) && q.has(bundleKey(e.Name, ""))
}

// inImage reports whether a bundle without locales of its own is included for this one.
func (q *query) inImage(tag string) bool {
	return tag == "en" || tag == "en-US" || slices.Contains(q.locales, tag) || q.has(Entry{Kind: Arg, Name: "-H:+IncludeAllLocales"})
}
