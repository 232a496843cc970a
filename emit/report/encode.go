package report

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"reachgen/emit/text"
)

// The styles of JSON: as a report, where "<init>" should stay readable, and in the page's script element.
var (
	indented  = jsontext.WithIndent("  ")
	forScript = jsontext.EscapeForHTML(true)
)

// writeJSON writes a value while it is encoded, since a report can be many times the size of its findings. It also
// escapes what JSON allows but a terminal or a CI runner would act on. The value is unchanged.
func writeJSON(w io.Writer, value any, style json.Options) error {
	safe := lineFilter{w: w, filter: func(lines []byte) []byte { return text.Defuse(escapeInvisible(lines), text.UnicodeEscape) }}
	if err := json.MarshalWrite(&safe, value, style, jsontext.AllowInvalidUTF8(true)); err != nil {
		return err
	}
	if _, err := safe.Write([]byte("\n")); err != nil {
		return err
	}
	return safe.flush()
}

// escapeInvisible spells each character that is not graphic by its code. JSON has such characters only in strings.
func escapeInvisible(encoded []byte) []byte {
	var safe []byte
	done := 0
	for at := 0; at < len(encoded); {
		if encoded[at] <= '~' { // The encoder has seen to those below the space.
			at++
			continue
		}
		r, size := utf8.DecodeRune(encoded[at:])
		if at += size; !unicode.IsGraphic(r) {
			safe, done = append(safe, encoded[done:at-size]...), at
			for _, unit := range utf16.AppendRune(nil, r) {
				safe = fmt.Appendf(safe, text.UnicodeEscape, unit)
			}
		}
	}
	if safe == nil {
		return encoded
	}
	return append(safe, encoded[done:]...)
}

// filterChunk is how much a [lineFilter] collects before it writes.
const filterChunk = 64 << 10

// lineFilter passes text on through a filter that must see whole lines.
type lineFilter struct {
	w       io.Writer
	filter  func(lines []byte) []byte
	pending []byte
}

func (f *lineFilter) Write(p []byte) (int, error) {
	rest := p
	if len(f.pending)+len(p) >= filterChunk {
		if end := bytes.LastIndexByte(p, '\n') + 1; end > 0 {
			f.pending, rest = append(f.pending, p[:end]...), p[end:]
			if err := f.flush(); err != nil {
				return 0, err
			}
		}
	}
	f.pending = append(f.pending, rest...)
	return len(p), nil
}

func (f *lineFilter) flush() error {
	_, err := f.w.Write(f.filter(f.pending))
	f.pending = f.pending[:0]
	return err
}

// list is a JSON array whose elements are made one by one as it is written.
type list[T any] struct {
	length  int
	element func(i int) T
}

// listOf maps a slice to a list.
func listOf[From, To any](from []From, f func(*From) To) list[To] {
	return list[To]{len(from), func(i int) To { return f(&from[i]) }}
}

// MarshalJSONTo implements [json.MarshalerTo].
func (l list[T]) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if err := encoder.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	var element T
	for i := range l.length {
		element = l.element(i)
		if err := json.MarshalEncode(encoder, &element); err != nil {
			return err
		}
	}
	return encoder.WriteToken(jsontext.EndArray)
}
