package rules

import (
	"slices"
	"strings"
)

// keepOption is one option of a ProGuard file that takes a class specification.
type keepOption struct {
	line       int
	name       string   // Such as "-keep" or "-if".
	modifiers  []string // Such as "allowshrinking".
	annotation string
	classes    []string
	extends    string
	members    []keepMember
}

// keepMember is one line between a specification's braces.
type keepMember struct {
	annotation string
	name       string
	params     []string
	field      bool
	method     bool // "*" is both.
	restricted bool // It has access modifiers or a type, which a Rule cannot express.
}

type keepToken struct {
	text string
	line int
}

const keepPunctuation = "{}();,@!"

var keepAccess = []string{
	"public", "private", "protected", "static", "final", "abstract", "volatile", "transient", "synchronized", "native",
	"strictfp", "synthetic", "bridge", "varargs",
}

// keepOptions returns the -keep and -if options. Shrinkers differ in what they accept, and the file was not
// written for us, so an option that cannot be read is returned without classes and is never an error.
func keepOptions(tokens []keepToken) (options []keepOption) {
	for len(tokens) > 0 {
		end := 1
		for end < len(tokens) && !strings.HasPrefix(tokens[end].text, "-") {
			end++
		}
		if head := tokens[0]; head.text == "-if" || strings.HasPrefix(head.text, "-keep") {
			option := keepOption{line: head.line, name: head.text}
			if rest := keepParser(tokens[1:end]); !rest.specification(&option) {
				option.classes = nil
			}
			options = append(options, option)
		}
		tokens = tokens[end:]
	}
	return options
}

// keepTokens splits text into words and punctuation. It stops once there are more than maxValues.
func keepTokens(text string) (tokens []keepToken) {
	number := 0
	for line := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		number++
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			for word != "" {
				end := strings.IndexAny(word, keepPunctuation)
				if end < 0 {
					end = len(word)
				}
				end = max(end, 1)
				if tokens, word = append(tokens, keepToken{word[:end], number}), word[end:]; len(tokens) > maxValues {
					return tokens
				}
			}
		}
	}
	return tokens
}

// keepParser is the tokens that are left of one option.
type keepParser []keepToken

func (p *keepParser) accept(texts ...string) bool {
	if len(*p) == 0 || !slices.Contains(texts, (*p)[0].text) {
		return false
	}
	*p = (*p)[1:]
	return true
}

// word takes the next token, unless it is punctuation.
func (p *keepParser) word() string {
	if len(*p) == 0 || strings.Contains(keepPunctuation, (*p)[0].text) {
		return ""
	}
	text := (*p)[0].text
	*p = (*p)[1:]
	return text
}

func (p *keepParser) words() (list []string) {
	for word := p.word(); word != ""; word = p.word() {
		if list = append(list, word); !p.accept(",") {
			break
		}
	}
	return list
}

// access skips access modifiers, and reports whether there were any.
func (p *keepParser) access() (found bool) {
	for p.accept("!") || p.accept(keepAccess...) {
		found = true
	}
	return found
}

func (p *keepParser) specification(o *keepOption) bool {
	if p.accept(",") {
		o.modifiers = p.words()
	}
	if p.accept("@") {
		if o.annotation = p.word(); o.annotation == "interface" {
			return false // Annotation types need no metadata.
		}
	}
	if p.access(); !p.accept("class", "interface", "enum") {
		return false
	}
	o.classes = p.words()
	if p.accept("extends", "implements") {
		if o.extends = p.word(); o.extends == "" {
			return false
		}
	}
	if p.accept("{") {
		for !p.accept("}") {
			m, ok := p.member()
			if !ok {
				return false
			}
			o.members = append(o.members, m)
		}
	}
	return len(*p) == 0
}

func (p *keepParser) member() (m keepMember, ok bool) {
	if p.accept("@") {
		m.annotation = p.word()
	}
	m.restricted, m.name = p.access(), p.word()
	if name := p.word(); name != "" {
		m.restricted, m.name = m.restricted || m.name != "***", name
		m.field = true
	}
	switch {
	case p.accept("("):
		m.field, m.method, m.params = false, true, p.words()
		return m, m.name != "" && p.accept(")") && p.accept(";")
	case m.field:
	case m.name == "*", m.name == "<fields>", m.name == "<methods>":
		m.field, m.method = m.name != "<methods>", m.name != "<fields>"
		m.name, m.params = "*", []string{"..."}
	default:
		return m, false
	}
	return m, p.accept(";")
}
