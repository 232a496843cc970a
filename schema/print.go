package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
)

// maxInlineKeys is the most keys that an object may have and stay on one line.
const maxInlineKeys = 3

// printJSON formats a document so that each member, resource and small entry is one line, and so one line of a diff.
func printJSON(document any) []byte {
	return append(appendValue(nil, document, 0), '\n')
}

func appendValue(out []byte, value any, depth int) []byte {
	switch v := value.(type) {
	case string:
		return appendString(out, v)
	case []any:
		broken := spansLines(v)
		out = append(out, '[')
		for i, element := range v {
			out = appendValue(appendSeparator(out, i, broken, depth+1), element, depth+1)
		}
		return append(appendSeparator(out, 0, broken, depth), ']')
	case object:
		type member struct {
			key   string
			value any
		}
		var room [maxInlineKeys + 1]member
		members, broken := room[:0], depth == 0 || len(v) > maxInlineKeys
		for key, value := range v {
			members, broken = append(members, member{key, value}), broken || spansLines(value)
		}
		slices.SortFunc(members, func(a, b member) int { return cmp.Or(keyRank(a.key)-keyRank(b.key), strings.Compare(a.key, b.key)) })
		out = append(out, '{')
		for i, m := range members {
			out = appendString(appendSeparator(out, i, broken, depth+1), m.key)
			out = appendValue(append(out, ": "...), m.value, depth+1)
		}
		return append(appendSeparator(out, 0, broken, depth), '}')
	case nil:
		return append(out, "null"...)
	default:
		return fmt.Append(out, v) // A bool or a json.Number.
	}
}

func spansLines(value any) bool {
	switch v := value.(type) {
	case []any:
		if len(v) > 0 {
			_, ofObjects := v[0].(object)
			return ofObjects
		}
	case object:
		if len(v) > maxInlineKeys {
			return true
		}
		for _, member := range v {
			if spansLines(member) {
				return true
			}
		}
	}
	return false
}

func appendSeparator(out []byte, index int, broken bool, depth int) []byte {
	if index > 0 {
		out = append(out, ',')
	}
	if broken {
		out = append(out, '\n')
		for range depth {
			out = append(out, "  "...)
		}
	} else if index > 0 {
		out = append(out, ' ')
	}
	return out
}

// keyRank puts what an object is about first and its lists last. Keys of one rank are in alphabetical order.
func keyRank(key string) int {
	switch key {
	case "reflection", "includes", "types":
		return 0
	case "name", "type", "glob", "pattern", "bundle", "nameInfo", "class", "declaringClass", "resources":
		return 1
	case "interfaces", "module", "method", "returnType":
		return 2
	case "condition":
		return 3
	case "fields", "methods", "queriedMethods", "options":
		return 5
	}
	return 4
}

// appendString escapes all that is not printable ASCII, because native-image reads JSON in the platform's charset.
func appendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		if r == '"' {
			out = append(out, `\"`...)
		} else {
			out = appendASCII(out, r)
		}
	}
	return append(out, '"')
}

// ASCII escapes backslashes, and all that is not printable ASCII, in the way that JSON and properties files share.
func ASCII(text string) string {
	var out []byte
	for _, r := range text {
		out = appendASCII(out, r)
	}
	return string(out)
}

func appendASCII(out []byte, r rune) []byte {
	switch {
	case r == '\\':
		return append(out, `\\`...)
	case r >= ' ' && r <= '~':
		return append(out, byte(r))
	}
	for _, unit := range utf16.AppendRune(nil, r) {
		out = fmt.Appendf(out, `\u%04x`, unit)
	}
	return out
}
