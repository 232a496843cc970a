package program

import (
	"iter"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
)

// LoadAll reads, on all cores, the classes whose names have a prefix, that are not excluded and whose file is selected.
func (p *Program) LoadAll(prefix string, selected func(*classpath.File) bool) []*Class {
	return p.load(p.files(prefix, selected))
}

func (p *Program) load(files []*classpath.File) []*Class {
	p.loader.wantAll(files)
	return slices.AppendSeq(make([]*Class, 0, len(files)), p.classesIn(files))
}

func (p *Program) classesIn(files []*classpath.File) iter.Seq[*Class] {
	return func(yield func(*Class) bool) {
		for _, file := range files {
			if c := p.Class(strings.TrimSuffix(file.Name, ".class")); c != nil && c.Source == file && !yield(c) {
				return
			}
		}
	}
}

func (p *Program) files(prefix string, selected func(*classpath.File) bool) []*classpath.File {
	var files []*classpath.File
	for _, root := range p.Path.Roots {
		under := root.Under(prefix)
		for i := range under {
			if name, ok := ClassName(&under[i]); ok && selected(&under[i]) && !p.filter.excludes(name) {
				files = append(files, &under[i])
			}
		}
	}
	return files
}

// classFiles yields the classes of a root that the JVM would take from it, by internal name.
func classFiles(root *classpath.Root) iter.Seq2[string, *classpath.File] {
	return func(yield func(string, *classpath.File) bool) {
		for i := range root.Files {
			if name, ok := ClassName(&root.Files[i]); ok && !yield(name, &root.Files[i]) {
				return
			}
		}
	}
}

// ClassName is the internal name under which the JVM would load a file, if it would.
func ClassName(file *classpath.File) (string, bool) {
	name, isClass := strings.CutSuffix(file.Name, ".class")
	return name, isClass && !file.Shadowed && name != "module-info" && !strings.HasPrefix(name, "META-INF/")
}

// HoldsClasses reports whether the JVM would take any class from a root.
func HoldsClasses(root *classpath.Root) bool {
	for range classFiles(root) {
		return true
	}
	return false
}
