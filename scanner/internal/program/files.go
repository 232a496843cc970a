package program

import (
	"slices"
	"sync"
	"sync/atomic"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk"
)

// fileCacheBytes bounds each of the two generations of class files that are kept for reading details.
const fileCacheBytes = 1 << 20

// keptBytes bounds the user's class files that stay in memory from their first reading. Their annotations, signatures
// and code are nearly all read again, some several times.
const keptBytes = 32 << 20

// fileCache keeps the class files that were asked for lately.
type fileCache struct {
	mu         sync.Mutex
	young, old map[*Class]func() *classfile.Class
	bytes      int64
	kept       atomic.Int64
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
		read = sync.OnceValue(func() *classfile.Class { return c.parse(new(classfile.Class), c.Bytes()) })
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

// keep gives a class that is being loaded a copy of its file, if there is room.
func (cache *fileCache) keep(c *Class, data []byte) {
	if cache.kept.Add(int64(len(data))) <= keptBytes {
		c.data = new(slices.Clone(data))
	}
}

// parse leaves file empty if data is missing or damaged.
func (c *Class) parse(file *classfile.Class, data []byte) *classfile.Class {
	if err := file.Parse(data); err != nil && data != nil {
		c.fail(damaged(c.Source, err))
	}
	return file
}

// fail gives the program an error from any goroutine, unless err is nil.
func (c *Class) fail(err error) {
	if err != nil {
		c.program.cache.err.CompareAndSwap(nil, new(err))
	}
}

// Bytes are those of the class file, and must not be changed. They are nil if it cannot be read again, and the program
// then has an error. It is safe for concurrent use.
func (c *Class) Bytes() []byte {
	switch {
	case c.InJDK():
		return jdk.Class(c.Name)
	case c.data != nil:
		return *c.data
	}
	data, err := c.Source.Bytes()
	c.fail(err)
	return data
}
