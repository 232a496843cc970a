//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
	"reachgen/testdata/fixture"
)

// TestStandardLibraries scans the Kotlin and Scala programs with their real standard libraries, which Maven fetches.
// Flow must then follow every idiom, also those that pass through collections.
func TestStandardLibraries(t *testing.T) {
	programs, err := fixture.Find("../compilers")
	if err != nil {
		t.Fatal(err)
	}
	for _, program := range programs {
		if program.Compiler.Library == "" {
			continue
		}
		t.Run(program.Compiler.Name, func(t *testing.T) {
			library, err := fixture.Resolve(program.Compiler.Library)
			if err != nil {
				t.Fatal(err)
			}
			run(t, exec.Command("java", "-cp", program.Jar()+string(os.PathListSeparator)+library, "idioms.Main"))
			needs, err := program.Needs()
			if err != nil {
				t.Fatal(err)
			}
			result, err := scanner.Scan(t.Context(), scanner.Config{Inputs: []string{program.Jar()}, ClassPath: []string{library}})
			if err != nil {
				t.Fatal(err)
			}
			var proven []schema.Entry
			for _, need := range result.Needs {
				if need.Name == "idioms.Decoy" || need.Name == "idioms/decoy.txt" {
					t.Errorf("registers a decoy: %s", need.Entry)
				} else if need.Status == evidence.Proven {
					proven = append(proven, need.Entry)
				}
			}
			coverage := schema.NewCoverage(proven)
			for _, need := range needs {
				if !coverage.Covers(need, schema.Env{Holds: func(string, schema.Entry) bool { return true }}) {
					t.Errorf("not proven: %s", need)
				}
			}
			for _, site := range result.Sites {
				if site.Own && site.Status == evidence.Open {
					t.Errorf("%s:%d: %s is open", site.File, site.Line, site.Call)
				}
			}
		})
	}
}
