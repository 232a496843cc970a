package rules

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"reachgen/scanner/textfile"
)

// proseKeys hold text for people, or the values of annotations, in which any character may be meant.
var proseKeys = []string{"description", "note", "advice", "defaults", "if"}

// ReadDocument returns the one document in a pack or in reachgen.yaml, or nil if there is none. With its aliases
// followed, the document is within this package's limits. Any error is an [*Error].
func ReadDocument(source string, data []byte) (*yaml.Node, error) {
	root, fault := readDocument(data)
	if root != nil {
		fault = inspect(root)
	}
	if fault != nil {
		return nil, fault.in(source)
	}
	return root, nil
}

// FollowAlias is the node that an alias stands for, or any other node itself.
func FollowAlias(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

// IsNull reports whether a value was left out, or written as null.
func IsNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }

// keyIndex finds a key in the content of a mapping, or returns -1. The value follows it.
func keyIndex(n *yaml.Node, key string) int {
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if FollowAlias(n.Content[i]).Value == key {
			return i
		}
	}
	return -1
}

func readDocument(data []byte) (root *yaml.Node, fault *Error) {
	if len(data) > MaxSize {
		return nil, errTooLarge()
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxFault(err, string(textfile.Decode(data)))
		case IsNull(document.Content[0]):
		case root != nil:
			return nil, faultAt(document.Line, `a second YAML document starts here; remove the "---", or give each pack its own file`)
		default:
			root = document.Content[0]
		}
	}
}

// libraryFault takes the line out of the YAML library's message.
func libraryFault(err error) *Error {
	fault := &Error{Cause: strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:"))}
	if _, err := fmt.Sscanf(fault.Cause, "line %d:", &fault.Line); err == nil {
		_, fault.Cause, _ = strings.Cut(fault.Cause, ": ")
	}
	return fault
}

// syntaxFault adds the likely slip to the library's message, which says only what the parser expected.
func syntaxFault(err error, text string) *Error {
	const quoteGlobs = `; put quotes around a value that starts with "*"`
	fault := libraryFault(err)
	switch rest, isAlias := strings.CutPrefix(fault.Cause, "unknown anchor '"); {
	case isAlias:
		anchor, _, _ := strings.Cut(rest, "'")
		before, _, _ := strings.Cut(text, "*"+anchor)
		fault.Line = 1 + strings.Count(before, "\n")
		fault.Cause += quoteGlobs
	case strings.Contains(fault.Cause, "expected alphabetic or numeric"):
		fault.Cause += quoteGlobs
	case strings.Contains(fault.Cause, "escape"), strings.Contains(fault.Cause, "hexdecimal"):
		fault.Cause += "; " + BackslashAdvice
	default:
		number := 0
		for line := range strings.Lines(text) {
			number++
			if slip := slipIn(line); slip != "" {
				fault.Line = cmp.Or(fault.Line, number)
				fault.Cause += fmt.Sprintf("; line %d has %s", number, slip)
				break
			}
		}
	}
	return fault
}

// BackslashAdvice is the remedy for a Windows path that YAML reads as escapes.
const BackslashAdvice = `between double quotes \ starts an escape, so write a path with / or between single quotes`

// slipIn describes what an editor or a paste has put in a line that YAML cannot read, or returns "".
func slipIn(line string) string {
	code, _, _ := strings.Cut(line, "#")
	content := strings.TrimLeft(code, " \t")
	switch {
	case !utf8.ValidString(line), strings.Contains(line, "\x00"):
		return "bytes that are not UTF-8 text; save the file as UTF-8"
	case strings.TrimSpace(content) != "" && strings.Contains(code[:len(code)-len(content)], "\t"):
		return "a tab in its indent; use spaces"
	case strings.HasPrefix(content, "```"):
		return "a Markdown fence; delete it"
	}
	for word := range strings.FieldsFuncSeq(content, func(r rune) bool { return strings.ContainsRune(" \t\r\n:,[]{}", r) }) {
		if slices.Contains(proseKeys, word) {
			break
		} else if slip := textfile.Lookalike(word); slip != "" {
			return slip
		}
	}
	return ""
}

// inspect refuses a document that its aliases make too large to handle, or that has a lookalike character in a name.
func inspect(root *yaml.Node) *Error {
	values, text := 0, 0
	var visit func(n *yaml.Node, depth int, prose bool) *Error
	visit = func(n *yaml.Node, depth int, prose bool) *Error {
		line := n.Line
		n = FollowAlias(n)
		isMapping := n.Kind == yaml.MappingNode
		switch text += len(n.Value); {
		case text > maxText:
			return faultAt(line, "with its aliases spelled out, the file is larger than %d MiB", maxText>>20)
		case depth > maxDepth:
			return faultAt(line, "values nest more than %d deep", maxDepth)
		case isMapping && len(n.Content) > 2*maxKeys:
			return faultAt(line, "a mapping has more than %d keys", maxKeys)
		case isMapping:
			values += len(n.Content) / 2
		default:
			values += len(n.Content)
		}
		if values > maxValues {
			return faultAt(line, "the file has more than %d values", maxValues)
		}
		if slip := textfile.Lookalike(n.Value); slip != "" && n.Style == 0 && !prose {
			return faultAt(line, "%.100q has %s", n.Value, slip)
		}
		for i, child := range n.Content {
			isProse := prose || isMapping && i%2 == 1 && slices.Contains(proseKeys, n.Content[i-1].Value)
			if fault := visit(child, depth+1, isProse); fault != nil {
				return fault
			}
		}
		return nil
	}
	return visit(root, 0, false)
}
