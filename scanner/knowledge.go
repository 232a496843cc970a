package scanner

import (
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
)

// knowledge is what a result keeps of the program, so that it does not keep the whole analysis alive.
type knowledge struct {
	path     *classpath.Path // Closed: only its names are used.
	excludes func(name string) bool
	reached  map[string]bool
}

func newKnowledge(p *program.Program, r *reach.Reach) knowledge {
	k := knowledge{path: p.Path, excludes: p.Excludes(), reached: make(map[string]bool, len(r.Classes))}
	for _, c := range r.Classes {
		k.reached[c.Name] = true
	}
	return k
}

func (k knowledge) lookup(name string) Presence {
	switch class := program.Slashed(name); {
	case jdk.Has(class):
		return InJDK
	case k.path == nil:
		return Absent
	case k.path.FindClass(class) != nil && k.excludes(class):
		return Excluded
	case k.reached[class]:
		return Reached
	case k.path.FindClass(class) != nil || k.path.Find(name) != nil:
		return Unreached
	}
	return Absent
}
