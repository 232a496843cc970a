package schema

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// maxDepth is far beyond the seven levels that metadata has, and keeps the parser's stack small.
const maxDepth = 64

// maxValues bounds the memory that a file can take. One of the largest size allowed has about three million.
const maxValues = 1 << 22

// column returns the position of an offset in its line.
func column(source string, offset int) int {
	return 1 + utf8.RuneCountInString(source[strings.LastIndexByte(source[:offset], '\n')+1:offset])
}

// jsonParser reads strict JSON, as native-image does. Strings without escapes share the memory of the source.
type jsonParser struct {
	source   string
	at, line int
	values   int
	pending  []node // The children read so far of all unfinished arrays and objects.
}

func parseJSON(source string) (node, *Problem) {
	p := jsonParser{source: source, line: 1}
	root, problem := p.value(0)
	if problem == nil {
		if p.skipSpace(); p.at < len(source) {
			problem = p.unexpected("the end of the file")
		}
	}
	return root, problem
}

func (p *jsonParser) fail(message, fix string) *Problem {
	return &Problem{Code: InvalidJSON, Fatal: true, Line: p.line, Column: column(p.source, p.at), Message: message, Fix: fix}
}

func (p *jsonParser) unexpected(wanted string) *Problem {
	rest := p.source[p.at:]
	switch {
	case strings.TrimSpace(p.source) == "":
		return p.fail("the file is empty", "delete it")
	case rest == "":
		return p.fail("the file ends where "+wanted+" should follow", "")
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
		return p.fail("JSON has no comments", "remove the comment")
	case strings.HasPrefix(rest, "\xff\xfe") || strings.HasPrefix(rest, "\xfe\xff"):
		return p.fail("the file is in UTF-16", "save it as UTF-8")
	case strings.HasPrefix(rest, "<<<<<<<"):
		return p.fail("the file has a merge conflict", "resolve it")
	}
	found, _ := utf8.DecodeRuneInString(rest)
	return p.fail(fmt.Sprintf("expected %s, found %q", wanted, found), "")
}

// skipSpace returns the next byte, or 0 at the end.
func (p *jsonParser) skipSpace() byte {
	for ; p.at < len(p.source); p.at++ {
		switch c := p.source[p.at]; c {
		case '\n':
			p.line++
		case ' ', '\t', '\r':
		default:
			return c
		}
	}
	return 0
}

func (p *jsonParser) value(depth int) (node, *Problem) {
	c := p.skipSpace()
	n := node{offset: int32(p.at), line: int32(p.line)}
	if p.values++; p.values > maxValues {
		return n, p.fail(fmt.Sprintf("the file has more than %d values", maxValues), "")
	}
	var problem *Problem
	switch c {
	case '"':
		n.kind = stringNode
		n.text, problem = p.quoted()
	case '[':
		n.kind = arrayNode
		n.children, problem = p.children(']', depth)
	case '{':
		n.kind = objectNode
		n.children, problem = p.children('}', depth)
	default:
		end := p.at
		for end < len(p.source) && (isAlphanumeric(rune(p.source[end])) || strings.IndexByte("+-.", p.source[end]) >= 0) {
			end++
		}
		switch n.text = p.source[p.at:end]; {
		case n.text == "true" || n.text == "false":
			n.kind = boolNode
		case n.text == "null":
		case json.Valid([]byte(n.text)):
			n.kind = numberNode
		default:
			return n, p.unexpected("a value")
		}
		p.at = end
	}
	return n, problem
}

func (p *jsonParser) children(closer byte, depth int) ([]node, *Problem) {
	if depth >= maxDepth {
		return nil, p.fail(fmt.Sprintf("values are nested more than %d deep", maxDepth), "")
	}
	p.at++
	first := len(p.pending)
	for p.skipSpace() != closer {
		if len(p.pending) > first {
			if p.skipSpace() != ',' {
				return nil, p.unexpected(fmt.Sprintf("',' or %q", closer))
			}
			comma, line := p.at, p.line
			if p.at++; p.skipSpace() == closer {
				p.at, p.line = comma, line
				return nil, p.fail("JSON allows no comma after the last element", "remove it")
			}
		}
		child, problem := p.child(closer == '}', depth+1)
		if problem != nil {
			return nil, problem
		}
		p.pending = append(p.pending, child)
	}
	p.at++
	children := append([]node(nil), p.pending[first:]...)
	p.pending = p.pending[:first]
	return children, nil
}

func (p *jsonParser) child(keyed bool, depth int) (node, *Problem) {
	if !keyed {
		return p.value(depth)
	}
	if p.skipSpace() != '"' {
		return node{}, p.unexpected("a key in double quotes")
	}
	offset, line := p.at, p.line
	key, problem := p.quoted()
	if problem != nil {
		return node{}, problem
	}
	if p.skipSpace() != ':' {
		return node{}, p.unexpected("':'")
	}
	p.at++
	child, problem := p.value(depth)
	child.key, child.offset, child.line = key, int32(offset), int32(line)
	return child, problem
}

func (p *jsonParser) quoted() (string, *Problem) {
	start, plain := p.at, true
	for p.at++; p.at < len(p.source); p.at++ {
		switch c := p.source[p.at]; {
		case c == '"':
			p.at++
			if plain {
				return p.source[start+1 : p.at-1], nil
			}
			var text string
			if err := json.Unmarshal([]byte(p.source[start:p.at]), &text); err != nil {
				p.at = start
				return "", p.fail(err.Error(), "")
			}
			return text, nil
		case c == '\\':
			if p.at+1 < len(p.source) && strings.IndexByte(`"\/bfnrtu`, p.source[p.at+1]) < 0 {
				return "", p.fail("this backslash starts no JSON escape", "double it")
			}
			plain = false
			p.at++
		case c < ' ':
			return "", p.fail("the string has a line break or control character", "close the string, or escape the character")
		case c >= utf8.RuneSelf:
			plain = false
		}
	}
	p.at = len(p.source)
	return "", p.unexpected("a closing quote")
}
