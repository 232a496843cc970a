package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// filter says which classes are scanned. Its globs are over internal names.
type filter struct{ include, exclude []string }

func newFilter(include, exclude []string) (filter, error) {
	var f filter
	for _, list := range []struct {
		from []string
		to   *[]string
	}{{include, &f.include}, {exclude, &f.exclude}} {
		for _, glob := range list.from {
			pattern := Slashed(strings.TrimSuffix(glob, ".class"))
			if !doublestar.ValidatePattern(pattern) {
				return filter{}, fmt.Errorf("%q is not a valid glob", glob)
			}
			*list.to = append(*list.to, pattern)
		}
	}
	return f, nil
}

func (f filter) excludes(name string) bool { return matchesAny(f.exclude, name) }

func (f filter) includes(name string) bool { return len(f.include) == 0 || matchesAny(f.include, name) }

// matchesAny reports whether a glob matches the class or the class around it. A glob without a wildcard at its end
// may also name a package, which includes the packages below it.
func matchesAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		for outer := name; outer != ""; outer = outer[:max(strings.LastIndexByte(outer, '$'), 0)] {
			if doublestar.MatchUnvalidated(glob, outer) {
				return true
			}
		}
		return !strings.HasSuffix(glob, "*") && doublestar.MatchUnvalidated(glob+"/**", name)
	})
}

// Scanned reports whether the class with this internal name is within the included and outside the excluded ones.
func (p *Program) Scanned(name string) bool {
	return p.filter.includes(name) && !p.filter.excludes(name)
}

// Excluded reports whether the class with this internal name is left out, so that its code is not read.
func (p *Program) Excluded(name string) bool { return p.filter.excludes(name) }

// Excludes is Excluded as a function that does not keep the program alive.
func (p *Program) Excludes() func(name string) bool { return p.filter.excludes }
