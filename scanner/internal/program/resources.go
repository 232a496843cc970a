package program

import (
	"slices"
	"sort"
	"strings"

	"reachgen/scanner/classpath"
)

// resourceIndex spares a lookup from searching each root in turn. Each part is built when it is first needed.
type resourceIndex struct {
	sorted       []*classpath.File
	byRoot       map[*classpath.Root][]*classpath.File
	inputFolders map[string]bool
}

// ResourcesUnder returns the files, other than classes, that the JVM would find under names with this prefix. They are
// sorted by name, and must not be modified.
func (p *Program) ResourcesUnder(prefix string) []*classpath.File {
	if p.resources.sorted == nil {
		p.resources.sorted = []*classpath.File{}
		for _, root := range p.Path.Roots {
			p.resources.sorted = append(p.resources.sorted, p.ResourcesIn(root)...)
		}
		slices.SortFunc(p.resources.sorted, func(a, b *classpath.File) int { return strings.Compare(a.Name, b.Name) })
	}
	all := p.resources.sorted
	rest := all[sort.Search(len(all), func(i int) bool { return all[i].Name >= prefix }):]
	return rest[:sort.Search(len(rest), func(i int) bool { return !strings.HasPrefix(rest[i].Name, prefix) })]
}

// ResourcesIn returns those of one root.
func (p *Program) ResourcesIn(root *classpath.Root) []*classpath.File {
	files, known := p.resources.byRoot[root]
	if known {
		return files
	}
	for i := range root.Files {
		if file := &root.Files[i]; !file.Shadowed && !strings.HasSuffix(file.Name, ".class") {
			files = append(files, file)
		}
	}
	if p.resources.byRoot == nil {
		p.resources.byRoot = map[*classpath.Root][]*classpath.File{}
	}
	p.resources.byRoot[root] = files
	return files
}

// IsInputFolder reports whether an input has files below this name.
func (p *Program) IsInputFolder(name string) bool {
	if p.resources.inputFolders == nil {
		p.resources.inputFolders = inputFolders(p.Path)
	}
	return p.resources.inputFolders[name]
}

func inputFolders(path *classpath.Path) map[string]bool {
	folders := map[string]bool{}
	for _, root := range path.Roots {
		if !root.Input {
			continue
		}
		for i := range root.Files {
			for folder := Folder(root.Files[i].Name); folder != "" && !folders[folder]; folder = Folder(folder) {
				folders[folder] = true
			}
		}
	}
	return folders
}
