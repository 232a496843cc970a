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
	"runtime"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
)

// Options says whose code is scanned, and how.
type Options struct {
	GroupID          string // Dependencies in this group are the user's other modules.
	InputsAreOwn     bool   // No input is taken for a library.
	Include, Exclude []string
	Workers          int
	Progress         func(classes int)
	Expect           func(bytes int64)
}

// bytesPerClass is the heap that a program takes, for each class on its class path, if it reaches a third of them. A
// class whose code is all analysed counts twice.
const bytesPerClass = 3600

// symbolsPerFile is the names and descriptors that such a program has, for each file on its class path.
const symbolsPerFile = 4

// Program is the classes of a class path and of the JDK.
type Program struct {
	Path  *classpath.Path
	Own   []*Class // The user's classes, in class path order.
	Units []*Unit
	Notes []string
	// Classes is the number of classes on the class path.
	Classes int
	// Workers is the number of goroutines that may work at once.
	Workers int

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

// Load reads the user's classes. The caller must close the program.
func Load(ctx context.Context, path *classpath.Path, o Options) (*Program, error) {
	filter, err := newFilter(o.Include, o.Exclude)
	if err != nil {
		return nil, err
	}
	p := &Program{Path: path, ctx: ctx, progress: o.Progress, filter: filter}
	p.symbols = &p.loader.own.symbols
	p.symbols.symbols = newSymbols(symbolsPerFile * path.Len())
	p.defaultConstructor, p.initializer = p.Sig("<init>", "()V"), p.Sig("<clinit>", "()V")
	p.classValue = p.Sym("java/lang/ClassValue")
	p.assignUnits(o)
	for _, root := range path.Roots {
		for range classFiles(root) {
			p.Classes++
		}
	}
	p.Workers = cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0))
	p.loader.start(p, p.Workers)
	own := p.files("", func(file *classpath.File) bool { return p.UnitOf(file).Own })
	p.given = p.files("", func(file *classpath.File) bool { return p.UnitOf(file).Given })
	if o.Expect != nil {
		o.Expect(bytesPerClass * int64(p.Classes+len(own)+len(p.given)))
	}
	p.Own = p.load(own)
	p.noteOddClasses()
	p.loader.wantAll(p.given)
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

// Sym interns a string. Like RawSym and Text, it is safe for concurrent use.
func (p *Program) Sym(text string) Sym { return p.symbols.intern(p.symbols.key(text)) }

// RawSym interns a string in the class file's modified UTF-8.
func (p *Program) RawSym(raw []byte) Sym { return p.symbols.intern(p.symbols.rawKey(raw)) }

// Sig interns a member's name and descriptor.
func (p *Program) Sig(name, desc string) Sig { return Sig{p.Sym(name), p.Sym(desc)} }

// Text is the string that a symbol stands for.
func (p *Program) Text(s Sym) string { return p.symbols.text(s) }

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
