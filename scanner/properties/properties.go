// Package properties parses the text format of java.util.Properties, as
// Properties.load reads it from a stream.
//
// It follows the JVM even where that surprises: bytes are Latin-1, so UTF-8
// text comes out garbled and a byte order mark becomes part of the first key.
package properties

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"
)

// maxProperties is far more than the largest message bundles hold. Two bytes of a file can take forty of memory.
const maxProperties = 1_000_000

// Property is one key and its value, with escapes decoded.
type Property struct {
	Key, Value string
	Line       int // where the key starts, counted from 1
}

// SyntaxError reports the format's only fault: a \u without four hex digits.
type SyntaxError struct {
	Line int // where the property starts, counted from 1
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf(`line %d: \u must be followed by four hex digits (write a plain backslash as \\)`, e.Line)
}

// Parse returns the properties of data in file order, repeated keys included.
// Half a surrogate pair, which UTF-8 cannot hold, becomes U+FFFD.
// An error is a *SyntaxError, unless there are more than a million properties.
func Parse(data []byte) ([]Property, error) {
	var list []Property
	lines := lineReader{rest: data}
	for {
		text, line := lines.logical()
		if len(text) == 0 {
			return list, nil
		}
		if len(list) == maxProperties {
			return nil, fmt.Errorf("the file has more than %d properties, which is the limit", maxProperties)
		}
		rawKey, rawValue := split(text)
		key, keyOK := unescape(rawKey)
		value, valueOK := unescape(rawValue)
		if !keyOK || !valueOK {
			return nil, &SyntaxError{Line: line}
		}
		list = append(list, Property{Key: key, Value: value, Line: line})
	}
}

// Lookup returns the property that the JVM keeps for key: the last one.
func Lookup(list []Property, key string) (Property, bool) {
	for _, p := range slices.Backward(list) {
		if p.Key == key {
			return p, true
		}
	}
	return Property{}, false
}

type lineReader struct {
	rest   []byte
	line   int
	joined []byte
}

// logical returns the next line that is neither blank nor a comment, with its
// continuations joined, and the number of its first line. The text is empty at
// the end of the input, and valid until the next call.
func (r *lineReader) logical() (text []byte, line int) {
	r.joined = r.joined[:0]
	for len(r.rest) > 0 {
		part := trimBlanks(r.physical())
		if len(r.joined) == 0 {
			if len(part) == 0 || part[0] == '#' || part[0] == '!' {
				continue
			}
			line = r.line
		}
		if !continues(part) {
			r.joined = append(r.joined, part...)
			break
		}
		r.joined = append(r.joined, part[:len(part)-1]...)
	}
	return r.joined, line
}

// physical returns the next line, which LF, CRLF or a lone CR ends.
func (r *lineReader) physical() []byte {
	r.line++
	text := r.rest
	for i, c := range text {
		if c != '\n' && c != '\r' {
			continue
		}
		r.rest = text[i+1:]
		if c == '\r' && len(r.rest) > 0 && r.rest[0] == '\n' {
			r.rest = r.rest[1:]
		}
		return text[:i]
	}
	r.rest = nil
	return text
}

// continues reports whether line ends in a backslash that is not itself escaped.
func continues(line []byte) bool {
	odd := false
	for i := len(line) - 1; i >= 0 && line[i] == '\\'; i-- {
		odd = !odd
	}
	return odd
}

// split cuts a logical line at the first unescaped blank, '=' or ':'.
func split(line []byte) (key, value []byte) {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case isBlank(c) || isSeparator(c):
			value = trimBlanks(line[i:])
			if len(value) > 0 && isSeparator(value[0]) {
				value = trimBlanks(value[1:])
			}
			return line[:i], value
		}
	}
	return line, nil
}

func unescape(text []byte) (decoded string, ok bool) {
	const hexDigits = 4
	units := make([]uint16, 0, len(text))
	for i := 0; i < len(text); i++ {
		unit := uint16(text[i])
		if unit == '\\' && i+1 < len(text) {
			i++
			switch unit = uint16(text[i]); unit {
			case 't':
				unit = '\t'
			case 'n':
				unit = '\n'
			case 'f':
				unit = '\f'
			case 'r':
				unit = '\r'
			case 'u':
				if len(text)-i <= hexDigits {
					return "", false
				}
				n, err := strconv.ParseUint(string(text[i+1:i+1+hexDigits]), 16, 16)
				if err != nil {
					return "", false
				}
				unit = uint16(n)
				i += hexDigits
			}
		}
		units = append(units, unit)
	}
	return string(utf16.Decode(units)), true
}

func trimBlanks(text []byte) []byte {
	for len(text) > 0 && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

func isBlank(c byte) bool     { return c == ' ' || c == '\t' || c == '\f' }
func isSeparator(c byte) bool { return c == '=' || c == ':' }
