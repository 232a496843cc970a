package scanner_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile/classtest"
)

// expectRefusal checks that a scan fails with a message that has all the parts.
func expectRefusal(t *testing.T, config scanner.Config, parts ...string) {
	t.Helper()
	result, err := scanner.Scan(t.Context(), config)
	if err == nil || result != nil {
		t.Fatalf("got a result: %t, and the error %v", result != nil, err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q does not mention %q", err, part)
		}
	}
}

func TestDamagedClasses(t *testing.T) {
	const file = "lib/Loader.class"
	sound := string(loading("lib/Loader", unknownName))
	for name, damaged := range map[string]string{
		"cut short":      sound[:len(sound)/2],
		"trailing bytes": sound + "\x00",
		"not a class":    "<html>",
		"unknown opcode": string(loading("lib/Loader", func(m *classtest.Method) { m.Raw(0xFD) })),
	} {
		t.Run(name, func(t *testing.T) {
			broken := tree{file: []byte(damaged)}.jar(t, "broken.jar")
			expectRefusal(t, scanner.Config{Inputs: []string{broken}}, "broken.jar", file, "damaged")

			user := tree{"app/Main.class": loading("app/Main", calling("lib/Loader", "load", "()V"), unknownName)}
			expectRefusal(t, scanner.Config{Inputs: []string{user.jar(t, "app.jar")}, ClassPath: []string{broken}}, "broken.jar", file, "damaged")

			// A JVM never reads a class that nothing uses either.
			bystander := loadingTarget(targetName).jar(t, "app.jar")
			expectGrants(t, scanned(t, scanner.Config{Inputs: []string{bystander}, ClassPath: []string{broken}}), "class app.Target")
		})
	}
}

func TestWrongConfig(t *testing.T) {
	sample := []string{sampleInput}
	for want, config := range map[string]scanner.Config{
		"no jar or folder":          {},
		"absent.jar":                {Inputs: []string{filepath.Join(t.TempDir(), "absent.jar")}},
		"no classes found in":       {Inputs: []string{tree{"notes.txt": nil}.jar(t, "notes.jar")}},
		"leave none of the classes": {Inputs: sample, Include: []string{"elsewhere.**"}},
		`"sample.[" is not a valid`: {Inputs: sample, Exclude: []string{"sample.["}},
		"web/[":                     {Inputs: sample, Resources: []string{"web/["}},
	} {
		t.Run(want, func(t *testing.T) { expectRefusal(t, config, want) })
	}
}

func TestCancellation(t *testing.T) {
	const classes = 2000
	files := tree{}
	for i := range classes {
		files.class(numbered("app/C", i))
	}
	jar := files.jar(t, "app.jar")
	for _, after := range []int{0, 1} {
		ctx, cancel := context.WithCancel(t.Context())
		read := 0
		if after == 0 {
			cancel()
		}
		result, err := scanner.Scan(ctx, scanner.Config{Inputs: []string{jar}, Progress: func(n int) { read = n; cancel() }})
		cancel()
		if result != nil || !errors.Is(err, context.Canceled) || read > classes/2 {
			t.Errorf("canceled after %d reports: read %d classes, and got the error %v", after, read, err)
		}
	}
}

func TestJarThatWasBuiltWithoutClassesIsNotRefused(t *testing.T) {
	starter := tree{"logo.png": nil}.with(manifest, "Manifest-Version: 1.0\n")
	result := scanned(t, scanner.Config{Inputs: []string{starter.jar(t, "starter.jar")}, Resources: []string{"*.png"}})
	if len(result.Entries) != 1 || !slices.Contains(result.Notes, "there are no classes in starter.jar") {
		t.Errorf("the entries are %v, and the notes %q", result.Entries, result.Notes)
	}
	for _, telltale := range []string{"app/Main.java", "dist/app.jar", "META-INF/versions/21/app/Main.class"} {
		expectRefusal(t, scanner.Config{Inputs: []string{starter.with(telltale, "").jar(t, "wrong.jar")}}, "no classes found in", "wrong.jar")
	}
}
