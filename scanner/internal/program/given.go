package program

import (
	"iter"
	"slices"

	"reachgen/scanner/classpath"
)

// givenLibraries are the inputs that are other projects' libraries, as in "app.jar lib/*". They are the released jars
// that share neither the group nor the domain of the first input, provided that it is plainly a program.
func givenLibraries(path *classpath.Path, o Options) map[*classpath.Root]bool {
	inputs := slices.DeleteFunc(slices.Clone(path.Roots), func(root *classpath.Root) bool { return !root.Input || !HoldsClasses(root) })
	if len(inputs) < 2 || len(o.Include) > 0 || o.InputsAreOwn || inputs[0].MainClass == "" && !inputs[0].IsFolder() {
		return nil
	}
	domains := map[string]bool{}
	if main := Slashed(inputs[0].MainClass); main != "" {
		domains[domainOf(Folder(main), nil)] = true
	} else {
		for name := range classFiles(inputs[0]) {
			domains[domainOf(Folder(name), nil)] = true
		}
	}
	given := map[*classpath.Root]bool{}
	for _, root := range inputs[1:] {
		if !root.IsFolder() && root.Coordinates().Version != "" && !isModuleOf(root, o.GroupID) && !hasAny(root, domains) {
			given[root] = true
		}
	}
	return given
}

func hasAny(root *classpath.Root, packages map[string]bool) bool {
	for pkg := range packages {
		if len(root.Under(pkg+"/")) > 0 {
			return true
		}
	}
	return false
}

// HasGiven reports whether any input is a library.
func (p *Program) HasGiven() bool { return len(p.given) > 0 }

// Given yields the classes of the libraries that are inputs, which workers read from the start.
func (p *Program) Given() iter.Seq[*Class] { return p.classesIn(p.given) }
