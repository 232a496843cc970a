package text

import (
	"strings"
	"unicode"
)

// expressions are the members that the user's text uses as a template or script would: order.total and name.trim().
type expressions struct {
	called, read map[string]bool
}

func (e *expressions) add(text string) {
	// Dotted keys and names look like properties too, so those count only where there is a placeholder or a tag.
	interpolated := strings.Contains(text, "{") || strings.Contains(text, "$")
	for rest := text; ; {
		_, after, found := strings.Cut(rest, ".")
		if !found {
			return
		}
		rest = strings.TrimLeftFunc(after, isWordPart)
		name := after[:len(after)-len(rest)]
		switch {
		case name == "" || len(name) > maxWord || !unicode.IsLower(rune(name[0])):
		case strings.HasPrefix(rest, "("):
			e.called[name] = true
		case interpolated:
			e.read[fold(name)] = true
		}
	}
}

// Calls reports whether the user's text calls a method of this name on something.
func (x *Index) Calls(method string) bool { return x.expressions.called[method] }

// Reads reports whether the user's text reads the property that a method without parameters gives.
func (x *Index) Reads(method string) bool {
	if len(x.expressions.read) == 0 {
		return false
	}
	property, _ := Property(method)
	return x.expressions.read[fold(property)]
}

// Expressions is the number of members that the user's text calls or reads.
func (x *Index) Expressions() int { return len(x.expressions.called) + len(x.expressions.read) }
