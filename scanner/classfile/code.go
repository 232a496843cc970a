package classfile

import (
	"encoding/binary"
	"math"
)

const (
	handlerSize = 8 // a row of the exception table
	lineSize    = 4 // a row of a LineNumberTable

	// maxCodeSize is the limit of JVMS 4.7.3, which lets a pc fit in two bytes.
	maxCodeSize = math.MaxUint16
)

// Code is the body of a method.
type Code struct {
	MaxStack, MaxLocals int
	Bytes               []byte
	Attributes          Attributes

	handlers []byte
}

// A Handler sends exceptions thrown in [Start, End) to Target. Type is the pool
// index of the class it catches, or 0 for all of them. The positions are as the
// file states them, and may lie outside the code.
type Handler struct {
	Start, End, Target int
	Type               uint16
}

// checkCode fails file if the lengths inside a Code attribute do not add up.
func (c *Class) checkCode(file *reader, body span) {
	r := c.read(body)
	var code Code
	code.readHead(&r)
	r.attributes()
	switch {
	case r.pos != len(r.data):
		file.fail(int(body.start), "the parts of a Code attribute do not add up to its length")
	case len(code.Bytes) > maxCodeSize:
		file.fail(int(body.start), "a method has more than 65535 bytes of code")
	}
}

// readHead reads all that comes before the nested attributes.
func (code *Code) readHead(r *reader) {
	code.MaxStack, code.MaxLocals = int(r.u16()), int(r.u16())
	code.Bytes = r.bytes(r.u32())
	code.handlers = r.bytes(uint32(r.u16()) * handlerSize)
}

// Code returns the body of m. An abstract or native method has none.
func (c *Class) Code(m *Member) (Code, bool) {
	var code Code
	r := c.read(m.code)
	code.readHead(&r)
	r.u16() // the count of attributes, which Parse has checked against their size
	if !r.ok() {
		return Code{}, false
	}
	code.Attributes = Attributes{uint32(r.pos), m.code.end}
	return code, true
}

// Handlers returns the exception table, in the order that the JVM searches it.
func (code Code) Handlers() []Handler {
	if len(code.handlers) == 0 {
		return nil
	}
	handlers := make([]Handler, len(code.handlers)/handlerSize)
	r := reader{data: code.handlers}
	for i := range handlers {
		handlers[i] = Handler{int(r.u16()), int(r.u16()), int(r.u16()), r.u16()}
	}
	return handlers
}

// Lines maps positions in a method's code to source lines.
type Lines struct{ rows []byte }

// Lines returns the line numbers of code, which are empty without debug information.
func (c *Class) Lines(code Code) Lines {
	var rows []byte
	for name, body := range c.each(code.Attributes) {
		if string(name) != "LineNumberTable" {
			continue
		}
		r := c.read(body)
		table := r.bytes(uint32(r.u16()) * lineSize)
		if rows == nil {
			rows = table
		} else {
			rows = append(rows, table...) // copies, since a table has no spare capacity
		}
	}
	return Lines{rows}
}

// At returns the source line of the instruction at pc, or 0 if it is not known.
func (l Lines) At(pc int) int {
	nearest, line := -1, 0
	for rows := l.rows; len(rows) >= lineSize; rows = rows[lineSize:] { // rows may come in any order
		if start := int(binary.BigEndian.Uint16(rows)); nearest < start && start <= pc {
			nearest, line = start, int(binary.BigEndian.Uint16(rows[2:]))
		}
	}
	return line
}

// Fill sets each element of lines to what At returns for its position, for a
// caller that will ask about most of a long method.
func (l Lines) Fill(lines []int32) {
	const unset = -1
	for pc := range lines {
		lines[pc] = unset
	}
	for rows := l.rows; len(rows) >= lineSize; rows = rows[lineSize:] {
		if start := int(binary.BigEndian.Uint16(rows)); start < len(lines) && lines[start] == unset {
			lines[start] = int32(binary.BigEndian.Uint16(rows[2:]))
		}
	}
	var line int32
	for pc, stated := range lines {
		if stated != unset {
			line = stated
		}
		lines[pc] = line
	}
}
