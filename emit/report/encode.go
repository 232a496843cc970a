package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"reachgen/emit/text"
)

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
			safe = fmt.Appendf(safe, text.UnicodeEscape, unit)
		}
	}
	return text.Defuse(safe, text.UnicodeEscape), nil
}
