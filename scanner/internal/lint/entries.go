package lint

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// IsAbsent reports whether a type, spelled as in an entry, is neither on the class path nor a part of some JDK.
func IsAbsent(p *program.Program, name string) bool {
	name = strings.TrimRight(name, "[]")
	internal := program.Slashed(name)
	if strings.Contains(name, "/") {
		return true
	}
	// The table of the JDK is that of one version and one system.
	if p.Exists(internal) || len(classfile.Descriptor(name)) == 1 || hosted.InBuilder(internal) || jdk.HasPackage(program.Folder(internal)) {
		return false
	}
	return !slices.ContainsFunc([]string{"java.", "jdk.", "sun.", "apple."}, func(top string) bool { return strings.HasPrefix(name, top) })
}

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
			if isTest(e.Condition, l.inOwnPackage(e.Condition)) {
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
	case isTest(name, own):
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

// inOwnPackage reports whether a class would lie in, or below, a package of the user's.
func (l *linter) inOwnPackage(name string) bool {
	if l.packages == nil {
		l.packages = map[string]bool{}
		for _, c := range l.Program.Own {
			l.packages[c.Package()] = true
		}
	}
	folder := program.Folder(program.Slashed(name))
	for !l.packages[folder] && strings.Contains(folder, "/") {
		folder = program.Folder(folder)
	}
	return l.packages[folder]
}

// isProbe reports whether libraries look for a class of this name on the chance that it exists.
func isProbe(name string) bool {
	return strings.Contains(name, "$$") || strings.Contains(name[strings.LastIndexByte(name, '.')+1:], "_") ||
		slices.ContainsFunc([]string{"BeanInfo", "Customizer", "Editor", "package-info"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

func isTest(name string, own bool) bool {
	outer, _, _ := strings.Cut(name, "$")
	if own {
		return slices.ContainsFunc([]string{"Test", "Tests", "TestCase", "IT"}, func(end string) bool { return strings.HasSuffix(outer, end) })
	}
	return slices.ContainsFunc([]string{
		"junit.", "org.junit.", "org.testng.", "org.opentest4j.", "org.apiguardian.", "org.mockito.", "org.assertj.", "org.hamcrest.",
		"org.spockframework.", "org.jacoco.", "org.apache.maven.surefire.", "org.gradle.", "worker.org.gradle.",
	}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// spellingFix names the class that an absent name most likely means.
func (l *linter) spellingFix(name string) string {
	binary := program.Dotted(name)
	for {
		if l.Program.Exists(program.Slashed(binary)) {
			return "write " + binary
		}
		dot := strings.LastIndexByte(binary, '.')
		if dot < 0 {
			break
		}
		binary = binary[:dot] + "$" + binary[dot+1:]
	}
	if c := l.ownBySimpleName()[program.SimpleName(program.Slashed(name))]; c != nil {
		return fmt.Sprintf("write %s if the class has moved, or remove the entry", c)
	}
	return "write its new name, or remove the entry"
}

// ownBySimpleName holds the first class of the user's with each simple name.
func (l *linter) ownBySimpleName() map[string]*program.Class {
	if l.simpleNames == nil {
		l.simpleNames = map[string]*program.Class{}
		for _, c := range slices.Backward(l.Program.Own) {
			if !c.IsAnonymous() {
				l.simpleNames[c.SimpleName()] = c
			}
		}
	}
	return l.simpleNames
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

// predefined checks the class data that native-image will read.
func (l *linter) predefined() {
	byName := map[string][]byte{}
	for _, d := range l.Metadata.Documents {
		for i, e := range d.Entries {
			data, readable := d.ClassData[e.Member]
			if e.Kind != schema.Predefined || !readable {
				continue
			}
			f := finding.Finding{
				ID: finding.BadPredefined, Severity: finding.Error, Subject: fileSubject(&d.Source) + ": " + e.Member,
				Location: InFile(&d.Source, d.Lines[i]), Entries: []schema.Entry{e},
			}
			var class classfile.Class
			if err := class.Parse(data); err != nil {
				f.Message = fmt.Sprintf("%s is not a class file: %v", schema.ClassDataFile(e.Member), err)
				f.Fix = l.remedy(&d.Source, "restore the file, and keep filtering and line-end conversion away from it")
				l.add(f)
			} else if e.Name == "" {
				f.Message = fmt.Sprintf(`the class with the hash %s has no "nameInfo", which crashes GraalVM 25`, e.Member)
				f.Fix = l.remedy(&d.Source, fmt.Sprintf(`add "nameInfo": %q`, class.Name()))
				l.add(f)
			} else if earlier, seen := byName[class.Name()]; seen && !bytes.Equal(earlier, data) {
				f.Message = "two different classes are predefined as " + program.Dotted(class.Name())
				f.Fix = l.remedy(&d.Source, "keep the one that the program defines today")
				l.add(f)
			} else {
				byName[class.Name()] = data
			}
		}
	}
}
