//go:build linux

package main

import (
	"path/filepath"
	"slices"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// A ratio means something only if the input gives reachgen as many items to work on as its size says.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func written(t *testing.T, write func(string, int) error, items int) (dir string, config scanner.Config) {
	t.Helper()
	dir = t.TempDir()
	if err := write(dir, items); err != nil {
		t.Fatal(err)
	}
	libraries := must(filepath.Glob(filepath.Join(dir, "lib", "*")))
	return dir, scanner.Config{Inputs: []string{filepath.Join(dir, "app.jar")}, ClassPath: append(libraries, filepath.Join(dir, "core.jar"))}
}

func TestEveryClassIsReached(t *testing.T) {
	const classes = 600
	_, config := written(t, writeClasses, classes)
	result := must(scanner.Scan(t.Context(), config))
	for i := range classes {
		name := dotted(className(i/classesPerPackage, i%classesPerPackage))
		if got := result.Lookup(name); got != scanner.Reached && i%classesPerPackage != port { // An interface has no code.
			t.Fatalf("%s has the presence %d, and is not reached", name, got)
		}
	}
	for _, kind := range []schema.Kind{schema.Method, schema.Field, schema.Flag, schema.Resource} {
		if !slices.ContainsFunc(result.Entries, func(e schema.Entry) bool { return e.Kind == kind }) {
			t.Errorf("no %v is needed", kind)
		}
	}
}

func TestTheGroupSaysWhoseTheInputsAre(t *testing.T) {
	dir, config := written(t, writeClasses, classesPerPackage)
	config.Inputs = append(config.Inputs, filepath.Join(dir, "lib", "*"))
	for group, own := range map[string]bool{"": false, libraryGroup: true} {
		config.GroupID = group
		if library := must(scanner.Scan(t.Context(), config)).Roots[1]; library.Own != own {
			t.Errorf("with the group %q, got %+v", group, library)
		}
	}
}

func TestResourcesAreNeeded(t *testing.T) {
	const resources = 200
	_, config := written(t, writeResources, resources)
	needs := slices.DeleteFunc(must(scanner.Scan(t.Context(), config)).Needs, func(n evidence.Need) bool { return n.Kind != schema.Resource })
	if len(needs) < resources/3 {
		t.Errorf("only %d of %d resources are needed", len(needs), resources)
	}
}

func TestEntriesAreDistinct(t *testing.T) {
	const entries = 1000
	dir, _ := written(t, writeEntries, entries)
	if got := len(must(existing.ReadDirs(t.Context(), []string{filepath.Join(dir, "trace")})).Entries); got != entries {
		t.Errorf("got %d entries, want %d", got, entries)
	}
}

func TestEveryRuleMatches(t *testing.T) {
	const count = 60
	dir, config := written(t, writeRules, count)
	pack := must(rules.Load(filepath.Join(dir, "rules.yaml")))
	config.Packs = []*rules.Pack{pack}
	if notes := must(scanner.Scan(t.Context(), config)).Notes; len(pack.Rules) != count || len(notes) > 0 {
		t.Errorf("got %d rules and the notes %q, want %d and none", len(pack.Rules), notes, count)
	}
}

func TestEachJobGivesAFinding(t *testing.T) {
	const findings = 100
	dir, config := written(t, writeFindings, findings)
	baseline := must(finding.ReadBaseline(filepath.Join(dir, "baseline.json")))
	report := must(scanner.Check(t.Context(), config, scanner.CheckOptions{Baseline: baseline}))
	if errors := report.Count(finding.Error); len(report.Findings) != findings || errors > findings-len(baseline.Suppressions) {
		t.Errorf("got %d findings with %d errors, want %d less those of %d suppressions", len(report.Findings), errors, findings, len(baseline.Suppressions))
	}
}
