package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The plugin's builds are tested in testdata/e2e. This keeps it in step with the flags, and needs no Java.
func TestMavenGoalsPassEveryFlag(t *testing.T) {
	read := func(path ...string) string {
		data, err := os.ReadFile(filepath.Join(path...))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	const sources = "../maven-plugin/src/main/java/reachgen/maven"
	manual := read("../../docs/maven.md")
	for goal, mojo := range map[string]string{"generate": "GenerateMojo.java", "check": "CheckMojo.java", "explain": "ExplainMojo.java"} {
		cmd, err := findCommand(goal)
		if err != nil {
			t.Fatal(err)
		}
		source := read(sources, "ScanMojo.java") + read(sources, mojo)
		var passed []string
		for _, match := range regexp.MustCompile(`\.flag\("--([\w-]+)"`).FindAllStringSubmatch(source, -1) {
			passed = append(passed, match[1])
		}
		got, want := slices.Compact(slices.Sorted(slices.Values(passed))), slices.Sorted(slices.Values(flagNames(cmd.flagSet())))
		if !slices.Equal(got, want) {
			t.Errorf("%s and ScanMojo.java pass\n%v\nbut %s has\n%v", mojo, got, goal, want)
		}
		for _, match := range regexp.MustCompile(`property = "reachgen\.(\w+)"`).FindAllStringSubmatch(source, -1) {
			if !strings.Contains(manual, "`"+match[1]+"`") {
				t.Errorf("docs/maven.md does not list the parameter %s", match[1])
			}
		}
	}
}
