package finding

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/schema"
)

func missing(class string, line int, members ...string) Finding {
	f := Finding{ID: MissingReflection, Severity: Error, Subject: class}
	f.Location.Line = line
	for _, member := range members {
		f.Entries = append(f.Entries, schema.Entry{Kind: schema.Field, Name: class, Member: member})
	}
	return f
}

func parse(t *testing.T, text string) *Baseline {
	t.Helper()
	b, err := ParseBaseline("b.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// saved records findings in b, and returns what is then read from the disk.
func saved(t *testing.T, b *Baseline, findings ...Finding) *Baseline {
	t.Helper()
	b.File = filepath.Join(t.TempDir(), "b.json")
	b.Update(findings)
	if err := b.Write(); err != nil {
		t.Fatal(err)
	}
	b, err := ReadBaseline(b.File)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBaselineAcceptsOnlyWhatItRecorded(t *testing.T) {
	const odd = "a.\"<\xff\n"
	b := saved(t, &Baseline{}, missing("a.Moved", 1, "x", "y"), missing("a.Grown", 2, "x"), missing("a.Fixed", 3), missing(odd, 4, "x"))
	now := []Finding{missing("a.Moved", 40, "x"), missing("a.Grown", 2, "x", "y"), missing("a.New", 3), missing(odd, 4, "x")}
	stale := b.Apply(now)
	for i, fails := range []bool{false, true, true, false} {
		if now[i].Fails() != fails {
			t.Errorf("%s: Fails is %t", now[i].Subject, !fails)
		}
	}
	if len(stale) != 1 || stale[0].Subject != "missing-reflection a.Fixed" || stale[0].Fails() {
		t.Fatalf("stale: %+v", stale)
	}
	text, err := os.ReadFile(b.File)
	if lines := strings.Split(string(text), "\n"); err != nil || !strings.Contains(lines[stale[0].Location.Line+1], "a.Fixed") {
		t.Errorf("line %d of\n%s", stale[0].Location.Line, text)
	}
}

func TestSuppressions(t *testing.T) {
	const text = `{"version": 1, "suppressions": [
		{"id": "missing-reflection", "subject": "a.Legacy$*", "reason": "JVM only"},
		{"id": "missing-jni", "subject": "*", "reason": "gone"}]}`
	inUTF16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, text := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), inUTF16} {
		findings := []Finding{missing("a.Legacy$Part", 1, "x"), missing("aXLegacy$Part", 1)}
		stale := parse(t, text).Apply(findings)
		if a := findings[0].Accepted; a == nil || *a != (Acceptance{Suppressed: true, Reason: "JVM only"}) || findings[1].Accepted != nil {
			t.Errorf("got %+v", findings)
		}
		if len(stale) != 1 || stale[0].Location.Line != 3 {
			t.Errorf("stale: %+v", stale)
		}
		if b := saved(t, parse(t, text), findings...); len(b.Suppressions) != 2 || len(b.Findings) != 1 {
			t.Errorf("an update must keep suppressions, and not record what they match: %+v", b)
		}
	}
}

func TestStarsInSuppressions(t *testing.T) {
	subjects := []string{"a.B", "a.B$C", "a.BB", "aba", "b.B", "a"}
	for pattern, want := range map[string]string{
		"a.B": "a.B", "a.B*": "a.B a.B$C a.BB", "*.B": "a.B b.B", "a*B*": "a.B a.B$C a.BB", "a*a": "aba", "*B*B": "a.BB",
		"**": strings.Join(subjects, " "), "a.": "",
	} {
		findings := []Finding{{ID: MissingJNI, Subject: "a.B"}}
		for _, subject := range subjects {
			findings = append(findings, missing(subject, 1))
		}
		(&Baseline{Suppressions: []Suppression{{ID: MissingReflection, Subject: pattern}}}).Apply(findings)
		var accepted []string
		for _, f := range findings {
			if f.Accepted != nil {
				accepted = append(accepted, f.Subject)
			}
		}
		if got := strings.Join(accepted, " "); got != want {
			t.Errorf("%s accepts %q, want %q", pattern, got, want)
		}
	}
}

func TestBadBaselines(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "b.json:1: unexpected end",
		"{\n\"version\": 1,\n}":        "b.json:3: invalid character",
		"[]":                           "b.json:1: cannot unmarshal",
		`{"version": 2, "later": 1}`:   `"version" is 2`,
		`{"version": 1, "finding": 1}`: `unknown field "finding"`,
		"{\"version\": 1, \"suppressions\": [\n{\"id\": \"open-site\", \"subject\": \"*\", \"reason\": \" \"}]}": `b.json:2: a suppression needs a "reason"`,
		`{"version": 1, "suppressions": [{"id": "open", "subject": "*", "reason": "r"}]}`:                        `"open" is not the ID`,
		`{"version": 1, "findings": [{"id": "open-site"}]}`:                                                      `"subject" is missing`,
		strings.Repeat(" ", maxBaselineSize+1):                                                                   "larger than the limit of 32 MiB",
	} {
		if _, err := ParseBaseline("b.json", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestFingerprintIgnoresAllButIDAndSubject(t *testing.T) {
	a, moved, other := missing("a.B", 1), missing("a.B", 9, "x"), missing("a.C", 1)
	if a.Fingerprint() != moved.Fingerprint() || a.Fingerprint() == other.Fingerprint() {
		t.Errorf("got %s, %s and %s", a.Fingerprint(), moved.Fingerprint(), other.Fingerprint())
	}
}

func TestManual(t *testing.T) {
	data, err := os.ReadFile("../../docs/findings.md")
	if err != nil {
		t.Fatal(err)
	}
	manual := strings.ReplaceAll(string(data), "\r\n", "\n")
	for _, kind := range Kinds() {
		if !strings.Contains(manual, "| `"+string(kind.ID)+"` |") {
			t.Errorf("docs/findings.md has no row for %s", kind.ID)
		}
	}
	_, example, _ := strings.Cut(manual, "```json\n")
	example, _, _ = strings.Cut(example, "```")
	findings := []Finding{missing("com.shop.legacy.Export", 1), missing("com.shop.Order", 1, "total")}
	if stale := parse(t, example).Apply(findings); len(stale) > 0 || slices.ContainsFunc(findings, func(f Finding) bool { return f.Fails() }) {
		t.Errorf("the example does not accept %+v, or has stale items: %+v", findings, stale)
	}
}

func FuzzParseBaseline(f *testing.F) {
	f.Add(`{"version": 1, "suppressions": [{"id": "open-site", "subject": "a*", "reason": "r"}], "findings": [{"id": "open-site", "subject": "b"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		b, err := ParseBaseline("b.json", []byte(text))
		if err == nil && len(b.Apply(nil)) != len(b.Suppressions)+len(b.Findings) {
			t.Error("without findings, every item must be stale")
		}
	})
}

func TestWriteKeepsALinkAndTheMode(t *testing.T) {
	shared, link := filepath.Join(t.TempDir(), "shared.json"), filepath.Join(t.TempDir(), "baseline.json")
	if err := errors.Join(os.WriteFile(shared, nil, 0o600), os.Symlink(shared, link)); err != nil {
		t.Skip(err) // Windows may allow no links.
	}
	if err := (&Baseline{Version: BaselineVersion, File: link}).Write(); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(shared); err != nil || info.Size() == 0 || info.Mode().Perm() != 0o600 {
		t.Errorf("the link's target is %+v, %v", info, err)
	}
}

func TestBaselineOfTooManyValuesIsRefused(t *testing.T) {
	data := `{"version": 1, "findings": [` + strings.Repeat("0,", maxBaselineCommas) + "0]}"
	if _, err := ParseBaseline("b.json", []byte(data)); err == nil || !strings.Contains(err.Error(), "b.json: the file has more than") {
		t.Errorf("got %v", err)
	}
}
