package classpath

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
)

// loader turns files and folders into roots. Its methods run concurrently.
type loader struct {
	ctx         context.Context
	descriptors *descriptorCache
	seed        maphash.Seed
	helpers     chan struct{} // a token for each goroutine at work besides the caller's

	referenced atomic.Int64 // against maxReferences
	entries    atomic.Int64 // against maxEntries
	swollen    atomic.Int64 // against maxSwollen
	inflated   atomic.Int64 // against maxInflatedJars
}

// unit is what one file or folder on disk contributes. It does not depend on
// why or in which order it was loaded, so units can be loaded in any.
type unit struct {
	path       string
	info       fs.FileInfo // nil if the path cannot be found
	roots      []*Root     // its own, then the nested ones
	notes      []string
	references []reference
	err        error
}

// each calls do for 0 to n-1, using as many workers as are idle. Calls may nest.
func (l *loader) each(n int, do func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	take := func() (int, bool) {
		i := int(next.Add(1)) - 1
		return i, i < n
	}
	for i, ok := take(); ok; i, ok = take() {
		for spawned := true; spawned && int(next.Load()) < n; {
			select {
			case l.helpers <- struct{}{}:
				group.Go(func() {
					defer func() { <-l.helpers }()
					for i, ok := take(); ok; i, ok = take() {
						do(i)
					}
				})
			default:
				spawned = false
			}
		}
		do(i)
	}
	group.Wait()
}

// spend counts n more entries, and says whether to stop.
func (l *loader) spend(n int) error {
	if l.entries.Add(int64(n)) > maxEntries {
		return errTooManyEntries
	}
	return l.ctx.Err()
}

func (l *loader) load(path string) *unit {
	u := &unit{path: path}
	u.err = l.fill(u)
	return u
}

func (l *loader) fill(u *unit) error {
	var err error
	if u.info, err = os.Stat(u.path); err != nil {
		return fileError(u.path, err)
	}
	var c *container
	switch {
	case u.info.IsDir():
		c, err = l.listFolder(u.path, u.info)
	case u.info.Mode().IsRegular():
		c, err = l.listArchive(u.path, l.onDisk(u.path, u.info))
	default:
		err = fileError(u.path, fmt.Errorf("%w: it is a pipe or device, and a jar has to be read out of order", errNotZip))
	}
	if err != nil {
		return err
	}
	root := &Root{Path: u.path, container: c}
	if err := l.unpack(u, root); err != nil {
		return err
	}
	if root.manifest.classPath != "" && !c.isFolder() {
		target, err := filepath.EvalSymlinks(u.path)
		if err != nil {
			return fileError(u.path, err)
		}
		if u.references = root.manifest.references(filepath.Dir(target)); l.referenced.Add(int64(len(u.references))) > maxReferences {
			u.references = nil
			return fileError(u.path, errTooManyReferences)
		}
	}
	return nil
}

func (l *loader) onDisk(path string, info fs.FileInfo) zipFile {
	return zipFile{data: &diskFile{cache: l.descriptors, path: path, info: info}, size: info.Size()}
}

// unpack completes root, whose container is listed, and adds it to u with the roots inside it.
func (l *loader) unpack(u *unit, root *Root) error {
	c := root.container
	if e := c.find(manifestName); e != nil {
		r := borrowReader()
		data, err := r.read(r.out, c, e, maxTextSize)
		if err != nil {
			return err
		}
		var fault string
		if root.manifest, fault = parseManifest(data); fault != "" && !c.isFolder() {
			u.notes = append(u.notes, c.describe(e)+": "+fault)
		}
		r.giveBack()
	}
	root.MainClass = root.manifest.entryPoint()
	layout, err := chooseLayout(root)
	if err != nil {
		return err
	}
	listFiles(root, layout, l.seed)
	u.roots = append(u.roots, root)
	return l.unpackNested(u, root, layout.nested)
}

// chooseLayout also bounds nesting. No launcher looks for jars inside a library,
// so the deepest that a root can lie is in a war in an ear.
func chooseLayout(root *Root) (layout, error) {
	c := root.container
	switch {
	case root.library, root.Nested && !hasExtension(c.location, ".war"):
		return plainLayout(), nil
	case root.Nested:
		return applicationLayout(c, webFolder, false, false)
	case !c.isFolder() && hasSignature(zipFile{c.data, c.end}.peek(0, len(jmodSignature)), jmodSignature):
		return layout{classes: "classes/"}, nil
	}
	return detectLayout(c, &root.manifest)
}

func (l *loader) unpackNested(u *unit, outer *Root, jars []nestedJar) error {
	c := outer.container
	for _, jar := range jars {
		if jar.entry.method == methodDeflate && l.inflated.Add(jar.entry.size) > maxInflatedJars {
			return fileError(u.path, fmt.Errorf("its nested jars inflate to more than the limit of %d MiB; unpack it and pass the folder", maxInflatedJars/mib))
		}
	}
	parts := make([]unit, len(jars))
	l.each(len(jars), func(i int) {
		part, jar := &parts[i], jars[i]
		part.path = u.path
		inner, err := l.listNested(c, jar.entry)
		if err != nil {
			part.err = err
			return
		}
		part.err = l.unpack(part, &Root{
			Path: u.path, Nested: true, container: inner,
			inner: outer.inner + c.separator() + jar.entry.name, library: !jar.module,
		})
	})
	var buried error
	for _, part := range parts {
		if part.err != nil {
			return part.err
		}
		u.roots, u.notes = append(u.roots, part.roots...), append(u.notes, part.notes...)
		if inner := part.roots[0]; inner.library && isBootJar(inner.container, &inner.manifest) {
			note := fileError(inner.container.location, errNestedTooDeep)
			u.notes, buried = append(u.notes, note.Error()), cmp.Or(buried, note)
		}
	}
	if buried != nil && !slices.ContainsFunc(u.roots, func(r *Root) bool { return r.container.any(isTopLevelClass) }) && !outer.hasClasses() {
		return buried
	}
	return nil
}

var errNestedTooDeep = errors.New("nested too deep: this library is itself a Spring Boot application, and no launcher finds the classes or jars inside it")

// listNested opens a jar inside c: in place if it is stored, else inflated into memory.
func (l *loader) listNested(c *container, e *entry) (*container, error) {
	location := c.locate(e)
	if err := l.ctx.Err(); err != nil {
		return nil, err
	}
	switch {
	case c.isFolder():
		info, err := os.Stat(location)
		if err != nil {
			return nil, fileError(location, err)
		}
		return l.listArchive(location, l.onDisk(location, info))
	case e.method == methodStored:
		start, err := new(Reader).dataOffset(c, e, 0)
		if err != nil {
			return nil, fileError(location, err)
		}
		return l.listArchive(location, zipFile{data: io.NewSectionReader(c.data, start, e.packed), size: e.packed})
	}
	data, err := c.bytes(e, maxInflatedJars)
	if err != nil {
		return nil, err
	}
	return l.listArchive(location, zipFile{data: bytes.NewReader(data), size: e.size})
}
