package program

import (
	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
)

// shelfBytes bounds each of the two generations of class files that a CodeReader holds.
const shelfBytes = 1 << 20

// CodeReader reads class files again for the code of their methods. Flow asks for thousands, so unlike [Class.File] it
// leaves no garbage. The zero value is ready; each goroutine needs its own.
type CodeReader struct {
	reader     classpath.Reader
	young, old shelf
	class      *Class // Whose file is parsed.
	file       classfile.Class
}

// shelf holds copies of class files in one block.
type shelf struct {
	block []byte
	files map[*Class][]byte
}

// Raw is [Method.Raw], but what it returns is good only until the next call.
func (r *CodeReader) Raw(m *Method) (*classfile.Class, *classfile.Member) {
	if c := m.Class; c != r.class {
		r.class = c
		c.parse(&r.file, r.bytes(c))
	}
	return &r.file, memberAt(r.file.Methods, m.index)
}

func (r *CodeReader) bytes(c *Class) []byte {
	if c.InJDK() || c.data != nil {
		return c.Bytes()
	}
	for _, s := range [...]*shelf{&r.young, &r.old} {
		if data := s.files[c]; data != nil {
			return data
		}
	}
	data, err := r.reader.Read(c.Source)
	if c.fail(err); len(data) > shelfBytes {
		return data
	}
	if len(r.young.block)+len(data) > shelfBytes {
		r.young, r.old = shelf{block: r.old.block[:0]}, r.young
	}
	r.young.put(c, data)
	return data
}

func (s *shelf) put(c *Class, data []byte) {
	if s.files == nil {
		s.files = map[*Class][]byte{}
	}
	if s.block == nil {
		s.block = make([]byte, 0, shelfBytes)
	}
	s.block = append(s.block, data...)
	s.files[c] = s.block[len(s.block)-len(data):]
}
