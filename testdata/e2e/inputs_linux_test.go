//go:build e2e

package e2e

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	// generatorVariable names a command that writes one program in many forms into the folder that it is given. In that
	// folder, cases.tsv has a heading and then a row for each form: "same" or "refuse", and a class path. The first is clean.
	generatorVariable = "ODD_INPUTS_GENERATOR"

	// A damaged input is refused in a fraction of a second and a few megabytes. These only catch one that is unpacked.
	patience = 30 * time.Second
	maxKiB   = 1 << 20
)

// causes gives, for each damaged input, words that its error must have.
var causes = map[string]string{
	"truncated.jar":                 "truncated",
	"truncated-boot.jar":            "truncated",
	"zero-bytes.jar":                "empty",
	"html-error-page.jar":           "HTML",
	"truncated-class.jar":           "Main.class: damaged class file",
	"bad-crc.jar":                   "CRC",
	"inflates-to-2gib.jar":          "too large",
	"inflates-past-stated-size.jar": "stated size",
	"nested-50-deep.jar":            "nested too deep",
	"annotation-100k-deep.jar":      "annotation values nest",
}

func TestOddInputs(t *testing.T) {
	generator := os.Getenv(generatorVariable)
	if generator == "" {
		t.Skip(generatorVariable + " is not set")
	}
	reachgen, inputs := buildReachgen(t), t.TempDir()
	run(t, exec.Command(generator, inputs))
	table, err := os.ReadFile(filepath.Join(inputs, "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}

	var clean map[string]string
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		expect, classPath := columns[0], columns[1]
		t.Run(classPath, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			out := t.TempDir()
			cmd := exec.CommandContext(ctx, reachgen, "generate", "-g", "example", "-a", "odd", "-o", out, "-c", classPath)
			cmd.Dir = inputs
			printed, err := cmd.CombinedOutput()
			if expect == "refuse" {
				expectRefused(t, cmd.ProcessState, string(printed), filepath.Base(classPath), out)
				return
			}
			if err != nil {
				t.Fatalf("%v\n%s", err, printed)
			}
			files := metadataIn(t, out)
			if clean == nil {
				clean = files
				if !strings.Contains(files["reflect-config.json"], "<init>") || files["resource-config.json"] == "" {
					t.Fatalf("the clean jar gives too little: %v", files)
				}
			}
			if !maps.Equal(files, clean) {
				t.Errorf("got %v, but the clean jar gives %v", files, clean)
			}
		})
	}
}

func expectRefused(t *testing.T, state *os.ProcessState, printed, name, out string) {
	t.Helper()
	if state.ExitCode() != 2 {
		t.Fatalf("%v, want exit status 2\n%s", state, printed)
	}
	if _, cause, named := strings.Cut(printed, name); !named || !strings.Contains(cause, causes[name]) {
		t.Errorf("%q does not name the file, and then %q", printed, causes[name])
	}
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if peak > maxKiB {
		t.Errorf("took %d MiB", peak>>10)
	}
	t.Logf("%d MiB: %s", peak>>10, printed)
	if written, err := os.ReadDir(out); err != nil || len(written) > 0 {
		t.Errorf("wrote %v (%v)", written, err)
	}
}

// metadataIn reads the JSON files below a folder, by name.
func metadataIn(t *testing.T, root string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".json" {
			return err
		}
		data, err := os.ReadFile(path)
		files[entry.Name()] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
