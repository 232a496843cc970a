package classpath

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// maxOpenFiles is how many jars stay open between reads. It lets thousands of
// jars work under any ulimit. It also keeps the process below 64 descriptors,
// where Linux stalls a threaded process for milliseconds to grow its table.
const maxOpenFiles = 40

var errChanged = errors.New("the file changed while it was being read; is a build still running?")

// descriptorCache keeps the most recently opened jars open.
type descriptorCache struct {
	mu     sync.Mutex
	open   []*diskFile // oldest first
	closed bool
}

// diskFile is an io.ReaderAt that opens its file again whenever the cache has closed it.
type diskFile struct {
	cache *descriptorCache
	path  string
	info  fs.FileInfo // as first seen

	// Guarded by cache.mu.
	file    *os.File
	readers int
}

func (d *diskFile) ReadAt(p []byte, offset int64) (int, error) {
	file, err := d.acquire()
	if err != nil {
		return 0, withoutPath(err)
	}
	defer d.release()
	n, err := file.ReadAt(p, offset)
	return n, withoutPath(err)
}

func (d *diskFile) acquire() (*os.File, error) {
	c := d.cache
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil, fs.ErrClosed
	}
	if d.file == nil {
		c.makeRoom()
		file, err := d.reopen()
		if err != nil {
			return nil, err
		}
		d.file = file
		c.open = append(c.open, d)
	}
	d.readers++
	return d.file, nil
}

func (d *diskFile) release() {
	d.cache.mu.Lock()
	d.readers--
	d.cache.mu.Unlock()
}

func (d *diskFile) reopen() (*os.File, error) {
	file, err := os.Open(d.path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && (info.Size() != d.info.Size() || !info.ModTime().Equal(d.info.ModTime())) {
		err = errChanged
	}
	if err != nil {
		_ = file.Close() // nothing was written, so nothing can be lost
		return nil, err
	}
	return file, nil
}

// makeRoom closes the oldest idle file if the cache is full. If all are being
// read the cache grows, at most to the number of goroutines reading.
func (c *descriptorCache) makeRoom() {
	if len(c.open) < maxOpenFiles {
		return
	}
	if i := slices.IndexFunc(c.open, func(d *diskFile) bool { return d.readers == 0 }); i >= 0 {
		_ = c.open[i].file.Close() // read-only, as above
		c.open[i].file = nil
		c.open = slices.Delete(c.open, i, i+1)
	}
}

func (c *descriptorCache) close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var err error
	for _, d := range c.open {
		err = errors.Join(err, d.file.Close())
	}
	c.open, c.closed = nil, true
	return err
}

// withoutPath drops the operation and path from a file system error, for
// messages that name the file themselves.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
