package classpath

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// container is a zip archive or a folder, seen as a flat list of files.
type container struct {
	location string  // for messages; for a folder also its path
	entries  []entry // in the archive's own order; no directories

	// The rest is for archives only.
	data   io.ReaderAt
	end    int64  // where the entries' data ends and the directory starts
	defect string // why the JVM would reject the whole archive, if it would
}

// entry is one file of a container. In a folder only name and size are set.
type entry struct {
	name   string
	size   int64
	packed int64 // compressed size
	offset int64 // of the local header
	crc    uint32
	method uint16
}

func (c *container) isFolder() bool { return c.data == nil }

// separator joins the container's location and the name of an entry.
func (c *container) separator() string {
	if c.isFolder() {
		return "/"
	}
	return "!/"
}

func (c *container) locate(e *entry) string {
	if c.isFolder() {
		return filepath.Join(c.location, filepath.FromSlash(e.name))
	}
	return c.location + c.separator() + e.name
}

func (c *container) describe(e *entry) string { return printable(c.locate(e)) }

// find returns the entry with this name in any case. Of several the last wins, as in the JVM.
func (c *container) find(name string) *entry {
	for i := len(c.entries) - 1; i >= 0; i-- {
		if e := &c.entries[i]; len(e.name) == len(name) && strings.EqualFold(e.name, name) {
			return e
		}
	}
	return nil
}

func (c *container) any(match func(name string) bool) bool {
	for i := range c.entries {
		if match(c.entries[i].name) {
			return true
		}
	}
	return false
}

// listFolder lists the regular files below path, following symbolic links.
func (l *loader) listFolder(path string, info fs.FileInfo) (*container, error) {
	c := &container{location: path}
	return c, l.walk(c, "", []fs.FileInfo{info})
}

// walk adds the files under prefix. ancestors ends with that folder itself.
func (l *loader) walk(c *container, prefix string, ancestors []fs.FileInfo) error {
	folder := filepath.Join(c.location, filepath.FromSlash(prefix))
	children, err := os.ReadDir(folder)
	if err != nil {
		return fileError(folder, err)
	}
	if err := l.spend(len(children)); err != nil {
		return fileError(c.location, err)
	}
	for _, child := range children {
		path := filepath.Join(folder, child.Name())
		info, err := os.Stat(path)
		switch {
		case err != nil && child.Type()&fs.ModeSymlink != 0, os.IsNotExist(err):
			// A dangling or circular link, or a file that has just been removed.
		case err != nil:
			return fileError(path, err)
		case !utf8.ValidString(child.Name()):
			// No Java string spells this name.
		case info.Mode().IsRegular():
			c.entries = append(c.entries, entry{name: prefix + child.Name(), size: info.Size()})
		case info.IsDir() && !containsFile(ancestors, info):
			if err := l.walk(c, prefix+child.Name()+"/", append(ancestors, info)); err != nil {
				return err
			}
		}
	}
	return nil
}

func containsFile(list []fs.FileInfo, info fs.FileInfo) bool {
	return slices.ContainsFunc(list, func(other fs.FileInfo) bool { return os.SameFile(other, info) })
}

// fileError puts the name of the file before the cause.
func fileError(location string, err error) error {
	return fmt.Errorf("%s: %w", printable(location), withoutPath(err))
}
