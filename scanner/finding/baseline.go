package finding

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/schema"
)

const (
	// BaselineVersion is the version of the baseline's format that this package reads and writes.
	BaselineVersion = 1
	// maxBaselineSize holds some hundred thousand entries, which is more than the metadata of any program.
	maxBaselineSize = 32 << 20
)

// Baseline lists the findings that a project accepts. Nothing in it depends on line numbers or on versions of jars.
type Baseline struct {
	Version int `json:"version"`
	// Suppressions are written by people, and stay when the baseline is updated.
	Suppressions []Suppression `json:"suppressions"`
	// Findings are those that the project had when the baseline was last updated.
	Findings []Known `json:"findings"`

	// File is where the baseline is kept.
	File string `json:"-"`
}

// Suppression accepts findings for a stated reason.
type Suppression struct {
	ID ID `json:"id"`
	// Subject is that of a finding, in which * stands for any text.
	Subject string `json:"subject"`
	Reason  string `json:"reason"`

	line int
}

// Known is a finding that was there when the baseline was written.
type Known struct {
	ID      ID     `json:"id"`
	Subject string `json:"subject"`
	// Entries are those that the finding had. It counts as new again once it has another.
	Entries []string `json:"entries,omitempty"`

	line int
}

// ReadBaseline reads a baseline. The error names the file, and wraps [os.ErrNotExist] if there is none.
func ReadBaseline(file string) (*Baseline, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // It was only read.
	data, err := io.ReadAll(io.LimitReader(f, maxBaselineSize+1))
	if err != nil {
		return nil, err
	}
	return ParseBaseline(file, data)
}

// ParseBaseline is [ReadBaseline] for the contents of the file.
func ParseBaseline(file string, data []byte) (*Baseline, error) {
	if len(data) > maxBaselineSize {
		return nil, fmt.Errorf("%s: the file is larger than %d MiB", file, maxBaselineSize>>20)
	}
	r := baselineReader{file: file, data: bytes.TrimPrefix(data, []byte("\uFEFF")), line: 1}
	var head struct{ Version int }
	if err := json.Unmarshal(r.data, &head); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			r.advance(int(syntax.Offset))
		}
		return nil, r.fault("%v", err)
	}
	if head.Version != BaselineVersion {
		return nil, r.fault(`"version" is %d, and this reachgen reads %d`, head.Version, BaselineVersion)
	}
	var lists struct {
		Version                int
		Suppressions, Findings []json.RawMessage
	}
	if err := r.decode(r.data, &lists); err != nil {
		return nil, err
	}

	b := &Baseline{Version: head.Version, File: file, Suppressions: make([]Suppression, len(lists.Suppressions)), Findings: make([]Known, len(lists.Findings))}
	for i, raw := range lists.Suppressions {
		s := &b.Suppressions[i]
		if err := r.item(raw, s, &s.ID, &s.Subject, &s.line); err != nil {
			return nil, err
		}
		if strings.TrimSpace(s.Reason) == "" {
			return nil, r.fault(`a suppression needs a "reason"`)
		}
	}
	r.offset, r.line = 0, 1 // Either list may come first.
	for i, raw := range lists.Findings {
		k := &b.Findings[i]
		if err := r.item(raw, k, &k.ID, &k.Subject, &k.line); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// baselineReader keeps count of lines while it moves through a file.
type baselineReader struct {
	file         string
	data         []byte
	offset, line int
}

func (r *baselineReader) advance(n int) {
	end := min(r.offset+max(n, 0), len(r.data))
	r.offset, r.line = end, r.line+bytes.Count(r.data[r.offset:end], []byte("\n"))
}

func (r *baselineReader) fault(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.file, r.line, strings.TrimPrefix(fmt.Sprintf(format, args...), "json: "))
}

func (r *baselineReader) decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return r.fault("%v", err)
	}
	return nil
}

// item decodes the next element of a list, and checks the fields that both lists have.
func (r *baselineReader) item(raw json.RawMessage, into any, id *ID, subject *string, line *int) error {
	r.advance(bytes.Index(r.data[r.offset:], raw) + 1)
	*line = r.line
	if err := r.decode(raw, into); err != nil {
		return err
	}
	if !slices.ContainsFunc(Kinds(), func(k Kind) bool { return k.ID == *id }) {
		return r.fault("%q is not the ID of a finding", *id)
	}
	if *subject == "" {
		return r.fault(`"subject" is missing; "*" stands for any`)
	}
	return nil
}

// recorded is text as it is after a trip through JSON, which cannot hold invalid UTF-8.
func recorded(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func recordedEntries(entries []schema.Entry) []string {
	texts := make([]string, len(entries))
	for i, e := range entries {
		e.Condition = "" // It names the calling class, which may change while the entry stays.
		texts[i] = recorded(e.String())
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// suppress accepts the findings that a suppression matches, and returns the suppressions that match none.
func (b *Baseline) suppress(findings []Finding) (unused []Suppression) {
	for _, s := range b.Suppressions {
		pattern, err := regexp.Compile(`(?s)\A` + strings.ReplaceAll(regexp.QuoteMeta(s.Subject), `\*`, ".*") + `\z`)
		used := false
		for i := range findings {
			if f := &findings[i]; err == nil && f.ID == s.ID && pattern.MatchString(recorded(f.Subject)) {
				f.Accepted, used = &Acceptance{Suppressed: true, Reason: s.Reason}, true
			}
		}
		if !used {
			unused = append(unused, s)
		}
	}
	return unused
}

// Apply marks the findings that the baseline accepts, and returns a warning for each of its items that matches none.
func (b *Baseline) Apply(findings []Finding) (stale []Finding) {
	warn := func(id ID, subject string, line int, what, fix string) {
		stale = append(stale, Finding{
			ID: StaleBaseline, Severity: Warning, Subject: string(id) + " " + subject, Fix: fix,
			Message:  fmt.Sprintf("the %s of %s for %s matches no finding", what, id, subject),
			Location: Location{Location: evidence.Location{File: b.File, Line: line}},
		})
	}
	for _, s := range b.suppress(findings) {
		warn(s.ID, s.Subject, s.line, "suppression", "remove the suppression")
	}
	type key struct {
		id             ID
		subject, entry string
	}
	known, current := map[key]bool{}, map[key]bool{}
	for _, k := range b.Findings {
		for _, entry := range append([]string{""}, k.Entries...) {
			known[key{k.ID, k.Subject, entry}] = true
		}
	}
	for i := range findings {
		f, subject := &findings[i], recorded(findings[i].Subject)
		current[key{f.ID, subject, ""}] = true
		isNew := func(entry string) bool { return !known[key{f.ID, subject, entry}] }
		if f.Accepted == nil && !isNew("") && !slices.ContainsFunc(recordedEntries(f.Entries), isNew) {
			f.Accepted = &Acceptance{}
		}
	}
	for _, k := range b.Findings {
		if !current[key{k.ID, k.Subject, ""}] {
			warn(k.ID, k.Subject, k.line, "record", "run reachgen check --update-baseline")
		}
	}
	return stale
}

// Update replaces the recorded findings with the errors and warnings among findings that no suppression matches.
func (b *Baseline) Update(findings []Finding) {
	findings = slices.Clone(findings)
	for i := range findings {
		findings[i].Accepted = nil
	}
	b.suppress(findings)
	b.Version, b.Findings = BaselineVersion, []Known{}
	for _, f := range findings {
		if f.Accepted == nil && f.Severity > Note && f.ID != StaleBaseline {
			b.Findings = append(b.Findings, Known{ID: f.ID, Subject: recorded(f.Subject), Entries: recordedEntries(f.Entries)})
		}
	}
	slices.SortStableFunc(b.Findings, func(x, y Known) int {
		return strings.Compare(string(x.ID)+" "+x.Subject, string(y.ID)+" "+y.Subject)
	})
}

// Write saves the baseline to its File in one step, unless that is up to date.
func (b *Baseline) Write() error {
	saved := *b
	saved.Suppressions = append([]Suppression{}, b.Suppressions...) // An empty list shows where they go.
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(saved); err != nil {
		return err
	}
	if old, err := os.ReadFile(b.File); err == nil && bytes.Equal(old, out.Bytes()) {
		return nil
	}
	temporary, err := os.CreateTemp(filepath.Dir(b.File), filepath.Base(b.File)+".*")
	if err != nil {
		return fmt.Errorf("%s: %w", b.File, err)
	}
	_, err = temporary.Write(out.Bytes())
	if err = errors.Join(err, temporary.Chmod(0o644), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), b.File)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}
