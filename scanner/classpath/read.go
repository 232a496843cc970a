package classpath

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	// extraAllowance covers the local extra field that jar tools write, so that
	// one system call fetches an entry's header and data.
	extraAllowance = 64

	// readAhead is fetched at once while entries are asked for in about the
	// order in which they are stored: some thirty classes.
	readAhead = 64 << 10

	// maxDeflateRatio is the most that deflate can achieve.
	maxDeflateRatio = 1032
)

// Reader reads files into buffers that it reuses. The zero value is ready; each
// goroutine needs its own.
type Reader struct {
	out []byte

	// window holds the raw bytes of source from windowStart on.
	source      *container
	window      []byte
	windowStart int64

	packed   bytes.Reader // flate has a fast path for this type
	inflater inflater
	spare    [1]byte // receives what a stream holds beyond its stated size
}

type inflater interface {
	io.Reader
	flate.Resetter
}

var readers = sync.Pool{New: func() any { return new(Reader) }}

func borrowReader() *Reader { return readers.Get().(*Reader) }

func (r *Reader) giveBack() {
	r.source = nil // or the pool would keep a whole archive alive
	readers.Put(r)
}

// Read returns the contents of f, valid until the next Read. It verifies the
// size and checksum of a jar's entry. An error names the jar and the entry.
func (r *Reader) Read(f *File) ([]byte, error) {
	data, err := r.read(r.out, f.Root.container, f.entry, f.sizeLimit())
	if err == nil {
		r.out = data
	}
	return data, err
}

// Bytes is like Reader.Read, but the result is the caller's to keep.
func (f *File) Bytes() ([]byte, error) {
	return f.Root.container.bytes(f.entry, f.sizeLimit())
}

// Lend calls use with the contents of f, which it must not keep. They lie in a
// buffer that serves again, so reading many large files leaves no garbage.
func (f *File) Lend(use func(data []byte)) error {
	r := borrowReader()
	defer r.giveBack()
	data, err := r.Read(f)
	if err == nil {
		use(data)
	}
	return err
}

func (f *File) sizeLimit() int64 {
	if strings.HasSuffix(f.Name, classSuffix) {
		return maxClassSize
	}
	return MaxFileSize
}

func (c *container) bytes(e *entry, limit int64) ([]byte, error) {
	r := borrowReader()
	defer r.giveBack()
	return r.read(nil, c, e, limit)
}

// read returns the contents of e, in buffer if that is large enough.
func (r *Reader) read(buffer []byte, c *container, e *entry, limit int64) ([]byte, error) {
	err := e.checkSize(limit)
	if err == nil {
		buffer = resize(buffer, e.size)
		if c.isFolder() {
			err = readFile(buffer, c.locate(e))
		} else {
			err = r.extract(buffer, c, e)
		}
	}
	if err != nil {
		return nil, fileError(c.locate(e), err)
	}
	return buffer, nil
}

// checkSize runs before anything is allocated on the directory's word.
func (e *entry) checkSize(limit int64) error {
	if size := max(e.size, e.packed); size > limit {
		return tooLarge("the file", size, limit)
	}
	if e.method == methodDeflate && e.size > e.packed*maxDeflateRatio {
		return fmt.Errorf("damaged: %d bytes cannot inflate to the stated size of %d", e.packed, e.size)
	}
	return nil
}

// readFile fills out with the file, which must still have exactly that size.
func readFile(out []byte, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // read-only
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() != int64(len(out)) {
		return errChanged
	}
	return readAt(file, out, 0)
}

func (r *Reader) extract(out []byte, c *container, e *entry) error {
	start, err := r.dataOffset(c, e, e.packed)
	if err != nil {
		return err
	}
	packed, err := r.fetch(c, start, e.packed)
	if err != nil {
		return err
	}
	switch {
	case e.method == methodDeflate && len(packed) > 0:
		if err := r.inflate(out, packed); err != nil {
			return err
		}
	case len(packed) != len(out):
		return fmt.Errorf("damaged: it has %d bytes, not the stated size of %d", len(packed), len(out))
	default:
		copy(out, packed)
	}
	if sum := crc32.ChecksumIEEE(out); sum != e.crc {
		return fmt.Errorf("damaged: its CRC checksum is %08x, but the zip directory says %08x", sum, e.crc)
	}
	return nil
}

// dataOffset returns where the data of e starts, which only its local header
// tells. It fetches the first prefetch bytes of the data along with the header.
func (r *Reader) dataOffset(c *container, e *entry, prefetch int64) (int64, error) {
	header, err := r.fetch(c, e.offset, min(localSize+int64(len(e.name))+extraAllowance+prefetch, c.end-e.offset))
	if err != nil {
		return 0, err
	}
	start := e.offset + localHeaderSize(header)
	if !hasSignature(header, localSignature) || start+e.packed > c.end {
		return 0, fmt.Errorf("damaged: no valid zip entry header at offset %d", e.offset)
	}
	return start, nil
}

// fetch returns n raw bytes of c at offset, valid until the next fetch.
func (r *Reader) fetch(c *container, offset, n int64) ([]byte, error) {
	from, held := offset-r.windowStart, int64(len(r.window))
	onward := r.source == c && from >= 0
	if onward && from+n <= held {
		return r.window[from : from+n], nil
	}
	length := n
	if onward && from <= held+headerSpan {
		length = max(n, min(readAhead, c.end-offset))
	}
	r.source, r.window, r.windowStart = nil, resize(r.window, length), offset
	if err := readAt(c.data, r.window, offset); err != nil {
		return nil, err
	}
	r.source = c
	return r.window[:n], nil
}

// inflate fills out, and fails unless the stream ends exactly there.
func (r *Reader) inflate(out, packed []byte) error {
	r.packed.Reset(packed)
	if r.inflater == nil {
		r.inflater = flate.NewReader(&r.packed).(inflater)
	} else if err := r.inflater.Reset(&r.packed, nil); err != nil {
		return err
	}
	_, err := io.ReadFull(r.inflater, out)
	if err == nil {
		var surplus int
		if surplus, err = r.inflater.Read(r.spare[:]); surplus > 0 {
			return fmt.Errorf("damaged: it inflates past its stated size of %d bytes", len(out))
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
	}
	return fmt.Errorf("damaged: it does not inflate to its stated size of %d bytes: %w", len(out), err)
}

// resize returns a slice of n bytes with any contents, reusing buffer if it can.
func resize(buffer []byte, n int64) []byte {
	return slices.Grow(buffer[:0], int(n))[:n]
}
