package lint

import (
	"cmp"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/schema"
)

// InFile is a line of a metadata file.
func InFile(s *existing.Source, line int) finding.Location {
	at := evidence.Location{File: s.Name, Line: line}
	switch {
	case s.Origin == existing.Repository, s.Name == s.Location:
		at.File = s.Location
	case s.Name != "":
		at.Root = s.Root.Name
	}
	return finding.Location{Location: at}
}

// fileSubject names a file without the version of the jar that holds it.
func fileSubject(s *existing.Source) string {
	return cmp.Or(strings.TrimPrefix(s.Name, schema.Folder+"/"), s.Location)
}

func at(place reason.Place) finding.Location { return finding.Location{Location: place.Location()} }

// OnClass is the first line of a class's code, since a class file does not say where its declaration is.
func OnClass(c *program.Class) finding.Location {
	location := at(reason.On(c))
	for m := range c.AllMethods() {
		if line := m.Line(); line > 0 && (location.Line == 0 || line < location.Line) {
			location.Line = line
		}
	}
	return location
}

func onMethod(m *program.Method) finding.Location {
	location := at(reason.In(m, m.Line()))
	if location.Line == 0 {
		location.Line = OnClass(m.Class).Line
	}
	return location
}
