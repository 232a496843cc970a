package text

import (
	"fmt"

	"reachgen/emit"
	"reachgen/scanner"
	"reachgen/scanner/existing"
	"reachgen/schema"
)

// maxListed is how many entries of a list fit on a screen beside the rest.
const maxListed = 20

// Merged prints what merge read and wrote. comparison is nil if no program was scanned; dropped says whether its absent
// entries were left out.
func (p Printer) Merged(merged *existing.Merged, comparison *scanner.Comparison, dropped bool, changes *emit.Changes) {
	sources := merged.Sources
	p.line("Read ", count(len(sources.Documents)+len(sources.Properties), "file", "files"), ".")
	p.changes(len(merged.Entries), changes)
	notes := append(foreignNotes(changes), sources.Notes...)
	problems := func(file string, problems []schema.Problem) {
		for i := range problems {
			notes = append(notes, fmt.Sprintf("%s: %v", file, &problems[i]))
		}
	}
	for _, d := range sources.Documents {
		problems(d.Location, d.Problems)
	}
	for _, properties := range sources.Properties {
		problems(properties.Location, properties.Problems)
	}
	if comparison != nil {
		fate := "kept (--drop-absent leaves them out)"
		if dropped {
			fate = "dropped"
		}
		p.entries("Entries for classes that are not on the class path, "+fate+":", comparison.Absent)
		p.entries("Entries that the scan did not find:", comparison.Unfound)
		if len(comparison.Unfound) == 0 {
			p.line()
			p.line("The scan finds every entry whose class is on the class path.")
		}
		notes = append(notes, comparison.Notes...)
	}
	p.Notes(notes)
}

func (p Printer) entries(heading string, entries []schema.Entry) {
	if len(entries) == 0 {
		return
	}
	p.line()
	p.line(bold.of(heading))
	n := p.shown(len(entries), maxListed)
	for _, e := range entries[:n] {
		p.line("  ", e.String())
	}
	p.more("  ", len(entries)-n, "entries")
}
