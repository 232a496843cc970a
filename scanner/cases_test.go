package scanner_test

import (
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
	"reachgen/testdata/fixture"
)

// TestCases holds each program in testdata/cases to the accesses that it makes on a JVM.
func TestCases(t *testing.T) {
	for _, program := range fixturesIn(t, "cases") {
		t.Run(program.Name(), func(t *testing.T) {
			t.Parallel()
			config := scanner.Config{Inputs: []string{program.Jar()}, Workers: 1}
			result := scanned(t, config)
			expectNeeds(t, program, result)
			expectReasons(t, result)
			expectConditions(t, result)

			config.Workers = 8
			if parallel := scanned(t, config); !sameResult(result, parallel) {
				t.Errorf("one worker gives:\n%s\neight give:\n%s", transcript(result), transcript(parallel))
			}
		})
	}
}

func sameResult(a, b *scanner.Result) bool {
	visible := func(r *scanner.Result) []any { return []any{r.Entries, r.Needs, r.Sites, r.Notes, r.Packs} }
	return reflect.DeepEqual(visible(a), visible(b))
}

// expectNeeds checks that the files of both formats cover the program's accesses, and none of its decoys.
func expectNeeds(t *testing.T, program fixture.Program, r *scanner.Result) {
	t.Helper()
	needs := orFatal(program.Needs())(t)
	if len(needs) == 0 {
		t.Fatalf("%s is empty", fixture.NeedsName)
	}
	decoys := decoysOf(readTree(t, program.Jar()))
	config := scanner.Config{Inputs: []string{program.Jar()}}
	for _, root := range r.Roots[1:] {
		config.ClassPath = append(config.ClassPath, root.Path)
	}
	err := scanner.WithHierarchy(t.Context(), config, func(classes schema.Hierarchy) {
		env := schema.Env{Hierarchy: classes, Holds: anyCondition.Holds}
		for _, format := range []schema.Format{schema.Legacy, schema.Unified} {
			written := schema.NewCoverage(readBack(t, r.Entries, format))
			for _, need := range needs {
				if !written.Covers(need, env) {
					t.Errorf("%s: missing %s", format, need)
				}
			}
			for _, decoy := range decoys {
				if written.Covers(decoy, env) {
					t.Errorf("%s: registers the decoy %s", format, decoy)
				}
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range r.Entries {
		if slices.ContainsFunc(schema.SplitList(entry.Name), isDecoy) {
			t.Errorf("names a decoy: %s", entry)
		}
	}
}

// readBack is what native-image finds in the files and options that are written for the entries.
func readBack(t testing.TB, entries []schema.Entry, format schema.Format) []schema.Entry {
	t.Helper()
	var read []schema.Entry
	for name, data := range orFatal(schema.Encode(entries, format))(t) {
		document := orFatal(schema.Decode(name, data))(t)
		if err := document.Err(); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		read = append(read, document.Entries...)
	}
	for _, arg := range schema.Args(entries, format) {
		read = append(read, schema.Entry{Kind: schema.Arg, Name: arg})
	}
	return read
}

func isDecoy(class string) bool {
	return strings.HasPrefix(class[strings.LastIndexAny(class, "./$")+1:], "Decoy")
}

// decoysOf lists the classes and files that a program has only to tempt the scan.
func decoysOf(files tree) []schema.Entry {
	var decoys []schema.Entry
	for name := range files {
		if class, isClass := strings.CutSuffix(name, ".class"); isClass && isDecoy(class) {
			decoys = append(decoys, schema.Entry{Kind: schema.Type, Name: strings.ReplaceAll(class, "/", ".")})
		} else if strings.HasPrefix(path.Base(name), "decoy") {
			decoys = append(decoys, schema.Entry{Kind: schema.Resource, Name: name})
		}
	}
	return decoys
}

// expectReasons checks that every need, and every call that stays open, can be explained.
func expectReasons(t testing.TB, r *scanner.Result) {
	t.Helper()
	for _, need := range r.Needs {
		if start := origin(need.Reason); start == nil || start.Text == "" || start.Class == "" && start.File == "" {
			t.Errorf("the reason for %s starts nowhere: %+v", need.Entry, start)
		}
	}
	for _, site := range sitesWith(r, evidence.Open) {
		if site.Class == "" || site.Lost == nil || site.Fix == "" {
			t.Errorf("an open site lacks its place, its cause or its fix: %+v", site)
		}
	}
}

// expectConditions checks that no entry waits for a class that cannot be reached.
func expectConditions(t testing.TB, r *scanner.Result) {
	t.Helper()
	for _, entry := range r.Entries {
		if strings.HasPrefix(entry.Condition, "sun.nio.fs.") {
			continue // A native library waits for a class that only its own system's JDK has.
		}
		if presence := r.Lookup(entry.Condition); entry.Condition != "" && presence != scanner.Reached && presence != scanner.InJDK {
			t.Errorf("the condition never holds: %s", entry)
		}
	}
}
