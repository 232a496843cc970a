package program

import (
	"iter"
	"slices"

	"reachgen/scanner/classpath"
)

// givenLibraries are the inputs that are other projects' libraries, as in "app.jar lib/*": the jars with a version that
// share neither the user's group nor a domain with the user's code.
func givenLibraries(path *classpath.Path, o Options) map[*classpath.Root]bool {
	inputs := slices.DeleteFunc(slices.Clone(path.Roots), func(root *classpath.Root) bool { return !root.Input || !HoldsClasses(root) })
	if len(inputs) < 2 || len(o.Include) > 0 || o.InputsAreOwn {
		return nil
	}
	// The first input is the user's. Unless it is plainly the program, so is any other that does not look published.
	first := inputs[0]
	isProgram := first.IsFolder() || first.MainClass != "" && !first.IsPublished()
	given, own := map[*classpath.Root]bool{}, []*classpath.Root{first}
	var groups []string
	for _, root := range inputs[1:] {
		id := root.Coordinates()
		if root.IsFolder() || id.Version == "" || isModuleOf(root, o.GroupID) || !isProgram && !root.IsPublished() {
			own = append(own, root)
		} else if given[root] = true; root.IsPublished() {
			groups = append(groups, Slashed(id.GroupID)+"/")
		}
	}
	for domain := range domainsOf(own, groups) {
		for root := range given {
			if len(root.Under(domain+"/")) > 0 {
				delete(given, root)
			}
		}
	}
	return given
}

// domainsOf are the domains of the classes in some roots, or of the main class alone, since its jar may be a shaded one.
func domainsOf(roots []*classpath.Root, foreign []string) map[string]bool {
	packages := map[string]bool{}
	for _, root := range roots {
		if root.MainClass != "" {
			packages[Folder(Slashed(root.MainClass))] = true
			continue
		}
		for name := range classFiles(root) {
			packages[Folder(name)] = true
		}
	}
	domains := map[string]bool{}
	for pkg := range packages {
		domains[domainOf(pkg, foreign)] = true
	}
	return domains
}

// GivenCount is the number of classes in the libraries that are inputs.
func (p *Program) GivenCount() int { return len(p.given) }

// Given yields those classes, which workers read from the start.
func (p *Program) Given() iter.Seq[*Class] { return p.classesIn(p.given) }
