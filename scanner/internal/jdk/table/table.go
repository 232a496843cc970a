// Package table is the file format of the embedded JDK classes.
//
// Opening a table reads nothing. Names are searched where they lie, and class
// files sit in small deflated blocks, so a lookup pays for little more than the
// class it wants. The bytes are part of the program and are trusted.
package table

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate"
)

// The file is a list of these sections, each a list itself.
const (
	packageNames = iota // sorted
	packageRows         // one for each name
	blockStarts         // the name of the first class of each block, sorted
	blocks              // deflated
)

// The items of a package row.
const (
	rowModule   = iota
	rowExported // empty if not
	rowClasses  // a sorted list of names without the package
)

// The items of an inflated block: three lists with an item for each class.
const (
	blockNames = iota // sorted
	blockFiles
	blockSerialForms // names separated by spaces
)

// A Package describes a package and says which classes it holds.
type Package struct{ row list }

// Module returns the name of the package's module.
func (p Package) Module() string { return string(p.row.at(rowModule)) }

// Exported reports whether the module exports the package to everyone.
func (p Package) Exported() bool { return len(p.row.at(rowExported)) > 0 }

// A Table reads the bytes that Write made. It is safe for concurrent use.
type Table struct {
	data      list
	inflated  []atomic.Pointer[list]
	inflaters sync.Pool
}

// Open returns a Table that reads data in place.
func Open(data []byte) *Table {
	t := &Table{data: data}
	t.inflated = make([]atomic.Pointer[list], t.section(blocks).len())
	t.inflaters.New = func() any { return flate.NewReader(nil) }
	return t
}

func (t *Table) section(i int) list { return t.data.at(i) }

// Package finds a package by its internal name.
func (t *Table) Package(name string) (Package, bool) {
	i, ok := t.section(packageNames).floor(name)
	if !ok {
		return Package{}, false
	}
	return Package{t.section(packageRows).at(i)}, true
}

// PackageOf returns the package of a class, if the table holds that class.
func (t *Table) PackageOf(class string) (Package, bool) {
	pkg, simpleName := Split(class)
	p, ok := t.Package(pkg)
	if ok {
		_, ok = list(p.row.at(rowClasses)).floor(simpleName)
	}
	return p, ok
}

// File returns the class file of a class, or nil. It is shared between callers.
func (t *Table) File(class string) []byte { return t.item(class, blockFiles) }

// SerialForm returns the names that were stored with a class.
func (t *Table) SerialForm(class string) []string {
	names := t.item(class, blockSerialForms)
	if len(names) == 0 {
		return nil
	}
	return strings.Split(string(names), " ")
}

func (t *Table) item(class string, column int) []byte {
	if _, ok := t.PackageOf(class); !ok {
		return nil
	}
	n, _ := t.section(blockStarts).floor(class)
	block := t.block(n)
	i, _ := list(block.at(blockNames)).floor(class)
	return list(block.at(column)).at(i)
}

// block inflates block n once. Goroutines that race do the work twice rather
// than wait for each other.
func (t *Table) block(n int) list {
	if block := t.inflated[n].Load(); block != nil {
		return *block
	}
	block, err := t.inflate(t.section(blocks).at(n))
	if err != nil {
		panic(fmt.Sprintf("block %d of the embedded JDK table is damaged: %v", n, err))
	}
	t.inflated[n].Store(&block)
	return block
}

type inflater interface {
	io.Reader
	flate.Resetter
}

// inflate expands a stored block: its inflated size, then a deflate stream.
func (t *Table) inflate(stored list) (list, error) {
	r := t.inflaters.Get().(inflater)
	defer t.inflaters.Put(r)
	if err := r.Reset(bytes.NewReader(stored[wordSize:]), nil); err != nil {
		return nil, err
	}
	block := make(list, stored.word(0))
	_, err := io.ReadFull(r, block)
	return block, err
}

// Split divides an internal class name at its last slash.
func Split(class string) (pkg, simpleName string) {
	slash := strings.LastIndexByte(class, '/')
	return class[:max(slash, 0)], class[slash+1:]
}
