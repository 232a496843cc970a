package text

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells control characters, invisible formatting characters and invalid UTF-8 as Go would, and leaves all
// else alone.
func Escape(text string) string {
	var b strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			b.WriteString(text[:size])
		} else {
			b.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return b.String()
}

// Ways to spell a character by its code. The first also holds in the JSON and YAML strings of a snippet.
const (
	UnicodeEscape = `\u%04x`
	HTMLEscape    = `&#%d;`
)

// Defuse respells, with the given escape, one character of whatever a CI runner would take for a command. GitHub's
// obeys "::" after any indent and "##[" anywhere in a line, and Azure's obeys "##vso[".
func Defuse(output []byte, escape string) []byte {
	safe := make([]byte, 0, len(output))
	for line := range bytes.Lines(output) {
		if rest := bytes.TrimLeftFunc(line, unicode.IsSpace); bytes.HasPrefix(rest, []byte("::")) {
			safe = fmt.Appendf(append(safe, line[:len(line)-len(rest)]...), escape, ':')
			line = rest[1:]
		}
		safe = append(safe, line...)
	}
	for _, command := range []string{"[", "vso["} {
		safe = bytes.ReplaceAll(safe, []byte("##"+command), []byte("#"+fmt.Sprintf(escape, '#')+command))
	}
	return safe
}
