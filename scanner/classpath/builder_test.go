package classpath

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const script = "#!/bin/sh\nexec java -jar \"$0\" \"$@\"\n"

// zipper writes archives field by field, including forms that archive/zip will not write.
type zipper struct {
	deflate, zip64, descriptors bool
	prefix, comment, localExtra string       // offsets count the prefix
	tamper                      func(*entry) // changes what the directory says
}

var deflater = sync.OnceValue(func() *flate.Writer {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression)
	return w
})

// build takes names and contents in turn.
func (z zipper) build(files ...string) string {
	out, central := []byte(z.prefix), []byte(nil)
	for i := 0; i < len(files); i += 2 {
		data := []byte(files[i+1])
		e := entry{name: files[i], size: int64(len(data)), crc: crc32.ChecksumIEEE(data), offset: int64(len(out))}
		if z.deflate {
			var packed bytes.Buffer
			deflater().Reset(&packed)
			_, _ = deflater().Write(data)
			_ = deflater().Close()
			e.method, data = methodDeflate, packed.Bytes()
		}
		e.packed = int64(len(data))
		flags, sizes, descriptor := uint16(0), record(e.crc, uint32(e.packed), uint32(e.size)), []byte(nil)
		if z.descriptors {
			flags, sizes, descriptor = 8, make([]byte, 12), sizes
		}
		out = append(out, record(localSignature, uint16(20), flags, e.method, uint32(0), sizes,
			uint16(len(e.name)), uint16(len(z.localExtra)), e.name, z.localExtra, data, descriptor)...)
		if z.tamper != nil {
			z.tamper(&e)
		}
		var extra []byte
		if z.zip64 {
			extra = record(uint16(0xcafe), uint16(0), uint16(zip64ExtraID), uint16(24), e.size, e.packed, e.offset)
			e.size, e.packed, e.offset = math.MaxUint32, math.MaxUint32, math.MaxUint32
		}
		central = append(central, record(centralSignature, uint32(0), flags, e.method, uint32(0), e.crc, uint32(e.packed), uint32(e.size),
			uint16(len(e.name)), uint16(len(extra)), make([]byte, 10), uint32(e.offset), e.name, extra)...)
	}
	count, start, size := int64(len(files)/2), int64(len(out)), int64(len(central))
	out = append(out, central...)
	if z.zip64 {
		out = append(out, record(end64Signature, int64(44), make([]byte, 12), count, count, size, start,
			locatorSignature, uint32(0), start+size, uint32(1))...)
		start, size = math.MaxUint32, math.MaxUint32
	}
	return string(append(out, record(endSignature, uint32(0), uint16(count), uint16(count), uint32(size), uint32(start),
		uint16(len(z.comment)), z.comment)...))
}

func record(fields ...any) (out []byte) {
	for _, field := range fields {
		if text, ok := field.(string); ok {
			field = []byte(text)
		}
		var err error
		if out, err = binary.Append(out, binary.LittleEndian, field); err != nil {
			panic(err)
		}
	}
	return out
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func jar(files ...string) string      { return zipper{}.build(files...) }
func deflated(files ...string) string { return zipper{deflate: true}.build(files...) }

// workIn moves to a new folder that holds the given names and contents.
func workIn(t testing.TB, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		must(t, os.MkdirAll(filepath.Dir(files[i]), 0o755))
		must(t, os.WriteFile(files[i], []byte(files[i+1]), 0o644))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, o Options) *Path {
	t.Helper()
	p, err := Open(t.Context(), o)
	must(t, err)
	t.Cleanup(func() { must(t, p.Close()) })
	return p
}

func inputs(paths ...string) Options    { return Options{Inputs: paths} }
func classPath(lists ...string) Options { return Options{ClassPath: lists} }

// listing renders a path as "root[name=contents ...]", with * after an input. It leaves manifests out.
func listing(p *Path) (string, error) {
	var roots []string
	var reader Reader
	for _, root := range p.Roots {
		var files []string
		for i := range root.Files {
			f := &root.Files[i]
			data, err := reader.Read(f)
			if err != nil {
				return "", err
			}
			if !strings.EqualFold(f.Name, manifestName) && f.Name != earDescriptorName {
				files = append(files, f.Name+"="+string(data))
			}
		}
		name := root.Name
		if root.Input {
			name += "*"
		}
		roots = append(roots, name+"["+strings.Join(files, " ")+"]")
	}
	return strings.Join(roots, " "), nil
}

// expect checks the listing, and that each note contains the text given for it.
func expect(t *testing.T, o Options, want string, notes ...string) {
	t.Helper()
	for _, o.Workers = range []int{1, 4} {
		p := open(t, o)
		got, err := listing(p)
		must(t, err)
		if got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
		if len(p.Notes) != len(notes) {
			t.Fatalf("got notes %q, want %q", p.Notes, notes)
		}
		for i, note := range notes {
			if !strings.Contains(filepath.ToSlash(p.Notes[i]), note) {
				t.Errorf("got note %q, want %q", p.Notes[i], note)
			}
		}
	}
}

// expectError checks that opening and reading everything fails with all the words.
func expectError(t *testing.T, o Options, words ...string) {
	t.Helper()
	p, err := Open(t.Context(), o)
	if err == nil {
		_, err = listing(p)
		must(t, p.Close())
	}
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got error %v, want %q", err, word)
		}
	}
}
