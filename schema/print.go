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

// appendValue formats a value so that each member, resource and small entry is one line, and so one line of a diff.
// It puts the keys of objects in order.
func appendValue(out []byte, n *node, depth int) []byte {
	opener, closer := byte('['), byte(']')
	switch n.kind {
	case stringNode:
		return appendString(out, n.text)
	case objectNode:
		opener, closer = '{', '}'
		slices.SortFunc(n.children, func(a, b node) int { return cmp.Or(keyRank(a.key)-keyRank(b.key), strings.Compare(a.key, b.key)) })
	case arrayNode:
	default:
		return append(out, n.text...)
	}
	broken := depth == 0 || n.spansLines()
	out = append(out, opener)
	for i := range n.children {
		out = appendSeparator(out, i, broken, depth+1)
		if n.kind == objectNode {
			out = append(appendString(out, n.children[i].key), ": "...)
		}
		out = appendValue(out, &n.children[i], depth+1)
	}
	return append(appendSeparator(out, 0, broken, depth), closer)
}

func (n *node) spansLines() bool {
	if n.kind == arrayNode {
		return len(n.children) > 0 && n.children[0].kind >= objectNode
	}
	for i := range n.children {
		if i >= maxInlineKeys || n.children[i].spansLines() {
			return true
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
	plain := 0
	for plain < len(s) && s[plain]-' ' <= '~'-' ' && s[plain] != '"' && s[plain] != '\\' {
		plain++
	}
	out = append(out, s[:plain]...)
	for _, r := range s[plain:] {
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
