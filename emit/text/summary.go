package text

import (
	"path/filepath"

	"reachgen/emit"
	"reachgen/scanner"
	"reachgen/scanner/evidence"
)

// maxNotes keeps a class path with hundreds of missing entries from burying the result.
const maxNotes = 10

// Summary prints what generate found and wrote.
func (p Printer) Summary(result *scanner.Result, changes *emit.Changes) {
	p.changes(len(result.Entries), changes)
	p.line("Scanned ", count(result.Classes, "class", "classes"), " and found ", count(len(result.Sites), "dynamic call", "dynamic calls"),
		": ", tally(result.Sites, evidence.Proven, evidence.Inferred, evidence.Open), ".")
	p.Sites(result.Sites)
	p.Notes(append(foreignNotes(changes), result.Notes...))
}

// changes prints where some entries were written.
func (p Printer) changes(n int, changes *emit.Changes) {
	entries := count(n, "entry", "entries")
	if changes.UpToDate() {
		p.line(green.of("Up to date:"), " ", entries, " in ", changes.Folder)
	} else {
		p.line(green.of("Wrote"), " ", entries, " to ", changes.Folder)
		for _, file := range changes.Files {
			name := file.Path
			if filepath.Dir(name) == changes.Folder {
				name = filepath.Base(name)
			}
			if file.Outcome == emit.Written {
				p.line("  ", name)
			} else {
				p.line("  ", name, " ", faint.of("("+file.Outcome.String()+")"))
			}
		}
	}
}

func foreignNotes(changes *emit.Changes) []string {
	if len(changes.Foreign) == 0 {
		return nil
	}
	return []string{"the output is in a subfolder, to leave alone " + count(len(changes.Foreign), "file", "files") +
		" that reachgen did not write or that someone edited, such as " + changes.Foreign[0]}
}

// Notes prints things that the user should know.
func (p Printer) Notes(notes []string) {
	if len(notes) == 0 {
		return
	}
	p.line()
	n := p.shown(len(notes), maxNotes)
	for _, note := range notes[:n] {
		p.line(cyan.of("note:"), " ", note)
	}
	p.more("", len(notes)-n, "notes")
}
