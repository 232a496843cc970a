package properties

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestParse(t *testing.T) {
	for text, want := range map[string][]Property{
		"":                            nil,
		"a=1\nb:2\rc 3\r\n d \t= 4 ":  {{"a", "1", 1}, {"b", "2", 2}, {"c", "3", 3}, {"d", "4 ", 4}},
		"# x\\\n  ! y\n\nalone":       {{"alone", "", 4}},
		"a = x\\\r\n   y\\\n#z\nb==":  {{"a", "xy#z", 1}, {"b", "=", 4}},
		"a=x\\\\\nb=y\\\n\nc=z\\":     {{"a", `x\`, 1}, {"b", "y", 2}, {"c", "z", 4}},
		`a\=\ b=\t\n\q\ud83d\uDE00`:   {{"a= b", "\t\nq😀", 1}},
		"a=\\u00\\\n  e9\xe9\\ud800":  {{"a", "éé\ufffd", 1}},
		"\xef\xbb\xbfa=1\n=no key\na": {{"ï»¿a", "1", 1}, {"", "no key", 2}, {"a", "", 3}},
	} {
		if got, err := Parse([]byte(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestMalformedEscapeGivesItsLine(t *testing.T) {
	for _, line := range []string{`dir=C:\users`, `a=\u12`, `\u+123=a`} {
		_, err := Parse([]byte("ok=1\n" + line))
		if syntax, ok := errors.AsType[*SyntaxError](err); !ok || syntax.Line != 2 {
			t.Errorf("%s: got %v, want a syntax error on line 2", line, err)
		}
	}
}

func TestTooManyProperties(t *testing.T) {
	if _, err := Parse([]byte(strings.Repeat("a\n", maxProperties+1))); err == nil || !strings.Contains(err.Error(), "more than 1000000") {
		t.Errorf("got %v", err)
	}
}

func TestLookupTakesTheLast(t *testing.T) {
	list := []Property{{"a", "1", 1}, {"a", "2", 2}}
	if p, ok := Lookup(list, "a"); !ok || p.Value != "2" {
		t.Errorf("got %+v, %v", p, ok)
	}
	if p, ok := Lookup(list, "b"); ok {
		t.Errorf("found %+v", p)
	}
}

// FuzzParse checks that whatever parses survives being written and read again.
func FuzzParse(f *testing.F) {
	f.Add([]byte("# c\r\na\\ b : \\u0068el\\\r\n  lo\xe9\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := Parse(data)
		if err != nil {
			return
		}
		var written strings.Builder
		for i, p := range list {
			for _, part := range [][2]string{{p.Key, "="}, {p.Value, "\n"}} {
				for _, unit := range utf16.Encode([]rune(part[0])) {
					fmt.Fprintf(&written, `\u%04x`, unit)
				}
				written.WriteString(part[1])
			}
			list[i].Line = i + 1
		}
		if again, err := Parse([]byte(written.String())); err != nil || !slices.Equal(again, list) {
			t.Fatalf("got %+v, %v; want %+v", again, err, list)
		}
	})
}
