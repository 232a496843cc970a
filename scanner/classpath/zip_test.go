package classpath

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"testing"
)

func TestOddArchivesReadLikeCleanOnes(t *testing.T) {
	files := []string{"r.txt", "text", "p/", "", "p/A.class", "a"}
	with := func(more ...string) string { return jar(slices.Concat(files, more)...) }
	for name, data := range map[string]string{
		"stored":                  jar(files...),
		"deflated":                deflated(files...),
		"script":                  script + jar(files...),
		"script counted":          zipper{prefix: script}.build(files...),
		"zip64":                   zipper{zip64: true}.build(files...),
		"zip64 script":            script + zipper{zip64: true}.build(files...),
		"zip64 script counted":    zipper{zip64: true, prefix: script}.build(files...),
		"wrapped count":           jar(append(slices.Repeat([]string{"d/", ""}, 1<<16), files...)...),
		"descriptors":             zipper{descriptors: true, deflate: true}.build(files...),
		"long local extra":        zipper{localExtra: strings.Repeat("x", 3000)}.build(files...),
		"longest comment":         zipper{comment: strings.Repeat("x", 65535)}.build(files...),
		"signature in comment":    zipper{comment: endSignature + strings.Repeat("x", 40)}.build(files...),
		"signature, then padding": jar(files...) + endSignature + strings.Repeat("\x00", 3000),
		"last duplicate wins":     jar(append([]string{"p/A.class", "wrong"}, files...)...),
		"stray names":             with(`p\A.class`, "wrong", "/p/A.class", "wrong", "./p/A.class", "wrong", "../x", "wrong"),
		"macOS":                   with("p/._A.class", "wrong", "__MACOSX/p/x", "wrong"),
		"jmod":                    jmodSignature + jar("classes/p/A.class", "a", "classes/r.txt", "text", "bin/tool", "wrong"),
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, "a.jar", data)
			expect(t, inputs("a.jar"), "a.jar*[p/A.class=a r.txt=text]")
		})
	}
}

func TestDamageIsNamed(t *testing.T) {
	text := strings.Repeat("class ", 100)
	whole := jar("A.class", text, "B.class", text)
	tampered := func(change func(*entry)) string {
		return zipper{deflate: true, zip64: true, tamper: change}.build("A.class", text)
	}
	cutBoot, _, _ := strings.Cut(jar("BOOT-INF/lib/x.jar", whole, "cut", ""), "cut")
	nested := whole
	for range 50 {
		nested = jar("BOOT-INF/lib/x.jar", nested)
	}
	for name, c := range map[string][2]string{
		"empty":            {"", "empty"},
		"html":             {"\n<!DOCTYPE html><html>", "HTML page"},
		"truncated":        {whole[:len(whole)/2], "truncated"},
		"cut after a jar":  {cutBoot, "truncated"},
		"same with script": {script + cutBoot, "truncated"},
		"directory":        {strings.Replace(whole, "A.class"+centralSignature, "A.classXXXX", 1), "damaged at entry 2"},
		"checksum":         {strings.Replace(whole, "class class", "class glass", 1), "A.class: damaged: its CRC"},
		"zero checksum":    {tampered(func(e *entry) { e.crc = 0 }), "CRC"},
		"huge":             {tampered(func(e *entry) { e.size = 1 << 62 }), "A.class: the file is too large"},
		"impossible ratio": {tampered(func(e *entry) { e.size = 10 * mib }), "cannot inflate"},
		"longer":           {tampered(func(e *entry) { e.size-- }), "inflates past"},
		"shorter":          {tampered(func(e *entry) { e.size++ }), "does not inflate"},
		"outside":          {tampered(func(e *entry) { e.offset = -1 }), "outside the file"},
		"overlap":          {zipper{tamper: func(e *entry) { e.offset, e.packed = 0, 1000 }}.build("A", text, "B", text), "overlap"},
		"header":           {strings.Replace(whole, localSignature, "XXXX", 1), "no valid zip entry header"},
		"inner jar":        {jar("BOOT-INF/lib/x.jar", ""), "a.jar!/BOOT-INF/lib/x.jar: not a jar"},
		"inner jar huge":   {zipper{deflate: true, tamper: func(e *entry) { e.size = 1 << 30 }}.build("WEB-INF/lib/x.jar", whole), "limit of 768 MiB"},
		"nesting":          {nested, "nested too deep"},
		"control codes":    {zipper{tamper: func(e *entry) { e.crc++ }}.build("\x1b[2J\n", "x"), `\x1b[2J\n`},
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, "a.jar", c[0], "ok.jar", whole)
			expectError(t, Options{Inputs: []string{"ok.jar"}, ClassPath: []string{"a.jar"}}, "a.jar", c[1])
		})
	}
}

func TestZipBombs(t *testing.T) {
	half := strings.Repeat("\x00", maxSwollen/2+1)
	for _, name := range []string{"p/A%d.class", "META-INF/services/%d", "WEB-INF/lib/%d.jar"} {
		inner := jar("r", half)
		workIn(t, "a.jar", deflated(fmt.Sprintf(name, 1), inner, fmt.Sprintf(name, 2), inner))
		expectError(t, classPath("a.jar"), "a.jar: it looks like a zip bomb", fmt.Sprintf(name, 2))
	}
	workIn(t, "a.jar", deflated("blank1.img", half, "blank2.img", half, "A.class", half))
	if p := open(t, classPath("a.jar")); p.Len() != 3 {
		t.Errorf("a sound jar has %d files", p.Len())
	}
}

func TestJarsThatTheJVMDropsAreNoted(t *testing.T) {
	workIn(t, "name.jar", jar("caf\xe9", "x", "A.class", "a"), "stray.jar", jar(`p\A.class`, "x"),
		"method.jar", zipper{tamper: func(e *entry) { e.method = 9 }}.build("B.class", "b"))
	expect(t, Options{Inputs: []string{"name.jar"}, ClassPath: []string{"method.jar:stray.jar"}}, "name.jar*[A.class=a] stray.jar[]",
		"name.jar: the JVM ignores this whole jar", "method.jar: skipped", "stray.jar: the JVM cannot see")
}

// FuzzArchive checks that any bytes give an error, or sorted files of their stated sizes.
func FuzzArchive(f *testing.F) {
	f.Add([]byte(script + zipper{zip64: true, deflate: true}.build(manifestName, "Multi-Release: true\n", versionsFolder+"9/A.class", "a")))
	f.Add([]byte(jar("BOOT-INF/classes/", "", "BOOT-INF/classes/A.class", "a", "BOOT-INF/lib/x.jar", jar("B.class", "b"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		l := &loader{ctx: t.Context(), seed: maphash.MakeSeed()}
		var u unit
		c, err := l.listArchive("a.jar", zipFile{bytes.NewReader(data), int64(len(data))})
		if err != nil || l.unpack(&u, &Root{container: c}) != nil {
			return
		}
		for _, root := range u.roots {
			for i := range root.Files {
				file := &root.Files[i]
				if root.Find(file.Name) != file {
					t.Fatalf("%s is not found by its name", file)
				}
				if contents, err := file.Bytes(); err == nil && int64(len(contents)) != file.Size {
					t.Fatalf("%s has %d bytes, want %d", file, len(contents), file.Size)
				}
			}
		}
	})
}

// manyJars writes lib/0000.jar and so on. Each class holds its own name, repeated.
func manyJars(t testing.TB, z zipper, jars, classes, repeats int) {
	var files []string
	for i := range jars {
		var entries []string
		for j := range classes {
			name := fmt.Sprintf("org/example/library%d/internal/Class%d.class", i, j*7919%classes)
			entries = append(entries, name, strings.Repeat(name, repeats))
		}
		files = append(files, fmt.Sprintf("lib/%04d.jar", i), z.build(entries...))
	}
	workIn(t, files...)
}

func BenchmarkOpen(b *testing.B) {
	manyJars(b, zipper{}, 160, 375, 1)
	b.ReportAllocs()
	for b.Loop() {
		p, err := Open(b.Context(), classPath("lib/*"))
		must(b, err)
		must(b, p.Close())
	}
}

func BenchmarkRead(b *testing.B) {
	manyJars(b, zipper{deflate: true}, 1, 1000, 100)
	files := open(b, classPath("lib/*")).Roots[0].Files
	var r Reader
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := r.Read(&files[i%len(files)]); err != nil {
			b.Fatal(err)
		}
	}
}
