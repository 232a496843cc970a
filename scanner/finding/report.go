package finding

import (
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// Report is the outcome of a check. Its slices are sorted, so the same input gives the same report.
type Report struct {
	// GroupID and ArtifactID name the program.
	GroupID, ArtifactID string
	// Classes is the number of classes on the class path.
	Classes int
	// Findings are in the order of [Sort], and include the accepted ones.
	Findings []Finding
	// Dependencies has every jar and folder in class path order, so the user's own come first.
	Dependencies []Dependency
	// Needs is every entry that the program needs, covered or not.
	Needs []Need
	// Sites counts the reachable dynamic calls. Those that are open in the user's code are also among Findings.
	Sites SiteCounts
	// Notes are things that the user should know about the scan, such as a missing class path entry.
	Notes []string
}

// Failed reports whether any finding fails the check.
func (r *Report) Failed() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Fails() })
}

// Count returns the number of findings of a severity that were not accepted.
func (r *Report) Count(severity Severity) int {
	n := 0
	for i := range r.Findings {
		if f := &r.Findings[i]; f.Severity == severity && f.Accepted == nil {
			n++
		}
	}
	return n
}

// SiteCounts counts dynamic calls by their [evidence.Status].
type SiteCounts struct{ Proven, Inferred, Open, Unsupported int }

// Verdict sums up one jar or folder.
type Verdict uint8

const (
	// NeedsNothing means that its reachable code asks for no metadata.
	NeedsNothing Verdict = iota
	// Covered means that all it asks for is registered, or that it has metadata of its own, which is trusted.
	Covered
	// Open means that nothing is known to be missing, but it has dynamic calls that the scan could not resolve.
	Open
	// Missing means that it asks for something that is not registered.
	Missing
)

// String returns "needs nothing", "covered", "open" or "missing".
func (v Verdict) String() string {
	return [...]string{"needs nothing", "covered", "open", "missing"}[v]
}

// Dependency is a jar or folder on the class path.
type Dependency struct {
	Name    string // As in [evidence.Location].
	Own     bool   // It holds the user's code.
	Ships   bool   // It has metadata of its own, or in the repository.
	Verdict Verdict
	// Needs is the number of entries that it asks for, and Missing how many of those are in the state [Uncovered].
	Needs, Missing int
	// Open is the number of its dynamic calls that are open or unsupported.
	Open int
}

// State says whether a need is met.
type State uint8

const (
	// Uncovered needs are not met. Each belongs to a finding.
	Uncovered State = iota
	// Registered needs are met by a metadata file or a Feature.
	Registered
	// Automatic needs come from calls with constant operands, which native-image resolves by itself.
	Automatic
	// Trusted needs are internals of a dependency that has metadata of its own, which leaves them out.
	Trusted
	// Optional needs are not met, and are guesses that generate writes only to be safe.
	Optional
)

// String returns "missing", "covered", "automatic", "trusted" or "optional".
func (s State) String() string {
	return [...]string{"missing", "covered", "automatic", "trusted", "optional"}[s]
}

// Need is one entry that the program needs.
type Need struct {
	schema.Entry
	State  State
	Status evidence.Status // Proven or Inferred.
	Origin string          // The mechanism that found it: "flow", "annotation", "hand-over", "pack jackson" and so on.
	Asker  string          // The Name of the dependency whose code or rule asks for it.
	// CoveredBy is the file or Feature that registers the entry, if State is Registered.
	CoveredBy string
	// Reason is the last step; follow Prev to the source.
	Reason *evidence.Step
}
