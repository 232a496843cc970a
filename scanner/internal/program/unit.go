package program

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"reachgen/scanner/classpath"
)

// Unit is a body of code with one author: a jar, or the user's part or one library's part of a shaded jar.
type Unit struct {
	ID   int // Dense, in class path order.
	Root *classpath.Root
	Own  bool
	// Given is true for a library that is an input. All its code is analysed, as the user's is, but by a library's rules.
	Given bool
	// Package is where a library lies in a shaded jar, and otherwise empty.
	Package string
	// Group is the groupId of its root, as far as that is known.
	Group func() string
}

// minForeignClasses is the number of classes outside the main class's packages that marks a jar as shaded when it has
// no pom.properties to say so.
const minForeignClasses = 200

// shadingMarks are the package names under which builds relocate libraries.
var shadingMarks = []string{"shaded", "shade", "shadow", "relocated", "repackaged", "thirdparty"}

// rootUnits splits one root into units.
type rootUnits struct {
	whole     *Unit // Also the user's part of a split root.
	isOwn     func(name string) bool
	packages  map[string]bool  // Those with classes of a library.
	libraries map[string]*Unit // By key.
	ownKeys   map[string]bool  // The keys under which the user has classes too.
}

// UnitOf is the unit that a class or resource belongs to.
func (p *Program) UnitOf(file *classpath.File) *Unit {
	units := &p.roots[file.Root.Index]
	if units.isOwn == nil {
		return units.whole
	}
	name, isClass := strings.CutSuffix(file.Name, ".class")
	key := units.key(name)
	if library := units.libraries[key]; library != nil && (isClass && !units.isOwn(name) || !isClass && !units.ownKeys[key]) {
		return library
	}
	return units.whole
}

// HasOwn reports whether a root holds code of the user's.
func (p *Program) HasOwn(root *classpath.Root) bool { return p.roots[root.Index].whole.Own }

// key is the package that tells the library of a name from others: the first on its path that has classes, such as
// "org/h2", and at most three levels down, as "org/apache/coyote" is. A name that is no reversed domain needs one level.
func (u *rootUnits) key(name string) string {
	parts := strings.Split(Folder(name), "/")
	start := slices.IndexFunc(parts, func(part string) bool { return slices.Contains(shadingMarks, part) }) + 1
	end := min(start+1, len(parts))
	const longestDomain = 3
	for end < min(start+3, len(parts)) && len(parts[start]) <= longestDomain && !u.packages[strings.Join(parts[:end], "/")] {
		end++
	}
	return strings.Join(parts[:end], "/")
}

func (p *Program) newUnit(root *classpath.Root, own bool) *Unit {
	group := sync.OnceValue(func() string { return root.Coordinates().GroupID })
	p.Units = append(p.Units, &Unit{ID: len(p.Units), Root: root, Own: own, Group: group})
	return p.Units[len(p.Units)-1]
}

// assignUnits decides whose code is whose.
func (p *Program) assignUnits(o Options) {
	given := givenLibraries(p.Path, o)
	if len(given) > 0 {
		p.Notes = append(p.Notes, fmt.Sprintf("%d of the inputs are taken as libraries, and the rest as your code (--include overrules this)", len(given)))
	}
	p.roots = make([]rootUnits, len(p.Path.Roots))
	for i, root := range p.Path.Roots {
		units := &p.roots[i]
		units.whole = p.newUnit(root, !given[root] && (root.Input || root.IsBuildOutput() || isModuleOf(root, o.GroupID)))
		units.whole.Given = given[root]
		if !units.whole.Own {
			continue
		}
		if len(p.filter.include) > 0 {
			units.isOwn = p.filter.includes
		} else if packages := ownPackages(root); packages != nil {
			units.isOwn = func(name string) bool { return isWithin(name, packages) }
			p.Notes = append(p.Notes, fmt.Sprintf("%s holds libraries too: %s is taken as your code (--include overrules this)",
				root.Name, Dotted(strings.Join(packages, " and "))))
		} else {
			continue
		}
		p.split(root, units)
	}
}

func (p *Program) split(root *classpath.Root, units *rootUnits) {
	units.packages, units.libraries, units.ownKeys = map[string]bool{}, map[string]*Unit{}, map[string]bool{}
	for name := range classFiles(root) {
		if !units.isOwn(name) {
			units.packages[Folder(name)] = true
		}
	}
	for name := range classFiles(root) {
		if key := units.key(name); units.isOwn(name) {
			units.ownKeys[key] = true
		} else if units.libraries[key] == nil {
			units.libraries[key] = p.newUnit(root, false)
			units.libraries[key].Package = key
		}
	}
}

// isModuleOf reports whether a dependency is another module of the project with this group.
func isModuleOf(root *classpath.Root, groupID string) bool {
	if groupID == "" {
		return false
	}
	if len(root.Under("META-INF/maven/"+groupID+"/")) > 0 {
		return root.Coordinates().GroupID == groupID
	}
	// A module that Gradle packed has no pom.properties.
	return len(root.Under("META-INF/maven/")) == 0 && strings.Contains(groupID, ".") && root.Coordinates().GroupID == groupID
}

// ownPackages are the packages of the user's code in a shaded jar, or nil if the root is not one.
func ownPackages(root *classpath.Root) []string {
	if !strings.HasSuffix(root.Name, ".jar") {
		return nil
	}
	main, group := Folder(Slashed(root.MainClass)), root.Coordinates().GroupID
	if main == "" && len(root.Poms()) > 1 && len(root.Under(Slashed(group)+"/")) > 0 {
		main = Slashed(group)
	}
	if main == "" {
		return nil
	}
	var foreign []string
	for _, pom := range root.Poms() {
		if pom.GroupID != group && !strings.HasPrefix(main+"/", Slashed(pom.GroupID)+"/") {
			foreign = append(foreign, Slashed(pom.GroupID)+"/")
		}
	}
	packages := []string{domainOf(main, foreign)}
	if own := Slashed(group); own != "" && !isWithin(own+"/", packages) && len(root.Under(own+"/")) > 0 {
		packages = append(packages, own)
	}
	outside := 0
	for name := range classFiles(root) {
		if !isWithin(name, packages) {
			outside++
		}
	}
	if outside == 0 || len(foreign) == 0 && (root.MainClass == "" || outside < minForeignClasses) {
		return nil
	}
	return packages
}

// domainOf is the start of a package that tells its author: a domain such as com/shop, narrowed while one of the foreign
// packages shares it, as under org/apache.
func domainOf(pkg string, foreign []string) string {
	parts := strings.Split(pkg, "/")
	depth := min(2, len(parts))
	shared := func(library string) bool { return strings.HasPrefix(library, strings.Join(parts[:depth], "/")+"/") }
	for depth < len(parts) && (parts[depth-1] == "github" || slices.ContainsFunc(foreign, shared)) {
		depth++
	}
	return strings.Join(parts[:depth], "/")
}

// isWithin reports whether a name lies below one of the packages, and is not a library that was relocated there.
func isWithin(name string, packages []string) bool {
	return slices.ContainsFunc(packages, func(pkg string) bool {
		rest, below := strings.CutPrefix(name, pkg+"/")
		return below && !slices.ContainsFunc(strings.Split(Folder(rest), "/"), func(part string) bool {
			return slices.Contains(shadingMarks, part)
		})
	})
}
