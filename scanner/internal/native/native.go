// Package native finds, in a shared library, the text that its JNI code may use
// to reach back into Java. Calls such as FindClass and GetMethodID take string
// literals, and those lie in the library's data sections.
//
// The strings are candidates only: most are not JNI names at all, and a name
// that the library assembles at run time is not among them.
package native

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// ErrUnknownFormat is returned for a file that is not ELF, Mach-O or PE, such
// as a library for AIX or a linker script named like a library.
var ErrUnknownFormat = errors.New("not an ELF, Mach-O or PE library")

// A Library is what a shared library reveals. It keeps no reference to the
// file's bytes, and is safe for concurrent use.
type Library struct {
	// OS and Arch are spelled as GOOS and GOARCH are, or empty if unknown. An
	// ELF file that names no system counts as "linux". The architectures of a
	// universal Mach-O file are sorted and joined by "+".
	OS, Arch string
	// Strings holds the NUL-terminated strings that could be a class name, a
	// member name or a descriptor, sorted and unique. Of a string that ends in
	// something of the kind, it holds that end.
	Strings []string
	// Exports holds the Java_* and JNI_OnLoad* functions, sorted and unique,
	// without the decoration that a platform adds.
	Exports []string

	indexOnce sync.Once
	byEnding  []string // Strings, in the order of compareBackwards
}

// IsLibrary reports whether a file name has the extension of a shared library:
// .so, with or without version numbers after it, .dylib, .jnilib or .dll.
func IsLibrary(name string) bool {
	for versioned := false; ; versioned = true {
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 {
			return false
		}
		switch ext := name[dot+1:]; {
		case strings.EqualFold(ext, "so"):
			return true
		case strings.EqualFold(ext, "dylib"), strings.EqualFold(ext, "jnilib"), strings.EqualFold(ext, "dll"):
			return !versioned
		case ext == "" || strings.TrimLeft(ext, "0123456789") != "":
			return false
		}
		name = name[:dot]
	}
}

// Read examines a library of any platform.
func Read(data []byte) (lib *Library, err error) {
	format, read := detect(data)
	if read == nil {
		return nil, ErrUnknownFormat
	}
	// The debug packages say that malformed input may make them panic.
	defer func() {
		if cause := recover(); cause != nil {
			lib, err = nil, fmt.Errorf("damaged %s library: %v", format, cause)
		}
	}()
	c := newCollector(data)
	if err := read(c, data); err != nil {
		return nil, fmt.Errorf("damaged %s library: %w", format, err)
	}
	return c.library(), nil
}

func detect(data []byte) (format string, read func(*collector, []byte) error) {
	switch magic := string(data[:min(len(data), 4)]); magic {
	case "\x7fELF":
		return "ELF", readELF
	case "\xfe\xed\xfa\xce", "\xfe\xed\xfa\xcf", "\xce\xfa\xed\xfe", "\xcf\xfa\xed\xfe":
		return "Mach-O", readMachO
	case "\xca\xfe\xba\xbe":
		return "universal Mach-O", readFatMachO
	}
	if bytes.HasPrefix(data, []byte("MZ")) {
		return "PE", readPE
	}
	return "", nil
}

// Has reports whether the library can hold a pointer to the C string s. Linkers
// store "Name" as the tail of "getName", so s may be the end of any of Strings.
func (l *Library) Has(s string) bool {
	l.indexOnce.Do(func() { l.byEnding = slices.SortedFunc(slices.Values(l.Strings), compareBackwards) })
	i, _ := slices.BinarySearchFunc(l.byEnding, s, compareBackwards)
	return i < len(l.byEnding) && strings.HasSuffix(l.byEnding[i], s)
}

// compareBackwards orders strings as if they were reversed, which puts those
// that end in s directly after s.
func compareBackwards(a, b string) int {
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if a[i] != b[j] {
			return int(a[i]) - int(b[j])
		}
	}
	return len(a) - len(b)
}
