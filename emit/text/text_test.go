package text

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`plain "ü" \ 日本 �`: `plain "ü" \ 日本 �`, "a\x1b[2Jb\r\n": `a\x1b[2Jb\r\n`, "\u202e\u009b\u2028": `\u202e\u009b\u2028`, "\xff": `\xff`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestColourWrapsEscapedText(t *testing.T) {
	var out strings.Builder
	Printer{W: &out, Color: true}.Error(errors.New("a\x1b.jar\n::error::forged ##[error]"))
	if want := "\x1b[31mreachgen:\x1b[0m a\\x1b.jar\n  \\u003a:error::forged #\\u0023[error]\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func TestSites(t *testing.T) {
	at := evidence.Location{Root: "app.jar", Class: "a.B", Method: "lo\nad", File: "a/B.java", Line: 7}
	lost := &evidence.Step{File: "a/C.java", Line: 3, Text: "is read from a socket"}
	sites := []evidence.Site{
		{Location: at, Call: "forName", Status: evidence.Open, Own: true, Lost: lost, Fix: "rules:\n  - site: x\n"},
		{Location: at, Call: "getMethod", Status: evidence.Open, Own: true, Fix: "rules:\n  - site: x\n"},
		{Location: at, Call: "defineClass", Status: evidence.Unsupported, Own: true, Fix: "Generate the class at build time."},
		{Location: at, Call: "getField", Status: evidence.Proven, Own: true},
		{Root: "a.jar", Class: "x.Y", Call: "loadClass", Status: evidence.Open},
		{Root: "z.jar", Status: evidence.Open},
		{Root: "z.jar", Status: evidence.Unsupported},
	}
	const want = `
a/B.java:7: open: forName in B.lo\nad
  value lost at a/C.java:3: is read from a socket
a/B.java:7: open: getMethod in B.lo\nad
  To close this, name what is needed in reachgen.yaml:
    rules:
      - site: x

a/B.java:7: unsupported: defineClass in B.lo\nad
  This cannot work in a native image:
    Generate the class at build time.

In dependencies (--verbose shows each site):
  z.jar: 1 open, 1 unsupported
  a.jar: 1 open
`
	var folded, unfolded strings.Builder
	Printer{W: &folded}.Sites(sites)
	if folded.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &folded, want)
	}
	Printer{W: &unfolded, Verbose: true}.Sites(sites)
	if !strings.Contains(unfolded.String(), "x.Y: open: loadClass (a.jar)\n") {
		t.Errorf("a dependency's site is not unfolded:\n%s", &unfolded)
	}
}

func TestImageClassPath(t *testing.T) {
	for _, test := range []struct{ path, nested, elements, archives string }{
		{"d/app.jar", "", "out d/app.jar", ""},
		{"app.jar", "!/BOOT-INF/lib/a.jar", "out app-unpacked app-unpacked/BOOT-INF/classes app-unpacked/BOOT-INF/lib/*", "app.jar"},
		{"app", "/BOOT-INF/lib/a.jar", "out app app/BOOT-INF/classes app/BOOT-INF/lib/*", ""},
		{"app.war", "!/WEB-INF/lib/a.jar", "out app-unpacked/WEB-INF/classes app-unpacked/WEB-INF/lib/*", "app.war"},
		{"app.ear", "!/w.war!/WEB-INF/lib/a.jar", "out w-unpacked/WEB-INF/classes w-unpacked/WEB-INF/lib/*", "app.ear app-unpacked/w.war"},
	} {
		roots := []scanner.Root{{Name: filepath.Base(test.path), Path: test.path}}
		if test.nested != "" {
			roots = append(roots, scanner.Root{Name: roots[0].Name + test.nested, Path: test.path, Nested: true})
		}
		elements, archives := imageClassPath(roots, "out")
		join := func(paths []string) string { return filepath.ToSlash(strings.Join(paths, " ")) }
		if join(elements) != test.elements || join(archives) != test.archives {
			t.Errorf("%s%s: got %q after unpacking %q", test.path, test.nested, elements, archives)
		}
	}
}

func TestNextStepsQuotesNames(t *testing.T) {
	var out strings.Builder
	Printer{W: &out}.NextSteps(&scanner.Result{MainClass: "a.B$C'", Roots: []scanner.Root{{Path: "my app.jar"}}}, ".")
	if want := "native-image -cp '." + string(os.PathListSeparator) + `my app.jar' 'a.B$C'\'''` + "\n"; !strings.HasSuffix(out.String(), want) {
		t.Errorf("got %q, want it to end in %q", &out, want)
	}
}

func TestNextStepsTakesNoOptionFromAManifest(t *testing.T) {
	for _, main := range []string{"", "--features=a.B", "@options"} {
		var out strings.Builder
		Printer{W: &out}.NextSteps(&scanner.Result{MainClass: main}, ".")
		if !strings.HasSuffix(out.String(), " YOUR_MAIN_CLASS\n") {
			t.Errorf("%q gives %q", main, &out)
		}
	}
}

// FuzzLinesStayText reads a note and a diff as a terminal and a CI runner would.
func FuzzLinesStayText(f *testing.F) {
	f.Add("\x1b[2J\r\n ::error::x ###[group]\u202e\xff")
	f.Fuzz(func(t *testing.T, text string) {
		var out strings.Builder
		Printer{W: &out}.Notes([]string{text})
		if strings.Count(out.String(), "\n") != 2 {
			t.Errorf("the note is not one line: %q", &out)
		}
		Printer{W: &out}.Diff(text)
		for line := range strings.SplitSeq(out.String(), "\n") {
			if !utf8.ValidString(line) || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) ||
				strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") || strings.Contains(line, "##vso[") {
				t.Errorf("the line %q is more than text", line)
			}
		}
	})
}

func TestProgressShowsOnlyInLongScans(t *testing.T) {
	for duration, want := range map[time.Duration]string{
		progressDelay / 2:                  "",
		progressDelay + progressInterval/2: eraseLine + "Scanning: 5 classes read, 1.0s" + eraseLine,
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			progress := StartProgress(&out)
			progress.Update(5)
			time.Sleep(duration)
			progress.Stop()
			if out.String() != want {
				t.Errorf("after %v: got %q, want %q", duration, &out, want)
			}
		})
	}
}
