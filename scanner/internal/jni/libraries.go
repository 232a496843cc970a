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
	builds []*classpath.File
	read   func() contents
}

// contents is what one build of a library holds. The strings for JNI are the same on every platform.
type contents struct {
	*native.Library // Nil if no build is a library.
	file            *classpath.File
	err             error
}

var jniSpelling = strings.NewReplacer("_", "_1", "/", "_", "$", "_00024")

// exports reports whether the library implements native methods of a class under their JNI names.
func (l contents) exports(c *program.Class) bool {
	prefix := "Java_" + jniSpelling.Replace(c.Name) + "_"
	at, _ := slices.BinarySearch(l.Exports, prefix)
	return at < len(l.Exports) && strings.HasPrefix(l.Exports[at], prefix)
}

// registers reports whether the library binds the native methods of a class when it is loaded.
func (l contents) registers(c *program.Class) bool {
	return slices.ContainsFunc(l.Exports, func(name string) bool { return strings.HasPrefix(name, "JNI_OnLoad") }) && l.Has(c.Name)
}

// librariesFor are the libraries that implement a class's native methods.
func (f *Finder) librariesFor(c *program.Class) []*library {
	return slices.DeleteFunc(slices.Clone(f.librariesNear(c.Unit.Root)), func(lib *library) bool {
		read := lib.read()
		f.ledger.Program.Fail(read.err)
		return read.Library == nil || !read.exports(c) && !read.registers(c)
	})
}

// librariesNear are the libraries in a root and in the others of the same project. Workers start reading them.
func (f *Finder) librariesNear(home *classpath.Root) []*library {
	near, known := f.near[home]
	if known {
		return near
	}
	p := f.ledger.Program
	var stems []string
	builds := map[string][]*classpath.File{}
	for _, root := range p.Path.Roots {
		if root != home && (!p.HasOwn(root) || !p.HasOwn(home)) && !sameProject(root, home) {
			continue
		}
		for i := range root.Files {
			if file := &root.Files[i]; native.IsLibrary(file.Name) {
				stem := needs.WithoutPlatform(strings.TrimPrefix(path.Base(file.Name), "lib"))
				if builds[stem] == nil {
					stems = append(stems, stem)
				}
				builds[stem] = append(builds[stem], file)
			}
		}
	}
	for _, stem := range stems {
		files := builds[stem]
		if f.libraries[files[0]] == nil {
			f.libraries[files[0]] = &library{files, program.Ahead(p, func() contents { return read(files) })}
		}
		near = append(near, f.libraries[files[0]])
	}
	f.near[home] = near
	return near
}

// sameProject goes by file names, such as netty-transport-classes-epoll and netty-transport-native-epoll.
func sameProject(a, b *classpath.Root) bool {
	project := func(root *classpath.Root) string {
		name := path.Base(root.Name)
		return name[:max(strings.IndexAny(name, "-_."), 0)]
	}
	return project(a) != "" && project(a) == project(b)
}

func read(builds []*classpath.File) contents {
	// Linux first: it is where most images run, and system-specific upcalls differ.
	for _, file := range slices.SortedStableFunc(slices.Values(builds), func(a, b *classpath.File) int { return rank(a) - rank(b) }) {
		if file.Size > maxLibraryBytes {
			continue
		}
		var lib *native.Library
		// A file that only has the name of a library, such as a linker script, is not damage.
		if err := file.Lend(func(data []byte) { lib, _ = native.Read(data) }); err != nil {
			return contents{err: err}
		}
		if lib != nil {
			lib.Has("") // Builds the index, while this may still be on another core.
			return contents{Library: lib, file: file}
		}
	}
	return contents{}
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
