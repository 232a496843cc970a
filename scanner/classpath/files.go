package classpath

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
)

const (
	metaFolder     = "META-INF/"
	versionsFolder = "META-INF/versions/"

	// targetRelease is the Java version for which multi-release jars are
	// resolved: that of the newest GraalVM whose metadata we write.
	targetRelease = 25
	// baseRelease is the lowest folder under META-INF/versions that the JVM looks in.
	baseRelease = 8
)

// candidate is an entry under the name that a class loader knows it by.
type candidate struct {
	name  string
	entry int32
	rank  int32 // among candidates with one name the highest wins, then the last entry
}

// listFiles sets root.Files to what a class loader would serve from its container.
func listFiles(root *Root, l layout, seed maphash.Seed) {
	c := root.container
	multiRelease := root.isMultiRelease()
	launcherService := l.launcher && c.any(func(name string) bool {
		return strings.HasPrefix(name, bootLauncherPackage+"nio/file/")
	})
	candidates := make([]candidate, 0, len(c.entries))
	for i := range c.entries {
		name, rank, ok := l.resolve(c.entries[i].name, multiRelease)
		if ok && !isStray(name) && !isMacLeftover(name) && (!launcherService || c.entries[i].name != bootLauncherService) {
			candidates = append(candidates, candidate{name: name, entry: int32(i), rank: int32(rank)})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		if order := strings.Compare(a.name, b.name); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(b.entry, a.entry))
	})
	candidates = slices.CompactFunc(candidates, func(a, b candidate) bool { return a.name == b.name })

	root.Files = make([]File, len(candidates))
	for i, chosen := range candidates {
		e := &c.entries[chosen.entry]
		root.Files[i] = File{Name: chosen.name, Root: root, Size: e.size, entry: e, hash: hashName(seed, chosen.name)}
	}
}

func (r *Root) isMultiRelease() bool {
	return !r.container.isFolder() && strings.EqualFold(r.manifest.multiRelease, "true")
}

// resolve returns the name under which an entry is on the class path, if it is.
func (l *layout) resolve(raw string, multiRelease bool) (name string, rank int, ok bool) {
	name = raw
	switch {
	case l.classes != "" && strings.HasPrefix(raw, l.classes):
		name, rank = raw[len(l.classes):], 1
	case !l.topLevel,
		l.private != "" && strings.HasPrefix(raw, l.private),
		l.launcher && strings.HasPrefix(raw, bootLauncherPackage):
		return "", 0, false
	}
	versioned, ok := strings.CutPrefix(name, versionsFolder)
	if !ok {
		return name, rank, true
	}
	number, name, _ := strings.Cut(versioned, "/")
	release, _ := strconv.Atoi(number)
	ok = multiRelease && baseRelease <= release && release <= targetRelease && strconv.Itoa(release) == number &&
		name != "" && !strings.HasPrefix(name, metaFolder)
	return name, release, ok
}

// isStray reports whether a name is spelled in a way that no class loader asks for.
func isStray(name string) bool {
	return name[0] == '/' || name[0] == '.' && hasAnyPrefix(name, "./", "../") || strings.IndexByte(name, '\\') >= 0
}

// isMacLeftover recognises the files in which macOS keeps extended attributes.
func isMacLeftover(name string) bool {
	return strings.HasPrefix(name, "__MACOSX/") || strings.HasPrefix(name[strings.LastIndexByte(name, '/')+1:], "._")
}

// hiddenClasses explains why classes that a root seems to hold are not on the
// class path. It returns "" if nothing of the kind is wrong.
func hiddenClasses(root *Root) string {
	c := root.container
	if !root.hasClasses() {
		switch {
		case c.any(func(name string) bool { return isStray(name) && strings.HasSuffix(name, classSuffix) }):
			return `the JVM cannot see its classes, because their names contain \ or start with / or ./; pack it with the jar tool`
		case c.isFolder() && len(jarsIn(c, "")) > 0:
			return "the jars in a folder are not on the class path; add /* to its name to mean them"
		}
	}
	if root.Input && !c.isFolder() && !root.isMultiRelease() && c.any(func(name string) bool {
		return strings.HasPrefix(name, versionsFolder) && strings.HasSuffix(name, classSuffix) && !strings.HasSuffix(name, "/module-info.class")
	}) {
		return `the classes under META-INF/versions are ignored, because the manifest lacks "Multi-Release: true"`
	}
	return ""
}
