package scanner

import (
	"context"
	"slices"

	"reachgen/scanner/classpath"
	"reachgen/scanner/existing"
	"reachgen/scanner/internal/lint"
	"reachgen/schema"
)

// Comparison sorts the entries of some metadata, such as a trace, by what a scan of the program says of them.
// Each list keeps the order in which the entries were given.
type Comparison struct {
	// Coordinates are those of the program.
	Coordinates classpath.Coordinates
	// Absent entries name a class, or have a condition, that is not on the class path. Present is all the others.
	Absent, Present []schema.Entry
	// Unfound are the present entries that neither generate would write nor a dependency ships.
	Unfound []schema.Entry
	// Notes are those of the scan.
	Notes []string
}

// Compare scans a program, and holds entries against what it finds. It fails as [Scan] does.
func Compare(ctx context.Context, config Config, entries []schema.Entry) (*Comparison, error) {
	s, err := start(ctx, config, existing.Options{SkipGenerated: true})
	if err != nil {
		return nil, err
	}
	defer s.close()
	if err := s.run(); err != nil {
		return nil, err
	}
	needed := make([]schema.Entry, len(s.result.Needs))
	for i, need := range s.result.Needs {
		needed[i] = need.Entry
	}
	// The entries may be the program's own metadata, so that cannot vouch for them.
	sets := [][]schema.Entry{needed}
	for _, d := range s.existing.Documents {
		if d.Origin == existing.Repository || d.Origin == existing.Dependency && !s.isOwnMetadata(d.Root) {
			sets = append(sets, d.Entries)
		}
	}
	found, given, env := schema.NewCoverage(sets...), schema.NewCoverage(entries), s.analysis.Env()

	c := &Comparison{Coordinates: s.result.Coordinates, Notes: s.result.Notes}
	missing := func(class string) bool {
		return class != "" && lint.IsAbsent(s.program, class) && !given.Covers(schema.Entry{Kind: schema.Predefined, Name: class}, env)
	}
	for _, e := range entries {
		if missing(e.Condition) || slices.ContainsFunc(e.Classes(), missing) {
			c.Absent = append(c.Absent, e)
			continue
		}
		if c.Present = append(c.Present, e); !found.Covers(e, env) {
			c.Unfound = append(c.Unfound, e)
		}
	}
	return c, s.program.Err()
}
