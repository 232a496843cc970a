// Package program is the class path seen as classes: their members, their hierarchy, what their code refers to, and
// whose code they are.
//
// The user's classes are all read at the start. A dependency's class is read when the analysis first asks for it, so
// most of a large class path is never inflated. Workers read ahead, but a Program belongs to one goroutine, and
// nothing that it answers depends on their timing.
package program

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/jdk"
)

// maxHierarchy bounds the depth of a class hierarchy. Real ones stay below 30; a class past it counts as unlinkable.
const maxHierarchy = 500

// progressStep is the number of classes between reports of progress, and between looks at the context.
const progressStep = 256

// Options says whose code is scanned, and how.
type Options struct {
	GroupID          string // Dependencies in this group are the user's other modules.
	InputsAreOwn     bool   // No input is taken for a library.
	Include, Exclude []string
	Workers          int
	Progress         func(classes int)
}

// Program is the classes of a class path and of the JDK.
type Program struct {
	Path  *classpath.Path
	Own   []*Class // The user's classes, in class path order.
	Units []*Unit
	Notes []string

	ctx         context.Context
	progress    func(int)
	err         error
	symbols     *interner // That of the loader's own worker.
	loader      loader
	filter      filter
	roots       []rootUnits
	classes     []*Class // By ID.
	cache       fileCache
	resources   resourceIndex
	ownSubtypes map[*Class][]*Class
	annotated   map[string][]*Class
	bearers     map[string][]Bearer
	linking     int
	given       []*classpath.File
	misplaced   []*Class

	methods, fields                 int32
	defaultConstructor, initializer Sig
	classValue                      Sym
}

// A symbol's note says what is known of the class with that name: nothing, one of these, or its ID plus linked.
const (
	wanted = iota + 1
	absent
	linked
)

// Load reads the user's classes. The caller must close the program.
func Load(ctx context.Context, path *classpath.Path, o Options) (*Program, error) {
	filter, err := newFilter(o.Include, o.Exclude)
	if err != nil {
		return nil, err
	}
	p := &Program{Path: path, ctx: ctx, progress: o.Progress, filter: filter}
	p.symbols = &p.loader.own.symbols
	p.symbols.symbols = newSymbols()
	p.defaultConstructor, p.initializer = p.Sig("<init>", "()V"), p.Sig("<clinit>", "()V")
	p.classValue = p.Sym("java/lang/ClassValue")
	p.assignUnits(o)
	p.loader.start(p, cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0)))
	p.Own = p.LoadAll("", func(file *classpath.File) bool { return p.UnitOf(file).Own })
	p.noteOddClasses()
	p.given = p.files("", func(file *classpath.File) bool { return p.UnitOf(file).Given })
	p.loader.want(p.given...)
	if p.err != nil {
		p.Close()
		return nil, p.err
	}
	return p, nil
}

// Close stops the workers. Classes can still be asked for.
func (p *Program) Close() { p.loader.stop() }

// Err is the first reason for which a class or resource could not be read, or the context's error.
func (p *Program) Err() error {
	if err := p.cache.err.Load(); err != nil {
		p.Fail(*err)
	}
	return cmp.Or(p.err, p.ctx.Err())
}

func damaged(file *classpath.File, err error) error {
	return fmt.Errorf("%s: damaged class file: %w", file, err)
}

// Fail gives the program an error, unless err is nil or it has one already.
func (p *Program) Fail(err error) { p.err = cmp.Or(p.err, err) }

// Bytes reads a file. If that fails it returns nil, and the program has an error.
func (p *Program) Bytes(file *classpath.File) []byte {
	data, err := file.Bytes()
	p.Fail(err)
	return data
}

// LoadAll reads, on all cores, the classes whose names have a prefix, that are not excluded and whose file is selected.
func (p *Program) LoadAll(prefix string, selected func(*classpath.File) bool) []*Class {
	files := p.files(prefix, selected)
	p.loader.want(files...)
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

// Sym interns a string. Like RawSym and Text, it is safe for concurrent use.
func (p *Program) Sym(text string) Sym { return p.symbols.intern(p.symbols.key(text)) }

// RawSym interns a string in the class file's modified UTF-8.
func (p *Program) RawSym(raw []byte) Sym { return p.symbols.intern(p.symbols.rawKey(raw)) }

// Sig interns a member's name and descriptor.
func (p *Program) Sig(name, desc string) Sig { return Sig{p.Sym(name), p.Sym(desc)} }

// Text is the string that a symbol stands for.
func (p *Program) Text(s Sym) string { return p.symbols.text(s) }

// Exists reports, without reading it, whether there is a class with this internal name.
func (p *Program) Exists(name string) bool { return p.Path.FindClass(name) != nil || inJDK(name) }

func inJDK(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	switch top {
	case "java", "javax", "jdk", "sun":
	case "com", "org":
		if !strings.HasPrefix(name, "com/sun/") && !strings.HasPrefix(name, "org/w3c/") &&
			!strings.HasPrefix(name, "org/xml/") && !strings.HasPrefix(name, "org/ietf/") {
			return false
		}
	default:
		return false
	}
	return jdk.Has(name)
}

// Class is the class with this internal name, or nil.
func (p *Program) Class(name string) *Class { return p.ClassAt(p.Sym(name)) }

// Named is the class with this binary name, or nil. It suits names that are unlikely to exist.
func (p *Program) Named(name string) *Class {
	if strings.Contains(name, "/") || !p.Exists(Slashed(name)) {
		return nil
	}
	return p.Class(Slashed(name))
}

// Prefetch says that the class with this internal name will soon be asked for.
func (p *Program) Prefetch(name Sym) {
	if name == 0 || *p.symbols.note(name) != 0 {
		return
	}
	*p.symbols.note(name) = wanted
	if file := p.Path.FindClass(p.Text(name)); file != nil {
		p.loader.want(file)
	}
}

// ClassAt is the class with this internal name, or nil.
func (p *Program) ClassAt(name Sym) *Class {
	if name == 0 {
		return nil
	}
	note := p.symbols.note(name)
	if *note >= linked {
		return p.classes[*note-linked]
	}
	if *note == absent {
		return nil
	}
	*note = absent // While a class is being linked it counts as absent, which cuts a circular hierarchy.
	c := p.read(p.Text(name))
	if c != nil {
		p.link(c)
		*note = uint32(c.ID) + linked
	}
	return c
}

func (p *Program) read(name string) *Class {
	if p.err != nil {
		return nil
	}
	if inJDK(name) {
		c, _ := p.loader.own.digest(jdk.Class(name), false, false) // The table's test parses every class.
		return c
	}
	file := p.Path.FindClass(name)
	if file == nil {
		return nil
	}
	result := p.loader.load(file)
	p.err = result.err
	if result.class != nil && result.class.Name != name {
		p.misplaced = append(p.misplaced, result.class)
		return nil
	}
	return result.class
}

func (p *Program) link(c *Class) {
	c.program, c.ID, c.Linkable = p, int32(len(p.classes)), true
	if p.classes = append(p.classes, c); len(p.classes)%progressStep == 0 {
		if p.err = p.Err(); p.progress != nil {
			p.progress(len(p.classes))
		}
	}
	for i := range c.Methods {
		c.Methods[i].ID = p.methods
		p.methods++
	}
	for i := range c.Fields {
		c.Fields[i].ID = p.fields
		p.fields++
	}
	p.linking++
	for i, name := range c.parents {
		var parent *Class
		if p.linking < maxHierarchy {
			parent = p.ClassAt(name)
		}
		switch {
		case name == 0:
		case parent == nil:
			c.Linkable = c.InJDK()
		case i == 0:
			c.Super, c.Linkable = parent, parent.Linkable
		default:
			c.Interfaces, c.Linkable = append(c.Interfaces, parent), c.Linkable && parent.Linkable
		}
	}
	p.linking--
}

// noteOddClasses reports the user's classes that the JVM would not load, or that are newer than this reader.
func (p *Program) noteOddClasses() {
	if i := slices.IndexFunc(p.Own, func(c *Class) bool { return c.major > classfile.LatestMajor }); i >= 0 {
		p.Notes = append(p.Notes, fmt.Sprintf("%s is compiled for a Java newer than reachgen knows; it is read as usual", p.Own[i].Source))
	}
	if len(p.misplaced) == 0 {
		return
	}
	first := p.misplaced[0]
	message := fmt.Sprintf("%s holds the class %s, so the JVM would not load it", first.Source, Dotted(first.Name))
	folder, below := strings.CutSuffix(first.Source.Name, "/"+first.Name+".class")
	switch {
	case len(p.Own) == 0 && below:
		p.err = cmp.Or(p.err, fmt.Errorf("%s: the class path root is the folder %q inside it", message, folder))
	case len(p.misplaced) > 1:
		p.Notes = append(p.Notes, fmt.Sprintf("%s (and %d more like it)", message, len(p.misplaced)-1))
	default:
		p.Notes = append(p.Notes, message)
	}
}
