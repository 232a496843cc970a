package scanner

import (
	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// Result is what a scan found. Its slices are sorted, so the same input gives the same result.
type Result struct {
	// Coordinates name the folder that the metadata belongs in.
	Coordinates classpath.Coordinates
	// MainClass is the program's entry point, if the first input names one.
	MainClass string
	// Roots are the jars and folders that were scanned, in class path order.
	Roots []Root
	// Needs is all that the program needs, also what existing metadata already covers.
	Needs []evidence.Need
	// Entries is the metadata to write: the needs that no existing metadata covers.
	Entries []schema.Entry
	// ClassData holds the class files of the predefined classes among Entries, by hash.
	ClassData map[string][]byte
	// Sites are the reachable dynamic calls, the user's own first.
	Sites []evidence.Site
	// Packs says of every known rule pack whether it applied.
	Packs []PackUse
	// Notes are things that the user should know, such as a missing class path entry or a rule that matched nothing.
	Notes []string
	// Classes is the number of classes on the class path.
	Classes int

	known knowledge
}

// Root is a jar or folder on the class path.
type Root struct {
	Name   string // As in [evidence.Location].
	Path   string // The file or folder on disk; for a nested jar, the outermost archive.
	Own    bool   // It holds the user's code.
	Nested bool   // It lies inside an archive, as in a Spring Boot jar, where native-image cannot read it.
}

// PackUse says whether a rule pack applied, and why.
type PackUse struct {
	Name    string
	Source  string // "built in", or the file or jar that holds it.
	Applied bool
	Why     string
}

// Presence says how a name relates to the scanned program.
type Presence uint8

const (
	// Absent names are neither on the class path nor in the JDK.
	Absent Presence = iota
	// Excluded classes were left out by Include or Exclude.
	Excluded
	// Unreached classes and resources are on the class path, but no reachable code uses them.
	Unreached
	// Reached classes have code that can run.
	Reached
	// InJDK classes belong to the platform.
	InJDK
)

// Lookup says how a class name (with dots) or resource path relates to the program.
func (r *Result) Lookup(name string) Presence { return r.known.lookup(name) }
