package classfile

import "encoding/binary"

// A span is a range of the class file's bytes. Offsets rather than slices keep
// a Member small and free of pointers, and give errors their position.
type span struct{ start, end uint32 }

// A reader is a cursor whose first error sticks. Reading past the end gives
// zeros, so a caller checks once, after the last read.
type reader struct {
	data []byte // from the start of the file to the end of what may be read
	pos  int    // beyond len(data) once something has gone wrong
	err  *FormatError
}

// read returns a cursor over s, or an empty one if s came from another class.
func (c *Class) read(s span) reader {
	if int(s.end) > len(c.data) {
		return reader{}
	}
	return reader{data: c.data[:s.end], pos: int(s.start)}
}

func (r *reader) ok() bool { return r.pos <= len(r.data) }

func (r *reader) stop() { r.pos = len(r.data) + 1 }

// fail records an error, unless an earlier one made the value read meaningless.
func (r *reader) fail(offset int, reason string) {
	if r.ok() && r.err == nil {
		r.err = &FormatError{offset, reason}
	}
	r.stop()
}

func (r *reader) result() error {
	switch {
	case r.err != nil:
		return r.err
	case !r.ok():
		return &FormatError{len(r.data), "unexpected end of data"}
	}
	return nil
}

func (r *reader) u8() byte {
	r.pos++
	if !r.ok() {
		return 0
	}
	return r.data[r.pos-1]
}

func (r *reader) u16() uint16 {
	r.pos += 2
	if !r.ok() {
		return 0
	}
	return binary.BigEndian.Uint16(r.data[r.pos-2:])
}

func (r *reader) u32() uint32 {
	r.pos += 4
	if !r.ok() {
		return 0
	}
	return binary.BigEndian.Uint32(r.data[r.pos-4:])
}

// skip passes over n bytes and returns where they lie.
func (r *reader) skip(n uint32) span {
	if int64(n) > int64(len(r.data)-r.pos) {
		r.stop()
		return span{}
	}
	start := uint32(r.pos)
	r.pos += int(n)
	return span{start, start + n}
}

func (r *reader) bytes(n uint32) []byte {
	s := r.skip(n)
	return r.data[s.start:s.end:s.end]
}

// count reads the length of a table whose rows take at least rowSize bytes. It
// refuses a length that the remaining bytes cannot hold, so that two bytes of
// input never cause a large allocation or a long loop.
func (r *reader) count(rowSize int) int {
	n := int(r.u16())
	if n*rowSize > len(r.data)-r.pos {
		r.stop()
		return 0
	}
	return n
}

// indexes appends a counted list of pool indexes to list.
func (r *reader) indexes(list []uint16) []uint16 {
	for range r.count(2) {
		list = append(list, r.u16())
	}
	return list
}

// attributes passes over a counted list of attributes.
func (r *reader) attributes() Attributes {
	n := r.count(attributeHeaderSize)
	start := r.pos
	for range n {
		r.pos += 2
		r.skip(r.u32())
	}
	if !r.ok() {
		return Attributes{}
	}
	return Attributes{uint32(start), uint32(r.pos)}
}
