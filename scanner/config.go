package scanner

import "reachgen/scanner/rules"

// Scope says whose needs a scan reports.
type Scope uint8

const (
	// ScopeApp reports all that the program needs, in its dependencies too.
	ScopeApp Scope = iota
	// ScopeOwn reports only what the inputs' own code asks for, as a library that ships its own metadata wants.
	ScopeOwn
)

// Config says what to scan. Only Inputs or ClassPath must be set.
type Config struct {
	// Inputs is the user's own code: class folders, jars, Spring Boot jars, wars, ears or jmods.
	// If it is empty, all of ClassPath is the user's.
	Inputs []string
	// ClassPath is the dependencies, each element spelled as for java -cp.
	ClassPath []string
	// GroupID and ArtifactID overrule the coordinates that the scan would find.
	GroupID, ArtifactID string

	// Annotations selects the classes and members that carry one of these annotations, anywhere on the class path.
	Annotations []string
	// Include and Exclude are globs over package and class names that say which classes are scanned.
	Include, Exclude []string
	// Resources are globs of further resources to register.
	Resources []string
	// Packs are the user's rule packs.
	Packs []*rules.Pack
	// Settings overrule the settings of packs.
	Settings rules.Settings
	// SkipPacks are globs over the names of built-in library packs to leave out.
	SkipPacks []string
	// Scope says whose needs are reported.
	Scope Scope
	// Repository is a folder or zip file with GraalVM's shared reachability metadata, which counts as existing metadata.
	Repository string
	// ExcludeConfig holds the arguments of each --exclude-config that native-image is given: a regex for the path of a
	// jar, and one for the metadata files in it that do not count.
	ExcludeConfig [][2]string
	// OutputDir is where the metadata will go. What an earlier run wrote there does not count as existing metadata.
	OutputDir string

	// SkipNeeds leaves Result.Needs empty, for a caller that only writes the entries. Check ignores it.
	SkipNeeds bool
	// Workers is the number of goroutines that read classes; 0 means one for each core. It never changes the result.
	Workers int
	// Progress, if set, is called now and then, from the goroutine that called Scan, with the number of classes read.
	Progress func(classes int)
	// Expect, if set, is called once from that goroutine, early, with a guess at the bytes of heap that the scan will
	// use. The command paces the garbage collector by it.
	Expect func(bytes int64)
}
