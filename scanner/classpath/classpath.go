// Package classpath gives the bytes of classes and resources by name, in the
// order in which the JVM would find them.
//
// Open reads only the directories and manifests of its jars, in parallel, and
// builds one hash table of names. Contents are read on request, from any number
// of goroutines. Besides folders and plain jars it knows the layouts that a
// launcher or server would unpack: Spring Boot jars, wars, ears and jmods.
//
// The package does not look inside class files, so a class stored under the
// wrong name is listed under that name.
package classpath

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const classSuffix = ".class"

// Path is an open class path. It is safe for concurrent use and must not be modified.
type Path struct {
	Roots []*Root  // in the JVM's search order, starting with the inputs
	Notes []string // what was skipped or looks wrong; each names its file

	descriptors *descriptorCache
	seed        maphash.Seed
	table       []slot // open addressing
	count       int
}

// slot holds the first copy of a name. Most lookups miss, and with the hash here they touch no file.
type slot struct {
	hash uint32
	root int32 // one more than its index; 0 in a free slot
	file int32
}

// Root is one jar or folder that the JVM would search.
type Root struct {
	Index     int    // position in Path.Roots
	Name      string // short and unique on the path: "gson-2.1.jar", "app.jar!/BOOT-INF/lib/x.jar"
	Path      string // the outermost file or folder on disk
	Input     bool   // the user's own code, as opposed to a dependency
	Nested    bool   // found inside another root's jar or folder
	MainClass string // with dots; for Spring Boot the Start-Class; empty if there is none

	// Files is sorted by name. It holds what a class loader would serve: one
	// copy of each name, and no directories.
	Files []File

	container *container
	manifest  manifest
	inner     string // the way from Path to a nested root: "!/BOOT-INF/lib/x.jar"
	library   bool   // a dependency even when the file around it is an input

	pomsOnce sync.Once
	poms     []Coordinates
}

// File is one class or resource. Use it through a pointer into Root.Files.
type File struct {
	Name     string // as a class loader is asked for it: "java/lang/Object.class"
	Root     *Root
	Size     int64 // in bytes, uncompressed
	ID       int32 // dense, from 0 to Path.Len()-1, in search order
	Shadowed bool  // an earlier root has the same name

	entry *entry
	next  *File // the same name in a later root
	hash  uint32
}

// Close releases the open files. Reads from them fail afterwards.
func (p *Path) Close() error { return p.descriptors.close() }

// Len returns the number of files in all roots, shadowed ones included.
func (p *Path) Len() int { return p.count }

// Find returns the copy of name that the JVM would use, or nil.
func (p *Path) Find(name string) *File {
	_, f := p.search(hashName(p.seed, name), name, "")
	return f
}

// FindClass is Find for an internal name such as "java/lang/Object". It does not allocate.
func (p *Path) FindClass(internalName string) *File {
	_, f := p.search(hashStem(p.seed, internalName), internalName, classSuffix)
	return f
}

// FindAll returns every root's copy of name, in search order.
func (p *Path) FindAll(name string) []*File {
	var copies []*File
	for f := p.Find(name); f != nil; f = f.next {
		copies = append(copies, f)
	}
	return copies
}

// hashName leaves ".class" out, so that FindClass need not append it.
func hashName(seed maphash.Seed, name string) uint32 {
	return hashStem(seed, strings.TrimSuffix(name, classSuffix))
}

func hashStem(seed maphash.Seed, stem string) uint32 {
	return uint32(maphash.String(seed, stem))
}

// search returns the file named stem+suffix, or nil, and the place in the table
// that holds it, or would.
func (p *Path) search(hash uint32, stem, suffix string) (*slot, *File) {
	for i := hash; ; i++ {
		s := &p.table[i&uint32(len(p.table)-1)]
		if s.root == 0 {
			return s, nil
		}
		if s.hash == hash {
			f := &p.Roots[s.root-1].Files[s.file]
			if rest, ok := strings.CutPrefix(f.Name, stem); ok && rest == suffix {
				return s, f
			}
		}
	}
}

// index numbers the roots and files and fills the table, which stays at most
// two thirds full. Going backwards leaves each chain of copies in search order.
func (p *Path) index() {
	for i, root := range p.Roots {
		root.Index = i
		p.count += len(root.Files)
	}
	p.table = make([]slot, 1<<bits.Len(uint(p.count+p.count/2)))
	id := int32(p.count)
	for _, root := range slices.Backward(p.Roots) {
		for i := len(root.Files) - 1; i >= 0; i-- {
			f := &root.Files[i]
			id--
			f.ID = id
			s, later := p.search(f.hash, f.Name, "")
			if f.next = later; later != nil {
				later.Shadowed = true
			}
			*s = slot{f.hash, int32(root.Index + 1), int32(i)}
		}
	}
}

// Find returns this root's copy of name, shadowed or not, or nil.
func (r *Root) Find(name string) *File {
	if i := r.search(name); i < len(r.Files) && r.Files[i].Name == name {
		return &r.Files[i]
	}
	return nil
}

// Under returns the part of Files whose names start with prefix.
func (r *Root) Under(prefix string) []File {
	rest := r.Files[r.search(prefix):]
	n := sort.Search(len(rest), func(i int) bool { return !strings.HasPrefix(rest[i].Name, prefix) })
	return rest[:n:n]
}

func (r *Root) search(name string) int {
	return sort.Search(len(r.Files), func(i int) bool { return r.Files[i].Name >= name })
}

func (r *Root) hasClasses() bool {
	return slices.ContainsFunc(r.Files, func(f File) bool { return strings.HasSuffix(f.Name, classSuffix) })
}

// String says where the file lies, for messages: "lib/a.jar!/com/example/A.class".
func (f *File) String() string { return f.Root.container.describe(f.entry) }

// RawName returns the name inside the jar or folder. It differs from Name by a
// prefix such as "BOOT-INF/classes/" or "META-INF/versions/11/".
func (f *File) RawName() string { return f.entry.name }

// CompareStored orders files by root, and then as they lie in their jar, which is the quickest order to read them in.
func CompareStored(a, b *File) int {
	return cmp.Or(a.Root.Index-b.Root.Index, cmp.Compare(a.entry.offset, b.entry.offset))
}

// printable quotes text that could drive a terminal or forge a line of output.
func printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return text
	}
	return strconv.Quote(text)
}

// hasExtension reports whether name ends in one of the extensions, in any case.
func hasExtension(name string, extensions ...string) bool {
	return slices.ContainsFunc(extensions, func(ext string) bool {
		return len(name) >= len(ext) && strings.EqualFold(name[len(name)-len(ext):], ext)
	})
}
