package explain

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"reachgen/schema"
)

// maxSearches bounds the unknown names that one index looks for a slip in, as each search reads every registered name.
// More than that come from a log, where nothing was typed.
const maxSearches = 100

// spelling is a registered name that an unknown one may be a slip for.
type spelling struct {
	name, last string
	folded     string // The last part in lower case.
	resource   bool
}

func lastPart(name string) string {
	if strings.Contains(name, "/") {
		return path.Base(name)
	}
	return name[len(packageOf(name)):]
}

func (x *Index) listSpellings() []spelling {
	all := make([]spelling, 0, len(x.byName))
	for _, name := range slices.Sorted(maps.Keys(x.byName)) {
		last := lastPart(name)
		all = append(all, spelling{name, last, strings.ToLower(last), x.isResource(name)})
	}
	return all
}

// similar returns the registered name that an unknown one most likely stands for: one with the same last part, or
// else one that is a few slips away.
func (x *Index) similar(name string) string {
	if x.searches.Add(1) > maxSearches {
		return ""
	}
	all, mayBeResource := x.spellings(), strings.Contains(name, ".")
	eligible := func(s *spelling) bool { return s.name != name && (mayBeResource || !s.resource) }
	parts := make([]string, 0, len(all))
	for i := range all {
		if eligible(&all[i]) {
			parts = append(parts, all[i].folded)
		}
	}
	nearest := schema.Closest(lastPart(name), parts)
	if nearest == "" {
		return ""
	}
	var candidates []string
	for i := range all {
		// Of the parts that differ only in case, the first counts.
		if s := &all[i]; s.folded == nearest && eligible(s) && (candidates == nil || s.last == lastPart(candidates[0])) {
			candidates = append(candidates, s.name)
		}
	}
	return cmp.Or(schema.Closest(name, candidates), candidates[0])
}
