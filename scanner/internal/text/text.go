// Package text indexes the words of a program's live text: its string constants, its annotations and the resources that
// it reads. Configuration names properties and plug-ins by such words, so they choose among a library's candidates
// where flow cannot.
package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"reachgen/scanner/internal/program"
)

// Bounds on what counts as a word. Shorter ones select by accident, and longer ones are data.
const (
	minSelectingWord = 3
	maxWord          = 80
	maxToken         = 400
)

// Index holds the words of the user's text, and those of each library's.
type Index struct {
	user        vocabulary
	libraries   []vocabulary // By unit.
	version     int
	expressions expressions
}

// vocabulary splits its texts only when it is first asked, which for most libraries is never.
type vocabulary struct {
	pending []string
	words   map[string]struct{} // Folded; and as written, those that start with a capital.
}

// New makes an empty index.
func New(p *program.Program) *Index {
	return &Index{libraries: make([]vocabulary, len(p.Units)), expressions: expressions{map[string]bool{}, map[string]bool{}}}
}

// Add takes in a unit's text.
func (x *Index) Add(unit *program.Unit, text string) {
	v := &x.libraries[unit.ID]
	if unit.Own {
		v = &x.user
		x.version++
		x.expressions.add(text)
	}
	v.pending = append(v.pending, text)
}

// Version grows with the user's text.
func (x *Index) Version() int { return x.version }

func (v *vocabulary) has(word []byte) bool {
	if v.words == nil {
		v.words = make(map[string]struct{}, len(v.pending))
	}
	for _, text := range v.pending {
		for compound := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isWordPart(r) && r != '-' && r != '_' }) {
			if len(compound) <= maxWord {
				v.addCompound(compound)
			}
		}
	}
	v.pending = nil
	_, found := v.words[string(word)]
	return found
}

// addCompound adds a word such as max-size, and its parts.
func (v *vocabulary) addCompound(compound string) {
	v.addFolded(compound)
	for start, end := 0, 0; start < len(compound); start = end + 1 {
		for end = start; end < len(compound) && compound[end] != '-' && compound[end] != '_'; {
			end++
		}
		part := compound[start:end]
		if part != "" && part != compound {
			v.addFolded(part)
		}
		if part != "" && unicode.IsUpper(rune(part[0])) {
			v.words[part] = struct{}{}
		}
	}
}

func (v *vocabulary) addFolded(word string) {
	folded := appendFolded(make([]byte, 0, maxWord), word)
	if _, known := v.words[string(folded)]; !known {
		v.words[string(folded)] = struct{}{}
	}
}

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

// appendFolded makes maxFileSize, max-file-size and MAX_FILE_SIZE one word.
func appendFolded(to []byte, word string) []byte {
	for _, r := range word {
		switch {
		case r >= utf8.RuneSelf:
			to = utf8.AppendRune(to, unicode.ToLower(r))
		case 'A' <= r && r <= 'Z':
			to = append(to, byte(r-'A'+'a'))
		case r != '-' && r != '_':
			to = append(to, byte(r))
		}
	}
	return to
}

func fold(word string) string { return string(appendFolded(make([]byte, 0, maxWord), word)) }

// Says reports whether the user's text, or that of one of the libraries, has this word.
func (x *Index) Says(word string, libraries ...*program.Unit) bool {
	folded := appendFolded(make([]byte, 0, maxWord), word)
	for _, unit := range libraries {
		if unit != nil && x.libraries[unit.ID].has(folded) {
			return true
		}
	}
	return x.user.has(folded)
}

var accessorPrefixes = [...]string{"get", "set", "is", "add", "create"}

// Property is the name of an accessor without its verb, and whether it has one.
func Property(method string) (string, bool) {
	for _, prefix := range accessorPrefixes {
		if rest, ok := strings.CutPrefix(method, prefix); ok && rest != "" && !unicode.IsLower(rune(rest[0])) {
			return rest, true
		}
	}
	return method, false
}

// SelectsMember reports whether the text names a member, as it is or as a property.
func (x *Index) SelectsMember(name string, libraries ...*program.Unit) bool {
	property, isAccessor := Property(name)
	return x.Says(name, libraries...) || isAccessor && x.Says(property, libraries...)
}

// SelectsClass reports whether a word of the user's is a class's simple name, or that name without its last word:
// "line-length" selects LineLengthCheck. A shorter start counts only as written, as Min does for MinValidatorForLong.
func (x *Index) SelectsClass(simpleName string) bool {
	missing := 0
	for i := len(simpleName); i >= minSelectingWord; i-- {
		if !startsWord(simpleName, i) {
			continue
		}
		if x.user.has([]byte(simpleName[:i])) || missing <= 1 && x.Says(simpleName[:i]) {
			return true
		}
		missing++
	}
	return false
}

// startsWord reports whether a word of a camel-case name starts at i, as Layout does in JSONLayout.
func startsWord(name string, i int) bool {
	lower := func(at int) bool { return at < len(name) && unicode.IsLower(rune(name[at])) }
	return i == len(name) || !lower(i) && (!unicode.IsUpper(rune(name[i-1])) || lower(i+1))
}

// Tokens yields the runs of text that could be the name of a class or the path of a resource, each once, with the
// line where it first stands, counted from 1.
func Tokens(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		number, seen := 0, map[string]bool{}
		for line := range strings.Lines(text) {
			number++
			for token := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isWordPart(r) && !strings.ContainsRune("_$./-+", r) }) {
				if token = strings.TrimRight(token, ".-+"); token == "" || len(token) > maxToken || seen[token] {
					continue
				}
				if seen[token] = true; !yield(token, number) {
					return
				}
			}
		}
	}
}
