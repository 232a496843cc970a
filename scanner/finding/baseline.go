package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/schema"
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
	if len(b.Suppressions) == 0 {
		return nil
	}
	// In this order, the findings that share a suppression's ID and the text before its first star lie together.
	type keyed struct {
		key     string
		finding *Finding
	}
	sorted := make([]keyed, len(findings))
	for i := range findings {
		sorted[i] = keyed{keyOf(findings[i].ID, recorded(findings[i].Subject)), &findings[i]}
	}
	slices.SortFunc(sorted, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	for _, s := range b.Suppressions {
		parts, used := strings.Split(keyOf(s.ID, s.Subject), "*"), false
		first, _ := slices.BinarySearchFunc(sorted, parts[0], func(k keyed, prefix string) int { return strings.Compare(k.key, prefix) })
		for _, k := range sorted[first:] {
			if !strings.HasPrefix(k.key, parts[0]) {
				break
			}
			if matches(k.key, parts) {
				k.finding.Accepted, used = &Acceptance{Suppressed: true, Reason: s.Reason}, true
			}
		}
		if !used {
			unused = append(unused, s)
		}
	}
	return unused
}

// keyOf joins what identifies a finding.
func keyOf(id ID, subject string) string { return string(id) + " " + subject }

// matches reports whether text is the parts in order, with anything between them.
func matches(text string, parts []string) bool {
	text, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if !ok {
			break
		}
		_, text, ok = strings.Cut(text, part)
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}

// Apply marks the findings that the baseline accepts, and returns a warning for each of its items that matches none.
func (b *Baseline) Apply(findings []Finding) (stale []Finding) {
	warn := func(id ID, subject string, line int, what, fix string) {
		stale = append(stale, Finding{
			ID: StaleBaseline, Severity: Warning, Subject: keyOf(id, subject), Fix: fix,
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
	slices.SortStableFunc(b.Findings, func(x, y Known) int { return cmp.Or(cmp.Compare(x.ID, y.ID), cmp.Compare(x.Subject, y.Subject)) })
}
