package classpath

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// Signatures and fixed sizes of the zip format's records.
const (
	localSignature   = "PK\x03\x04"
	centralSignature = "PK\x01\x02"
	endSignature     = "PK\x05\x06"
	end64Signature   = "PK\x06\x06"
	locatorSignature = "PK\x06\x07"

	localSize   = 30
	centralSize = 46
	endSize     = 22
	end64Size   = 56
	locatorSize = 20
)

const (
	// shortTail holds the end record of nearly every jar, longTail of any: the
	// comment after it has a 16-bit length.
	shortTail = 256
	longTail  = endSize + math.MaxUint16

	// headerSpan is how far from its start a header can be expected to end,
	// with its name and extra field.
	headerSpan = 1024
)

var (
	errNotZip    = errors.New("not a jar")
	errTruncated = errors.New("truncated or damaged: it starts like a jar, but the zip directory at its end is missing; build or download it again")
)

// directory says where an archive's central directory lies.
type directory struct {
	start, size int64
	base        int64 // what to add to stated offsets: the length of a prefix that they do not count
}

// zipFile is the bytes of a supposed archive.
type zipFile struct {
	data io.ReaderAt
	size int64
}

// findDirectory searches backwards for an end record that leads to a directory.
// A comment or trailing bytes can hold the signature too, so the first is not enough.
func (z zipFile) findDirectory() (directory, error) {
	for _, length := range []int64{shortTail, longTail} {
		start := max(z.size-length, 0)
		tail := make([]byte, z.size-start)
		if err := readAt(z.data, tail, start); err != nil {
			return directory{}, err
		}
		for limit := len(tail) - endSize + len(endSignature); limit > 0; {
			at := bytes.LastIndex(tail[:limit], []byte(endSignature))
			if at < 0 {
				break
			}
			if dir, ok := z.followEnd(tail[at:], start+int64(at)); ok {
				if z.isInnerArchive(dir) {
					return directory{}, errTruncated
				}
				return dir, nil
			}
			limit = at
		}
	}
	return directory{}, z.diagnose()
}

// followEnd returns the directory that the end record at position describes.
// The entry count is ignored, as writers without zip64 let it wrap.
func (z zipFile) followEnd(record []byte, position int64) (directory, bool) {
	if locator := z.peek(position-locatorSize, locatorSize); hasSignature(locator, locatorSignature) {
		// A prepended script makes the stated place wrong, so try the usual one first.
		for _, at := range []int64{position - locatorSize - end64Size, u64(locator[8:])} {
			if end := z.peek(at, end64Size); hasSignature(end, end64Signature) {
				return z.directoryBefore(at, u64(end[40:]), u64(end[48:]))
			}
		}
	}
	size, offset := u32(record[12:]), u32(record[16:])
	if size == 0 && position > 0 && position+endSize+u16(record[20:]) != z.size {
		return directory{}, false // stray zeros look like an empty archive
	}
	return z.directoryBefore(position, size, offset)
}

func (z zipFile) directoryBefore(end, size, offset int64) (directory, bool) {
	if size > end || offset > end-size {
		return directory{}, false
	}
	dir := directory{start: end - size, size: size, base: end - size - offset}
	return dir, size == 0 || hasSignature(z.peek(dir.start, len(centralSignature)), centralSignature)
}

// isInnerArchive reports whether dir belongs to a jar stored inside the file,
// whose own directory was cut off. What passes for a prefix then starts with a
// zip entry or, after a launch script, ends with the inner jar's header.
func (z zipFile) isInnerArchive(dir directory) bool {
	if dir.base == 0 {
		return false
	}
	if hasSignature(z.peek(0, len(localSignature)), localSignature) {
		return true
	}
	span := min(dir.base, headerSpan)
	for before := z.peek(dir.base-span, int(span)); len(before) >= localSize; before = before[1:] {
		if hasSignature(before, localSignature) && localHeaderSize(before) == int64(len(before)) {
			return true
		}
	}
	return false
}

// diagnose says what a file without a zip directory is instead.
func (z zipFile) diagnose() error {
	head := z.peek(0, int(min(z.size, longTail)))
	text := bytes.ToLower(bytes.TrimLeft(head, byteOrderMark+" \t\r\n"))
	var what string
	switch {
	case z.size == 0:
		what = "the file is empty (0 bytes); build or download it again"
	case hasSignature(head, localSignature), hasSignature(head, jmodSignature),
		hasSignature(head, "#!") && bytes.Contains(head, []byte(localSignature)):
		return errTruncated
	case hasSignature(text, "<!doctype html"), hasSignature(text, "<html"):
		what = "it is an HTML page, probably the error page of a failed download"
	case hasSignature(text, "version https://git-lfs"):
		what = "it is a Git LFS pointer; run git lfs pull"
	case hasSignature(head, "\xca\xfe\xba\xbe"):
		what = "it is a single class file; pass the folder in which its package starts"
	default:
		what = fmt.Sprintf("it has no zip directory and starts with %q", head[:min(len(head), 8)])
	}
	return fmt.Errorf("%w: %s", errNotZip, what)
}

// peek returns n bytes at offset, or nil if the file does not have them.
func (z zipFile) peek(offset int64, n int) []byte {
	if offset < 0 || offset > z.size-int64(n) {
		return nil
	}
	p := make([]byte, n)
	if readAt(z.data, p, offset) != nil {
		return nil
	}
	return p
}

// readAt fills p, which the caller knows to lie within data.
func readAt(data io.ReaderAt, p []byte, offset int64) error {
	n, err := data.ReadAt(p, offset)
	switch {
	case n == len(p) && (err == nil || errors.Is(err, io.EOF)):
		return nil
	case errors.Is(err, io.EOF):
		return errChanged
	}
	return err
}

func hasSignature(p []byte, signature string) bool {
	return len(p) >= len(signature) && string(p[:len(signature)]) == signature
}

func localHeaderSize(header []byte) int64 { return localSize + u16(header[26:]) + u16(header[28:]) }

func u16(p []byte) int64 { return int64(binary.LittleEndian.Uint16(p)) }
func u32(p []byte) int64 { return int64(binary.LittleEndian.Uint32(p)) }

// u64 saturates far beyond any file's size, so that a few can be added without overflow.
func u64(p []byte) int64 { return int64(min(binary.LittleEndian.Uint64(p), 1<<60)) }
