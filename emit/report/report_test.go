package report

import (
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

var update = flag.Bool("update", false, "rewrite the snapshots")

func TestSnapshots(t *testing.T) {
	o := Options{Version: "1.2.3"}
	// The style and the script have no business in a snapshot of the markup.
	assets := strings.NewReplacer(withLF(pageStyle), "", withLF(pageScript), "")
	page := regexp.MustCompile(`sha256-[^;]*;`).ReplaceAllString(assets.Replace(render(t, HTML, shop(), o)), "")
	snapshots := map[string]string{
		"shop.txt":         render(t, Text, shop(), o),
		"shop-verbose.txt": render(t, Text, shop(), Options{Verbose: true}),
		"shop-github.txt":  render(t, GitHub, shop(), o),
		"shop.json":        render(t, JSON, shop(), o),
		"shop.sarif":       render(t, SARIF, shop(), o),
		"shop.html":        page,
		"passed.txt":       render(t, Text, &finding.Report{Classes: 1}, o),
	}
	for name, got := range snapshots {
		file := filepath.Join("testdata", name)
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if diff := udiff.Unified("want", "got", withLF(string(want)), got); diff != "" {
			t.Errorf("%s: if the change is right, run go test ./emit/report -update\n%s", name, diff)
		}
	}
	if files, _ := os.ReadDir("testdata"); len(files) != len(snapshots) {
		t.Errorf("testdata has %d files for %d snapshots", len(files), len(snapshots))
	}
}

func TestParseFormat(t *testing.T) {
	for _, name := range Formats() {
		if format, err := ParseFormat(name); err != nil || string(format) != name {
			t.Errorf("ParseFormat(%q) = %q, %v", name, format, err)
		}
	}
	if _, err := ParseFormat("xml"); err == nil || !strings.Contains(err.Error(), `"xml"; use one of text, json`) {
		t.Errorf("got %v", err)
	}
}

func TestWriteErrorIsReturned(t *testing.T) {
	_, closed := io.Pipe()
	_ = closed.Close()
	for _, name := range Formats() {
		if err := Write(closed, Format(name), shop(), Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestLongTextIsCutButNamesEveryFinding(t *testing.T) {
	r := large(30 * fieldsPerModel)
	r.Findings[0].Snippet = strings.Repeat("pasted\n", 100)
	short, full := render(t, Text, r, Options{}), render(t, Text, r, Options{Verbose: true})
	for part, want := range map[string][2]int{
		"is not registered": {30, 30}, "why:": {20, 30}, "is passed on": {20 * 6, 30 * 10}, "and 4 more steps": {20, 0},
		"Model.java:10:": {20, 30}, "pasted": {0, 100}, "the 100 lines": {1, 0},
	} {
		if got := [2]int{strings.Count(short, part), strings.Count(full, part)}; got != want {
			t.Errorf("%q is printed %v times without and with Verbose, want %v", part, got, want)
		}
	}
}

func TestOnlyTextHasColour(t *testing.T) {
	for _, name := range Formats() {
		if coloured := strings.Contains(render(t, Format(name), shop(), Options{Color: true}), "\x1b["); coloured != (name == "text") {
			t.Errorf("%s: coloured is %v", name, coloured)
		}
	}
}

// FuzzNamesStayText reads each format as a terminal and a CI runner would.
func FuzzNamesStayText(f *testing.F) {
	for _, name := range hostileNames() {
		f.Add(name)
	}
	ours := regexp.MustCompile(`^::error title=reachgen missing-reflection(,file=[^,:]*,line=1)?::`)
	f.Fuzz(func(t *testing.T, name string) {
		for _, format := range Formats() {
			out := render(t, Format(format), named(name), Options{Verbose: true})
			if !utf8.ValidString(out) || strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
				t.Errorf("%s has a control character: %q", format, out)
			}
			commands := 0
			for line := range strings.Lines(out) {
				switch {
				case strings.Contains(line, "##[") || strings.Contains(line, "##vso["):
					t.Errorf("%s has a command in %q", format, line)
				case format == "github" && ours.MatchString(line):
					commands++
				case strings.HasPrefix(strings.TrimSpace(line), "::"):
					t.Errorf("%s has the command %q", format, line)
				}
			}
			if format == "github" && commands != 2 {
				t.Errorf("got %d annotations for 2 findings:\n%s", commands, out)
			}
		}
	})
}

func TestNamesAddNoMarkup(t *testing.T) {
	tags := func(name string) string {
		page := render(t, HTML, named(name), Options{})
		return regexp.MustCompile(`[^<>]+`).ReplaceAllString(page, "")
	}
	for _, name := range hostileNames() {
		if tags(name) != tags("plain") {
			t.Errorf("%q changes the markup", name)
		}
	}
}

func TestAnnotationEscapes(t *testing.T) {
	r := &finding.Report{Findings: []finding.Finding{{
		ID: finding.TestClass, Message: "100%0A, a::b", Fix: "x\ny", Location: finding.Location{Path: "a,b/c:d%.java"},
	}}}
	const want = `::notice title=reachgen test-class,file=a%2Cb/c%3Ad%25.java::a,b/c:d%25.java: 100%250A, a::b%0A  fix: x\ny`
	if got, _, _ := strings.Cut(render(t, GitHub, r, Options{}), "\n"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPathsStartAtTheTopOfTheCheckout(t *testing.T) {
	top := t.TempDir()
	if err := os.Mkdir(filepath.Join(top, ".git"), 0o755); err != nil {
		t.Fatal(err)
	}
	o := Options{Dir: filepath.Join(top, "shop")}
	for path, want := range map[string]string{
		"src/A.java": "shop/src/A.java", "../core/B.java": "core/B.java", filepath.ToSlash(top) + "/core/C.java": "core/C.java", "../../D.java": "",
	} {
		r := &finding.Report{Findings: []finding.Finding{{ID: finding.TestClass, Location: finding.Location{Path: path}}}}
		annotation, uri := ",file="+want+"::", `"uri": "`+want+`"`
		if want == "" {
			annotation, uri = "test-class::", `"uri": "file:///`
		}
		if got := render(t, GitHub, r, o); !strings.Contains(got, annotation) {
			t.Errorf("%s: no %s in %s", path, annotation, text.Escape(got))
		}
		if !strings.Contains(render(t, SARIF, r, o), uri) {
			t.Errorf("%s: no %s in SARIF", path, uri)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	r := large(20_000)
	for _, name := range Formats() {
		b.Run(name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(render(b, Format(name), r, Options{}))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}

// A long report is written in parts, and no cut between them may hide a command or half a character from the escapes.
func TestLongReportsAreEscapedThroughout(t *testing.T) {
	r := large(30 * fieldsPerModel)
	for i := range r.Findings {
		r.Findings[i].Message = strings.Repeat("##[\u202e", 1000+i)
	}
	for _, format := range []Format{JSON, SARIF, HTML} {
		out := render(t, format, r, Options{})
		if len(out) < 3*filterChunk || strings.Contains(out, "##[") || strings.Contains(out, "\u202e") {
			t.Errorf("%s has %d bytes, of which some are not escaped", format, len(out))
		}
		if want := 30*1000 + 29*30/2; strings.Count(out, `u202e`) != want {
			t.Errorf("%s has %d of the %d characters", format, strings.Count(out, `u202e`), want)
		}
	}
}
