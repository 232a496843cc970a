package lint

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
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

func (l *linter) isTest(name string, own bool) bool {
	outer, _, _ := strings.Cut(name, "$")
	if own {
		return slices.ContainsFunc([]string{"Test", "Tests", "TestCase", "IT"}, func(end string) bool { return strings.HasSuffix(outer, end) })
	}
	return l.IsTestTool(name)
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
