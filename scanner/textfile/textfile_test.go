package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "a": "a", "\ufeff": "", "\ufeffé\r\n": "é\r\n", "caf\xe9": "caf\xe9",
		"\xff\xfea\x00\xe9\x00": "aé", "\xfe\xff\x00a\xd8\x3d\xde\x00": "a😀", "\xff\xfea\x00b": "a\ufffd",
	} {
		if got := string(Decode([]byte(data))); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}

func TestReadFile(t *testing.T) {
	const limit = 1 << 20
	dir := t.TempDir()
	for name, size := range map[string]int{"fits": limit, "large": limit + 1} {
		if err := os.WriteFile(filepath.Join(dir, name), make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if text, err := ReadFile(filepath.Join(dir, "fits"), limit); err != nil || len(text) != limit {
		t.Errorf("got %d bytes and %v", len(text), err)
	}
	for name, cause := range map[string]string{"large": "limit of 1 MiB", "absent": "", ".": ""} {
		path := filepath.Join(dir, name)
		_, err := ReadFile(path, limit)
		if _, ok := errors.AsType[*fs.PathError](err); !ok || strings.Count(err.Error(), path) != 1 || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestLookalike(t *testing.T) {
	for word, want := range map[string]string{
		"": "", "a.B": "", "l’été – 2": "", "\xff": "", "“a.B”": "quote", "–cp": "dash", "a.B\u00a0": "space", "\u200ba": "space",
	} {
		if got := Lookalike(word); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("Lookalike(%q) = %q, want %q", word, got, want)
		}
	}
}
