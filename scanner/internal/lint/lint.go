// Package lint finds what is wrong with the metadata, Features and substitutions that a program already has.
//
// What fails the build of an image is an error wherever it lies. What native-image passes over in silence is reported
// only in the user's own files, and is an error only if the author plainly meant something that does not happen.
package lint

import (
	"fmt"

	"reachgen/scanner/classpath"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// Input is what is linted.
type Input struct {
	Program   *program.Program
	Hierarchy schema.Hierarchy
	Metadata  *existing.Metadata
	// Mine are the roots whose metadata the user wrote, each with the files in it that the build would put on the
	// class path.
	Mine    map[*classpath.Root][]classpath.File
	Workers int
	// IsTestTool reports whether a class belongs to a library that only tests use.
	IsTestTool func(name string) bool
}

// Result is what the lints found.
type Result struct {
	Findings []finding.Finding
	// Features are those that native-image would run.
	Features []*program.Class
}

// Run applies every lint. It looks at each class on the class path, as native-image processes a substitution
// whether or not its target is reachable.
func Run(t Input) Result {
	l := &linter{Input: t}
	var files []*classpath.File
	for _, root := range t.Program.Path.Roots {
		for i := range root.Files {
			if !hosted.InBuilder(root.Files[i].Name) {
				files = append(files, &root.Files[i])
			}
		}
	}
	annotated := hosted.Annotated(t.Program, files, t.Workers, hosted.AnnotationPackage)

	for _, d := range t.Metadata.Documents {
		l.problems(&d.Source, d.Kind, d.Problems)
		if l.isMine(&d.Source) {
			l.entries(d)
		}
	}
	for _, p := range t.Metadata.Properties {
		l.problems(&p.Source, "", p.Problems)
		l.properties(p)
	}
	l.strayFiles()
	l.predefined()
	l.substitutions(annotated)
	features := l.features(annotated)
	return Result{Findings: l.findings, Features: features}
}

type linter struct {
	Input
	findings []finding.Finding

	// These are about the user's classes, and are made on first use.
	packages    map[string]bool // By internal name.
	simpleNames map[string]*program.Class
}

func (l *linter) add(f finding.Finding) { l.findings = append(l.findings, f) }

func (l *linter) isMine(s *existing.Source) bool {
	_, mine := l.Mine[s.Root]
	return mine && s.Origin != existing.Repository
}

// remedy is fix for a file of the user's, and otherwise how to do without the file.
func (l *linter) remedy(s *existing.Source, fix string) string {
	switch {
	case l.isMine(s):
		return fix
	case s.Origin == existing.Repository:
		return "use another version of the metadata repository"
	}
	return fmt.Sprintf(`upgrade %s, or give native-image and reachgen --exclude-config '\Q%s\E' '\Q%s\E'`, s.Root.Name, s.Root.Name, s.Name)
}
