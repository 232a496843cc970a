package jni

import (
	"path"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/native"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
)

// maxLibraryBytes bounds a library that is read for its strings. The largest are numerical kernels that call nothing back.
const maxLibraryBytes = 96 << 20

// library is one native library, and its builds for other platforms.
type library struct {
	*native.Library
	file   *classpath.File
	builds []*classpath.File
}

// exports reports whether the library implements native methods of a class under their JNI names.
func (l *library) exports(c *program.Class) bool {
	prefix := "Java_" + strings.NewReplacer("_", "_1", "/", "_", "$", "_00024").Replace(c.Name) + "_"
	at, _ := slices.BinarySearch(l.Exports, prefix)
	return at < len(l.Exports) && strings.HasPrefix(l.Exports[at], prefix)
}

// registers reports whether the library binds the native methods of a class when it is loaded.
func (l *library) registers(c *program.Class) bool {
	return slices.ContainsFunc(l.Exports, func(name string) bool { return strings.HasPrefix(name, "JNI_OnLoad") }) && l.Has(c.Name)
}

// librariesFor are the libraries that implement a class's native methods. They lie in its own jar, or in another of
// the same project.
func (f *Finder) librariesFor(c *program.Class) []*library {
	var found []*library
	home := c.Unit.Root
	for _, root := range f.ledger.Program.Path.Roots {
		if root != home && (!root.Input || !home.Input) && !sameProject(root, home) {
			continue
		}
		for _, lib := range f.librariesIn(root) {
			if lib.exports(c) || lib.registers(c) {
				found = append(found, lib)
			}
		}
	}
	return found
}

// sameProject goes by file names, such as netty-transport-classes-epoll and netty-transport-native-epoll.
func sameProject(a, b *classpath.Root) bool {
	project := func(root *classpath.Root) string {
		name := path.Base(root.Name)
		return name[:max(strings.IndexAny(name, "-_."), 0)]
	}
	return project(a) != "" && project(a) == project(b)
}

// librariesIn reads one build of each library in a root. The strings for JNI are the same on every platform.
func (f *Finder) librariesIn(root *classpath.Root) []*library {
	if read, known := f.libraries[root]; known {
		return read
	}
	var all []*library
	byStem := map[string]*library{}
	for i := range root.Files {
		file := &root.Files[i]
		if !native.IsLibrary(file.Name) {
			continue
		}
		stem, _, _ := strings.Cut(strings.TrimPrefix(path.Base(file.Name), "lib"), ".")
		if byStem[stem] == nil {
			byStem[stem] = &library{}
			all = append(all, byStem[stem])
		}
		byStem[stem].builds = append(byStem[stem].builds, file)
	}
	f.libraries[root] = slices.DeleteFunc(all, func(lib *library) bool { return !f.read(lib) })
	return f.libraries[root]
}

func (f *Finder) read(lib *library) bool {
	// Linux first: it is where most images run, and system-specific upcalls differ.
	preferred := slices.Clone(lib.builds)
	slices.SortStableFunc(preferred, func(a, b *classpath.File) int { return rank(a) - rank(b) })
	for _, file := range preferred {
		if file.Size > maxLibraryBytes {
			continue
		}
		// A file that only has the name of a library, such as a linker script, is not damage.
		if read, err := native.Read(f.ledger.Program.Bytes(file)); err == nil {
			lib.Library, lib.file = read, file
			return true
		}
	}
	return false
}

func rank(file *classpath.File) int {
	switch condition, usable := needs.PlatformOf(file.Name); {
	case !usable:
		return 2
	case strings.Contains(condition, "Linux"):
		return 0
	}
	return 1
}

// embed registers a dependency's library as a resource: it can only be loaded by copying it out of the jar, under a
// name that is made from the platform's. The user's own is embedded only if flow finds it read.
func (f *Finder) embed(lib *library, why needs.Why) {
	for _, file := range lib.builds {
		if !f.ledger.Program.UnitOf(file).Own {
			f.ledger.Resource(file, why)
		}
	}
}
