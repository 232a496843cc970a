package classpath

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
)

func symlink(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
}

func TestFirstCopyWins(t *testing.T) {
	workIn(t, "z.jar", jar("p/A.class", "z", "p/A", "resource", "q/r", ""), "a.jar", jar("BOOT-INF/classes/p/A.class", "a"))
	p := open(t, classPath("z.jar:a.jar"))
	first, second := p.Roots[0].Find("p/A.class"), p.Roots[1].Find("p/A.class")
	if p.FindClass("p/A") != first || p.Find("p/A.class") != first || !slices.Equal(p.FindAll("p/A.class"), []*File{first, second}) {
		t.Error("the copies are not found in order")
	}
	if first.Shadowed || !second.Shadowed || first.ID != 1 || second.ID != 3 || p.Len() != 4 {
		t.Errorf("got %+v and %+v among %d", *first, *second, p.Len())
	}
	if p.Find("p/A").Size != 8 || p.Find("p/") != nil || p.FindClass("q/r") != nil || len(p.Roots[0].Under("p/")) != 2 || len(p.Roots[0].Under("z")) != 0 {
		t.Error("a similar name is confused with p/A.class")
	}
	if second.String() != "a.jar!/BOOT-INF/classes/p/A.class" || second.RawName() != "BOOT-INF/classes/p/A.class" {
		t.Errorf("got %s and %s", second, second.RawName())
	}
	if n := testing.AllocsPerRun(10, func() { p.FindClass("a/name/too/long/for/a/buffer/on/the/stack/A") }); n != 0 {
		t.Errorf("FindClass allocates %v times", n)
	}
}

func TestSpellings(t *testing.T) {
	const both = "B.JAR*[B.class=] a.jar*[A.class=]"
	workIn(t, "x [1]/a.jar", jar("A.class", ""), "x [1]/B.JAR", jar("B.class", ""), "x [1]/c.zip", jar(), "x [1]/sub/a.jar", jar(),
		"x.pom", "<project/>", "a;b!+%20", jar(), "no-path", "-Xmx1g",
		"options", "# c\r\n-cp wrong -Xmx1g --class-path \"x [1]/B.JAR:\\\r\n   x [1]/a.jar\" Main",
		"bare", byteOrderMark+"x [1]/B.JAR\r\nx [1]/a.jar", "utf16", utf16("x [1]/B.JAR \t\r\n\r\nx [1]/a.jar\r\n"), "unmarked", "a\x00",
		"quotes", "-cp “x [1]/a.jar”", "dash", "–cp a.jar")
	for _, text := range []string{"x [1]/*", "x [1]/B.JAR;x [1]/a.jar", "@options", "@bare", "@utf16"} {
		expect(t, classPath(text, ""), both)
		expect(t, inputs(text), both)
	}
	expect(t, inputs("a;b!+%20"), "a;b!+%20*[]")
	expect(t, Options{Inputs: []string{"x [1]/a.jar"}, ClassPath: []string{"gone.jar:x.pom:gone/*:x [1]/a.jar:x [1]/sub/a.jar:./x [1]/sub/a.jar"}},
		"x [1]/a.jar*[A.class=] sub/a.jar[]", "gone/*: it matches no jar", "gone.jar: skipped", "x.pom: skipped", "more than once")
	for text, cause := range map[string]string{
		"gone.jar": "", "gone/*": "no jar", "x.pom": "not a jar", "@gone": "", "@no-path": "no -cp",
		"@unmarked": "UTF-16", "@quotes": "typographic quote", "@dash": "typographic dash",
	} {
		expectError(t, inputs(text), text, cause)
	}
	expectError(t, classPath("gone.jar"), "no jar or folder", "gone.jar")
}

func TestCountsPastTheLimits(t *testing.T) {
	workIn(t, "a.jar", jar("A.class", ""), "paths", strings.Repeat("a.jar:", maxElements+5), "words", strings.Repeat("a ", maxArguments+5),
		"refs.jar", jar(manifestName, "Class-Path: "+strings.Repeat("a ", maxReferences+5)+"\n"), "pom.xml", strings.Repeat("<a>", maxXMLTags+1))
	expectError(t, classPath("@paths"), "@paths", "more than 100000 jars")
	expectError(t, classPath("@words"), "@words", "more than 1000000 words")
	expectError(t, classPath("refs.jar"), "refs.jar", "more than 500000 files")
	if _, err := open(t, inputs("a.jar")).Identify("", ""); err == nil || !strings.Contains(err.Error(), "pom.xml: it has more than 1000000 tags") {
		t.Errorf("got %v", err)
	}
}

func TestSplitListKeepsDrives(t *testing.T) {
	got := splitList(`C:\a.jar;d:/b.jar:e:/c.jar::x:y`, func(path string) bool { return path == "e" })
	if want := []string{`C:\a.jar`, "d:/b.jar", "e", "/c.jar", "", "x", "y"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzSpelling checks that splitting loses nothing, and that quoting survives an argument file.
func FuzzSpelling(f *testing.F) {
	f.Add("-cp 'C:\\a b;c:\\\n d' # e")
	f.Fuzz(func(t *testing.T, text string) {
		if got := strings.Join(splitList(text, func(string) bool { return false }), ":"); got != strings.ReplaceAll(text, ";", ":") {
			t.Fatalf("the parts join to %q", got)
		}
		if _, err := parseArgfile([]byte(text)); err != nil {
			return
		}
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(text)
		if got, err := parseArgfile([]byte(`-cp "` + quoted + `"`)); err != nil || !slices.Equal(got, []string{text}) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestManifestClassPath(t *testing.T) {
	workIn(t, "real/app.jar", jar("A.class", "", manifestName, "Class-Path: gone.jar my%20lib/a+b.jar res/ other mailto:x\n"),
		"real/my lib/a+b.jar", jar(manifestName, "Class-Path: ../app.jar optional.jar\n"), "real/res/r", "1", "real/other/r", "wrong",
		"last.jar", jar("L.class", ""), "pathing.jar", jar(manifestName, "Class-Path: file:last.jar\n"))
	expect(t, inputs("pathing.jar"), "pathing.jar*[] last.jar*[L.class=]")
	symlink(t, "real/app.jar", "link.jar")
	expect(t, inputs("link.jar", "last.jar"), "link.jar*[A.class=] a+b.jar[] res[r=1] last.jar*[L.class=]", "real/gone.jar, which does not exist")
}

func TestFoldersFollowLinks(t *testing.T) {
	workIn(t, "real/p/A.class", "a", "elsewhere/B.class", "b")
	for name, target := range map[string]string{"root": "real", "real/p/loop": "..", "real/self": "self", "real/gone": "absent", "real/q": "../elsewhere"} {
		symlink(t, target, name)
	}
	expect(t, inputs("root"), "root*[p/A.class=a q/B.class=b]")
}

func TestManyJarsShareFewDescriptors(t *testing.T) {
	manyJars(t, zipper{deflate: true}, 2000, 3, 2)
	p := open(t, Options{ClassPath: []string{"lib/*"}, Workers: 4})
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			var r Reader
			for _, root := range p.Roots {
				for i := range root.Files {
					f := &root.Files[i]
					if data, err := r.Read(p.Find(f.Name)); err != nil || string(data) != f.Name+f.Name {
						t.Errorf("%s: got %q, %v", f, data, err)
						return
					}
				}
			}
		})
	}
	group.Wait()
	if n := len(p.descriptors.open); n > maxOpenFiles || p.Len() != 6000 {
		t.Errorf("%d jars are open, and %d files listed", n, p.Len())
	}
	must(t, os.WriteFile("lib/0000.jar", nil, 0o644))
	if _, err := p.Roots[0].Files[0].Bytes(); !errors.Is(err, errChanged) {
		t.Errorf("after a rewrite got %v", err)
	}
	must(t, p.Close())
	if _, err := p.Roots[1].Files[0].Bytes(); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("after Close got %v", err)
	}
}

func TestOpenStopsWhenCancelled(t *testing.T) {
	workIn(t, "a.jar", jar())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, inputs("a.jar")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
