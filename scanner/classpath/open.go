package classpath

import (
	"context"
	"errors"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// Options says what Open reads.
type Options struct {
	// Inputs is the user's own code; each must exist. With no Inputs, all of
	// ClassPath is input.
	Inputs []string

	// ClassPath holds dependencies. Each string is spelled as for java -cp, with
	// separators and dir/*, or is @file. What is missing is only noted.
	ClassPath []string

	// Workers is the number of goroutines that read; 0 means one for each core.
	// The result does not depend on it.
	Workers int
}

// Open lists everything on a class path. The caller must Close the result.
// An error names the file at fault; of several, the first in search order.
func Open(ctx context.Context, o Options) (*Path, error) {
	workers := o.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Path{descriptors: &descriptorCache{}, seed: maphash.MakeSeed()}
	a := assembler{
		path:   p,
		loader: &loader{ctx: ctx, descriptors: p.descriptors, seed: p.seed, helpers: make(chan struct{}, workers-1)},
		units:  map[string]*unit{},
		placed: map[fileKey][]*placement{},
	}
	if err := a.assemble(o); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	p.index()
	return p, nil
}

// origin says who asked for an element of the class path, which decides how
// much may be wrong with it.
type origin int

const (
	fromInputs origin = iota
	fromClassPath
	fromManifest
)

// element is one file or folder to put on the class path.
type element struct {
	path   string
	origin origin
	input  bool
}

// assembler loads units in parallel and then puts them in the JVM's order.
type assembler struct {
	path   *Path
	loader *loader
	units  map[string]*unit // by path as spelled
	placed map[fileKey][]*placement
	order  []*placement
}

// placement is a unit that is on the class path.
type placement struct {
	*unit
	input  bool
	listed bool // named in Options.ClassPath
}

// fileKey narrows down the files that another spelling of a path could be.
type fileKey struct{ size, modified int64 }

func (a *assembler) assemble(o Options) error {
	elements, notes, err := spell(o)
	if err != nil {
		return err
	}
	a.path.Notes = notes
	a.loadAll(elements)
	if err := a.loader.ctx.Err(); err != nil {
		return err
	}
	for _, e := range elements {
		if err := a.place(e); err != nil {
			return err
		}
	}
	for _, p := range a.order {
		a.addRoots(p)
	}
	if len(a.path.Roots) == 0 {
		return errors.New(strings.Join(append([]string{"the class path has no jar or folder to read"}, a.path.Notes...), "\n  "))
	}
	nameRoots(a.path.Roots)
	return nil
}

// loadAll loads the elements, then all that their manifests refer to, and so on.
func (a *assembler) loadAll(elements []element) {
	var pending []string
	want := func(path string) {
		if _, known := a.units[path]; !known {
			a.units[path] = nil
			pending = append(pending, path)
		}
	}
	for _, e := range elements {
		want(e.path)
	}
	for len(pending) > 0 {
		wave := pending
		pending = nil
		loaded := make([]*unit, len(wave))
		a.loader.each(len(wave), func(i int) { loaded[i] = a.loader.load(wave[i]) })
		for _, u := range loaded {
			a.units[u.path] = u
			u.references = slices.DeleteFunc(u.references, reference.isWrongKind)
			for _, ref := range u.references {
				want(ref.path)
			}
		}
	}
}

// place appends an element, followed by what its manifest refers to.
func (a *assembler) place(e element) error {
	u := a.units[e.path]
	if u.err != nil {
		return a.skip(e, u.err)
	}
	key := fileKey{u.info.Size(), u.info.ModTime().UnixNano()}
	for _, earlier := range a.placed[key] {
		if !os.SameFile(earlier.info, u.info) {
			continue
		}
		if e.origin == fromClassPath && earlier.listed {
			a.note(e.path, "it is on the class path more than once")
		}
		earlier.input = earlier.input || e.input
		earlier.listed = earlier.listed || e.origin == fromClassPath
		return nil
	}
	p := &placement{unit: u, input: e.input, listed: e.origin == fromClassPath}
	a.placed[key], a.order = append(a.placed[key], p), append(a.order, p)

	// A jar that holds only a class path, as IDEs and Surefire write it, stands for its elements.
	standsIn := e.input && len(u.references) > 0 && !slices.ContainsFunc(u.roots, (*Root).hasClasses)
	for _, ref := range u.references {
		if isMissing(a.units[ref.path].err) {
			// Many libraries name optional companions there, so only the user's own count.
			if e.input {
				a.note(e.path, "its manifest's Class-Path names "+printable(ref.path)+", which does not exist")
			}
			continue
		}
		if err := a.place(element{path: ref.path, origin: fromManifest, input: standsIn}); err != nil {
			return err
		}
	}
	return nil
}

// skip notes an element that builds routinely leave on class paths, and
// returns err for any other.
func (a *assembler) skip(e element, err error) error {
	switch {
	case e.origin == fromInputs:
		return err
	case isMissing(err):
		a.note(e.path, "skipped, because it does not exist")
	case errors.Is(err, errNotZip) && len(a.units[e.path].roots) == 0 && !hasExtension(e.path, archiveExtensions()...):
		a.note(e.path, "skipped, because it is neither a jar nor a folder")
	default:
		return err
	}
	return nil
}

func archiveExtensions() []string { return []string{".jar", ".war", ".ear", ".jmod", ".zip"} }

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (a *assembler) addRoots(p *placement) {
	a.path.Notes = append(a.path.Notes, p.notes...)
	for _, root := range p.roots {
		root.Input = p.input && !root.library
		c := root.container
		if c.defect != "" {
			// The user's own code is worth reading even so; a dependency must not shadow others.
			if !root.Input {
				a.note(c.location, "skipped, as the JVM skips it, because "+c.defect)
				continue
			}
			a.note(c.location, "the JVM ignores this whole jar, because "+c.defect)
		}
		if reason := hiddenClasses(root); reason != "" {
			a.note(c.location, reason)
		}
		a.path.Roots = append(a.path.Roots, root)
	}
}

func (a *assembler) note(location, text string) {
	a.path.Notes = append(a.path.Notes, printable(location)+": "+text)
}

// nameRoots names each root by its file name, with as many of the folders above
// it as it takes to tell it from the others.
func nameRoots(roots []*Root) {
	segments := map[string][]string{}
	for _, root := range roots {
		if segments[root.Path] == nil {
			segments[root.Path] = pathSegments(root.Path)
		}
	}
	names := map[string]string{}
	for length := 1; len(segments) > 0; length++ {
		sharing := map[string][]string{}
		for path, parts := range segments {
			name := strings.Join(parts[max(len(parts)-length, 0):], "/")
			sharing[name] = append(sharing[name], path)
		}
		for name, paths := range sharing {
			for _, path := range paths {
				switch {
				case len(paths) == 1:
					names[path] = name
				case length > len(segments[path]): // "link/../a.jar" and "a.jar" can be two files
					names[path] = filepath.ToSlash(path)
				default:
					continue
				}
				delete(segments, path)
			}
		}
	}
	for _, root := range roots {
		root.Name = printable(names[root.Path] + root.inner)
	}
}

// pathSegments splits the absolute form of path.
func pathSegments(path string) []string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.Split(filepath.ToSlash(path), "/")
}
