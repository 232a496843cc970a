package program

import (
	"sync"
	"sync/atomic"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk"
)

// fileCacheBytes bounds each of the two generations of class files that are kept for reading details.
const fileCacheBytes = 4 << 20

// fileCache keeps the class files that were asked for lately.
type fileCache struct {
	mu         sync.Mutex
	young, old map[*Class]func() *classfile.Class
	bytes      int64
	err        atomic.Pointer[error] // A file has changed or vanished since it was first read.
}

// File is the class file, read again. It is empty if that fails, and the program then has an error. It is safe for
// concurrent use.
func (c *Class) File() *classfile.Class { return c.program.cache.reader(c)() }

// Prepare says that the class's file will soon be asked for.
func (c *Class) Prepare() { Ahead(c.program, c.File) }

func (cache *fileCache) reader(c *Class) func() *classfile.Class {
	cache.mu.Lock()
	defer cache.mu.Unlock()
	read := cache.young[c]
	if read != nil {
		return read
	}
	if read = cache.old[c]; read == nil {
		read = sync.OnceValue(func() *classfile.Class { return cache.read(c) })
	}
	if !c.InJDK() {
		cache.bytes += c.Source.Size
	}
	if cache.young == nil || cache.bytes > fileCacheBytes {
		cache.young, cache.old, cache.bytes = map[*Class]func() *classfile.Class{}, cache.young, 0
	}
	cache.young[c] = read
	return read
}

func (cache *fileCache) read(c *Class) *classfile.Class {
	f := new(classfile.Class)
	if c.InJDK() {
		_ = f.Parse(jdk.Class(c.Name)) // The table's test parses every class.
		return f
	}
	data, err := c.Source.Bytes()
	if err == nil {
		if err = f.Parse(data); err == nil {
			return f
		}
		err = damaged(c.Source, err)
	}
	cache.err.CompareAndSwap(nil, &err)
	return f
}
