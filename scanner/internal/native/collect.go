package native

import (
	"bytes"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"reachgen/scanner/classfile"
)

// maxNameSize is the longest name or descriptor that a class file can hold.
const maxNameSize = math.MaxUint16

var (
	errOutsideFile = errors.New("a section or table lies outside the file")
	errOverlap     = errors.New("its sections or symbol names overlap")
)

// A collector gathers what the readers of the three formats find.
type collector struct {
	os                      string
	archs, strings, exports map[string]bool

	// budget is how many more bytes may be scanned. Headers can point at the
	// same bytes any number of times; without it, time would be quadratic.
	budget int
}

func newCollector(file []byte) *collector {
	return &collector{
		archs: map[string]bool{}, strings: map[string]bool{}, exports: map[string]bool{},
		budget: 2 * len(file), // PE keeps export names inside a data section, so some bytes count twice
	}
}

func (c *collector) library() *Library {
	return &Library{
		OS:      c.os,
		Arch:    strings.Join(slices.Sorted(maps.Keys(c.archs)), "+"),
		Strings: slices.Sorted(maps.Keys(c.strings)),
		Exports: slices.Sorted(maps.Keys(c.exports)),
	}
}

func (c *collector) spend(n int) error {
	if c.budget -= n; c.budget < 0 {
		return errOverlap
	}
	return nil
}

// cut returns the part of data that a header describes.
func cut(data []byte, offset, size uint64) ([]byte, error) {
	if offset > uint64(len(data)) || size > uint64(len(data))-offset {
		return nil, errOutsideFile
	}
	return data[offset : offset+size], nil
}

// addSection collects the strings in part of a file.
func (c *collector) addSection(file []byte, offset, size uint64) error {
	section, err := cut(file, offset, size)
	if err != nil {
		return err
	}
	if err := c.spend(len(section)); err != nil {
		return err
	}
	for {
		text, rest, terminated := bytes.Cut(section, []byte{0})
		if !terminated {
			return nil
		}
		if name := nameAtEnd(text); len(name) > 0 && !c.strings[string(name)] {
			c.strings[classfile.Decode(name)] = true
		}
		section = bytes.TrimLeft(rest, "\x00")
	}
}

// nameAtEnd returns the longest end of text that has only the characters of JNI
// names. What comes before may be other data, since nothing marks the start of
// a C string, or a message such as "cannot find a/B" whose tail is shared.
func nameAtEnd(text []byte) []byte {
	start := len(text)
	for start > 0 && len(text)-start < maxNameSize {
		r, size := utf8.DecodeLastRune(text[:start])
		if !isNameRune(r) {
			break
		}
		start -= size
	}
	return text[start:]
}

func isNameRune(r rune) bool {
	switch r {
	case '_', '$', '/', ';', '[', '(', ')', '<', '>':
		return true
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

// addExport records a defined symbol if it is a JNI function. Mach-O puts an
// underscore before every name, and 32-bit Windows spells f as _f@8 or f@8.
func (c *collector) addExport(symbol string) {
	name, _, _ := strings.Cut(strings.TrimPrefix(symbol, "_"), "@")
	if strings.HasPrefix(name, "Java_") || strings.HasPrefix(name, "JNI_OnLoad") {
		c.exports[strings.Clone(name)] = true
	}
}
