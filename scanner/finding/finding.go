// Package finding holds what a check concludes: the findings, a verdict on each jar, and the state of every entry that
// the program needs. It also reads and applies the baseline, which accepts findings that a project already has.
//
// Any text here may come from a jar, and is not escaped. Whoever prints it must do that for their format.
package finding

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// Severity says whether a finding fails the check.
type Severity uint8

const (
	// Note is worth knowing, and may well be intended.
	Note Severity = iota
	// Warning is likely a mistake, but is not known to break the build or the image.
	Warning
	// Error fails the build of the image, or a call in it. It fails the check.
	Error
)

// String returns "note", "warning" or "error", which are also SARIF's levels.
func (s Severity) String() string { return [...]string{"note", "warning", "error"}[s] }

// Location is a place on the class path and, if it could be found, in the project's sources.
type Location struct {
	evidence.Location
	Column int // From 1, in characters; 0 if unknown.
	// Path is the file that a person would edit, with slashes, and relative to the working folder if it lies below it:
	// "src/main/java/com/shop/Order.java". It is empty if there is none on disk, as for a dependency.
	Path string
}

// Step is one link in a reason.
type Step struct {
	Location
	Text string
}

// Finding is one thing that is wrong. All the entries that are missing for one cause make one finding.
type Finding struct {
	ID       ID
	Severity Severity
	// Subject says what the finding is about, without line numbers or versions. With ID it identifies the finding.
	Subject string
	// Message is one sentence without a final stop.
	Message  string
	Location Location
	// Reason leads from the constant, annotation, file or rule to the call that needs the metadata. It may be empty.
	Reason []Step
	// Fix says what to do, in one sentence without a final stop.
	Fix string
	// Snippet is text to paste as Fix directs, such as JSON or a rule. It has several lines, or is empty.
	Snippet string
	// Entries are the entries that are missing, or that are at fault, sorted.
	Entries []schema.Entry
	// Accepted is set if the baseline lists the finding. It then does not fail the check.
	Accepted *Acceptance
}

// Acceptance says why a finding does not count.
type Acceptance struct {
	// Suppressed is set if a suppression matched, and not merely a finding recorded when the gate was adopted.
	Suppressed bool
	// Reason is the suppression's.
	Reason string
}

// fingerprintBytes keeps collisions out of reach for any number of findings that a project could have.
const fingerprintBytes = 12

// Fingerprint identifies the finding from one run to the next, wherever its lines move.
func (f *Finding) Fingerprint() string {
	sum := sha256.Sum256([]byte(string(f.ID) + "\x00" + f.Subject))
	return hex.EncodeToString(sum[:fingerprintBytes])
}

// Fails reports whether the finding fails the check.
func (f *Finding) Fails() bool { return f.Severity == Error && f.Accepted == nil }

// Sort puts the gravest findings first, and those of one severity in the order of their files and lines.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		p, q := a.Location, b.Location
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), cmp.Compare(p.Root, q.Root), cmp.Compare(p.File, q.File),
			cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Subject, b.Subject))
	})
}
