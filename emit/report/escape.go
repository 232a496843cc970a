package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Ways to spell a character by its code. The first also holds in the JSON and YAML strings of a snippet.
const (
	unicodeEscape = `\u%04x`
	htmlEscape    = `&#%d;`
)

// defuse respells, with the given escape, one character of whatever a CI runner would take for a command. GitHub's
// obeys "::" after any indent and "##[" anywhere in a line, and Azure's obeys "##vso[".
func defuse(output []byte, escape string) []byte {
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

const jsonIndent = "  "

// encodeJSON also escapes what JSON allows but a terminal or a CI runner would act on. The value is unchanged.
func encodeJSON(value any, indent string) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", indent)
	// Without an indent the text is for the page's script element. Elsewhere, "<init>" should stay readable.
	encoder.SetEscapeHTML(indent == "")
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	safe := make([]byte, 0, encoded.Len())
	for _, r := range encoded.String() {
		if r == '\n' || unicode.IsGraphic(r) {
			safe = utf8.AppendRune(safe, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			safe = fmt.Appendf(safe, unicodeEscape, unit)
		}
	}
	return defuse(safe, unicodeEscape), nil
}
