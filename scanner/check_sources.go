package scanner

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"reachgen/scanner/classpath"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
)

// maxOutputDepth is how far a build's output lies below its module: Gradle's build/classes/java/main is the deepest.
const maxOutputDepth = 4

// usualSourceRoots are where Maven, Gradle and plain projects keep the sources of a module.
func usualSourceRoots(module string) []string {
	var roots []string
	for _, name := range []string{
		"src/main/java", "src/main/kotlin", "src/main/scala", "src/main/groovy", "src/main/resources", "src", "resources",
	} {
		if dir := filepath.Join(module, name); isFolder(dir) {
			roots = append(roots, dir)
		}
	}
	return roots
}

// sourceFinder finds the file that a person would edit for a place on the class path.
type sourceFinder struct {
	folders map[string][]string // By the name of a root.
	working string
}

func newSourceFinder(given []string, p *program.Program) (*sourceFinder, error) {
	for _, dir := range given {
		if !isFolder(dir) {
			return nil, fmt.Errorf("the source root %s is not a folder", dir)
		}
	}
	working, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	f := &sourceFinder{folders: map[string][]string{}, working: working}
	for _, root := range p.Path.Roots {
		if !p.HasOwn(root) {
			continue
		}
		var ofModule []string
		for depth, dir := 0, f.absolute(root.Path); depth < maxOutputDepth && ofModule == nil; depth++ {
			dir = filepath.Dir(dir)
			ofModule = usualSourceRoots(dir)
		}
		f.folders[root.Name] = slices.Concat(given, ofModule, usualSourceRoots(working))
	}
	return f, nil
}

func (f *sourceFinder) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(f.working, path)
}

// locate fills in the Path of every location in the findings.
func (f *sourceFinder) locate(findings []finding.Finding, path *classpath.Path) {
	for _, root := range path.Roots {
		if !root.Nested {
			f.folders[root.Name] = append(f.folders[root.Name], root.Path)
		}
	}
	found := map[[2]string]string{}
	locate := func(at *finding.Location) {
		key := [2]string{at.Root, at.File}
		if _, known := found[key]; !known {
			found[key] = f.find(at)
		}
		at.Path = found[key]
	}
	for i := range findings {
		locate(&findings[i].Location)
		for j := range findings[i].Reason {
			locate(&findings[i].Reason[j].Location)
		}
	}
}

func (f *sourceFinder) find(at *finding.Location) string {
	var candidates []string
	switch name := filepath.FromSlash(at.File); {
	case at.Root == "" && at.Class == "":
		candidates = []string{name} // A rule pack, a baseline, or a file that an option names.
	case filepath.IsLocal(name):
		for _, dir := range f.folders[at.Root] {
			candidates = append(candidates, filepath.Join(dir, name))
		}
	}
	for _, file := range candidates {
		if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if relative, err := filepath.Rel(f.working, f.absolute(file)); err == nil && filepath.IsLocal(relative) {
			file = relative
		}
		return filepath.ToSlash(file)
	}
	return ""
}
