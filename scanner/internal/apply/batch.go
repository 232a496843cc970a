package apply

import (
	"iter"
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
)

// byPackage holds things by the package that a glob spells out, so that a class meets only those that may match it.
type byPackage[T any] map[string][]T

// literalStart is the part of a glob that every match starts with.
func literalStart(glob string) string {
	if end := strings.IndexAny(glob, `*?{[\`); end >= 0 {
		return glob[:end]
	}
	return glob
}

func (x *byPackage[T]) add(glob string, value T) {
	if *x == nil {
		*x = byPackage[T]{}
	}
	pkg := program.Folder(literalStart(glob))
	(*x)[pkg] = append((*x)[pkg], value)
}

// around yields what is held for the packages on the way from an internal name to the root.
func (x byPackage[T]) around(name string) iter.Seq[T] {
	return func(yield func(T) bool) {
		for pkg := name; len(x) > 0; pkg = program.Folder(pkg) {
			if slices.ContainsFunc(x[pkg], func(value T) bool { return !yield(value) }) || pkg == "" {
				return
			}
		}
	}
}

// index finds rules by a class name, without trying those that name another class.
type index struct {
	exact map[string][]*rule // By internal name.
	globs byPackage[globRule]
}

type globRule struct {
	glob string // With slashes.
	*rule
}

func (x *index) add(r *rule, globs ...string) {
	for _, glob := range globs {
		if glob = program.Slashed(glob); rules.IsGlob(glob) {
			x.globs.add(glob, globRule{glob, r})
			continue
		}
		if x.exact == nil {
			x.exact = map[string][]*rule{}
		}
		x.exact[glob] = append(x.exact[glob], r)
	}
}

func (x *index) isEmpty() bool { return len(x.exact)+len(x.globs) == 0 }

func (x *index) lookup(name string) []*rule {
	found := slices.Clip(x.exact[name])
	for g := range x.globs.around(name) {
		if rules.MatchName(g.glob, name) {
			found = append(found, g.rule)
		}
	}
	return found
}

// batch is the searching rules that started in one step, and so have visited the same classes.
type batch struct {
	*Engine
	annotations, supertypes, names index

	byAnnotation map[string]byPackage[annotationMatch] // Caches matches.
	bySupertype  map[*program.Class][]*rule            // Likewise.
	visited      int
}

func newBatch(e *Engine) *batch {
	return &batch{Engine: e, byAnnotation: map[string]byPackage[annotationMatch]{}, bySupertype: map[*program.Class][]*rule{}}
}

func (b *batch) add(r *rule) {
	switch {
	case len(r.Annotation) > 0:
		b.annotations.add(r, r.Annotation...)
	case len(r.Subtypes) > 0:
		b.supertypes.add(r, r.Subtypes...)
	default:
		b.names.add(r, r.Classes...)
	}
}

func (b *batch) isEmpty() bool {
	return b.annotations.isEmpty() && b.supertypes.isEmpty() && b.names.isEmpty()
}

func (b *batch) visit(c *program.Class) {
	for _, r := range b.names.lookup(c.Name) {
		r.findClass(c)
		b.selectClass(r, c, r.whyFor(c).Then(reason.On(c), "names %s", c))
	}
	if !b.supertypes.isEmpty() {
		for _, super := range c.Supertypes()[1:] {
			for _, r := range b.forSubtypesOf(super) {
				if r.admits(c) {
					r.findClass(c)
					b.selectClass(r, c, r.whyFor(c).Then(reason.On(c), "is a subtype of %s", super))
				}
			}
		}
	}
	if !b.annotations.isEmpty() {
		b.visitAnnotations(c)
	}
}

func (b *batch) forSubtypesOf(super *program.Class) []*rule {
	found, known := b.bySupertype[super]
	if !known {
		found = b.supertypes.lookup(super.Name)
		b.bySupertype[super] = found
	}
	return found
}
