package lint

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// entries reports what a file of the user's names and the program does not have.
func (l *linter) entries(d *existing.Document) {
	groups := map[[2]string]int{}
	note := func(i int, f finding.Finding) {
		key := [2]string{string(f.ID), f.Subject}
		if _, known := groups[key]; !known {
			f.Subject, f.Location = fileSubject(&d.Source)+": "+f.Subject, InFile(&d.Source, d.Lines[i])
			if d.Generated {
				f.Fix = "run the reachgen command that wrote this file again"
			}
			groups[key] = len(l.findings)
			l.add(f)
		}
		group := &l.findings[groups[key]]
		group.Entries = append(group.Entries, d.Entries[i])
	}
	for i, e := range d.Entries {
		if e.Condition != "" && IsAbsent(l.Program, e.Condition) {
			// An absent library as a condition is how metadata speaks of an optional dependency.
			if l.isTest(e.Condition, l.inOwnPackage(e.Condition)) {
				note(i, testClasses())
			} else if l.inOwnPackage(e.Condition) {
				note(i, finding.Finding{
					ID: finding.AbsentClass, Severity: finding.Warning, Subject: e.Condition,
					Message: fmt.Sprintf("the condition %s does not exist, so native-image drops the entries that have it", e.Condition),
					Fix:     l.spellingFix(e.Condition),
				})
			}
		} else if f, ok := l.absence(e); ok {
			note(i, f)
		}
	}
}

const pruneFix = "remove the entries, for instance with reachgen merge --drop-absent"

func testClasses() finding.Finding {
	return finding.Finding{
		ID: finding.TestClass, Severity: finding.Warning, Subject: "tests",
		Message: "the file names classes of tests or of a test runner, which are not in the program", Fix: pruneFix,
	}
}

func (l *linter) absence(e schema.Entry) (finding.Finding, bool) {
	classes := e.Classes()
	i := slices.IndexFunc(classes, func(name string) bool { return IsAbsent(l.Program, name) })
	if i < 0 {
		return l.absentMember(e)
	}
	name := strings.TrimRight(classes[i], "[]")
	own := l.inOwnPackage(name)
	switch {
	case l.isTest(name, own):
		return testClasses(), true
	case l.predefines(name):
		return finding.Finding{}, false
	case own && (e.Kind != schema.Type || !isProbe(name)):
		return finding.Finding{
			ID: finding.AbsentClass, Severity: finding.Warning, Subject: name,
			Message: fmt.Sprintf("the class %s does not exist", name), Fix: l.spellingFix(name),
		}, true
	case e.Kind == schema.Type:
		// A tracing agent records lookups that fail, and --exact-reachability-metadata needs them.
		return finding.Finding{}, false
	}
	return finding.Finding{
		ID: finding.AbsentClass, Severity: finding.Warning, Subject: "libraries",
		Message: "the file has entries for classes that are not on the class path", Fix: pruneFix,
	}, true
}

func (l *linter) predefines(name string) bool {
	return l.Metadata.Covers(schema.Entry{Kind: schema.Predefined, Name: name}, schema.Env{})
}

func (l *linter) absentMember(e schema.Entry) (finding.Finding, bool) {
	if e.Kind != schema.Method && e.Kind != schema.QueriedMethod && e.Kind != schema.Field || e.Shape != schema.NamedClass {
		return finding.Finding{}, false
	}
	// The JDK's members change from version to version, and the table lacks many.
	c := l.Program.Named(e.Name)
	if c == nil || c.InJDK() || l.declares(c, e) {
		return finding.Finding{}, false
	}
	f := finding.Finding{
		ID: finding.AbsentMember, Severity: finding.Warning, Subject: e.Name,
		Message: fmt.Sprintf("%s does not declare %s", e.Name, memberName(e)), Fix: "write the member's new name or parameters, or remove it",
	}
	if i := slices.IndexFunc(c.Supertypes(), func(super *program.Class) bool { return l.declares(super, e) }); i >= 0 && e.Member != schema.Constructor {
		f.Fix = fmt.Sprintf("list it under %s, which declares it", c.Supertypes()[i])
	}
	if e.Kind != schema.Field && e.Params == schema.AnyParams && c.Linkable {
		f.Severity, f.Subject = finding.Error, e.Name+"."+e.Member
		f.Message += `, and without "parameterTypes" that fails the build`
	}
	return f, true
}

func memberName(e schema.Entry) string {
	switch {
	case e.Kind == schema.Field:
		return "a field " + e.Member
	case e.Params == schema.AnyParams:
		return "a method " + e.Member
	}
	return e.Member + "(" + strings.ReplaceAll(e.Params, ",", ", ") + ")"
}

func (l *linter) declares(c *program.Class, e schema.Entry) bool {
	e.Name = c.String()
	declared, _ := l.Hierarchy.Member(e)
	return declared
}
