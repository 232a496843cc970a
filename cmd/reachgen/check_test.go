package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"reachgen/scanner/classfile/classtest"
)

// expectOutput runs a command line, and looks for the status and for parts of what it prints.
func expectOutput(t *testing.T, line string, fails bool, parts ...string) {
	t.Helper()
	got := reachgen(t, "", strings.Fields(line)...)
	if strings.HasSuffix(got, "[exit 1]\n") != fails || strings.HasSuffix(got, "[exit 2]\n") {
		t.Errorf("%s has the wrong status:\n%s", line, got)
	}
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%s does not print %q:\n%s", line, part, got)
		}
	}
}

func TestCheckFailsUntilGenerate(t *testing.T) {
	inSampleFolder(t)
	for _, format := range []string{"text", "json", "sarif", "github", "html"} {
		expectOutput(t, "check app.jar --report "+format, true, "sample.Doorbell", "missing-proxy", "missing-jni", "missing-resource", "missing-serialization")
	}
	expectOutput(t, "generate app.jar", false)
	expectOutput(t, "check app.jar --fail-on warning", false, "open-site")
	expectOutput(t, "check app.jar --fail-on open", true, "open-site")
	expectOutput(t, "check app.jar --annotation sample.Reflect", true, "sample.French")
	expectOutput(t, "check app.jar --exclude-config . proxy-config", true, "missing-proxy")
	if got := reachgen(t, "", "check", "-q", "app.jar"); got != "" {
		t.Errorf("--quiet printed:\n%s", got)
	}
	if got := reachgen(t, "", "check", "-q", "--report", "json", "app.jar"); !json.Valid([]byte(got)) {
		t.Errorf("--quiet must leave a report for machines whole:\n%s", got)
	}
}

func TestBaseline(t *testing.T) {
	inSampleFolder(t)
	expectOutput(t, "check --update-baseline app.jar", false, "Recorded", baselineName)
	expectOutput(t, "check app.jar", false)
	expectOutput(t, "check app.jar --annotation sample.Reflect", true, "sample.French")
	expectOutput(t, "generate app.jar", false)
	expectOutput(t, "check app.jar", false, "stale-baseline", baselineName+":")
	expectOutput(t, "check app.jar --fail-on warning", true, "stale-baseline")
	expectOutput(t, "check --update-baseline --fail-on open,warning app.jar", false)
	if text := string(must(os.ReadFile(baselineName))); strings.Contains(text, "missing") || !strings.Contains(text, "open-site") {
		t.Errorf("after an update:\n%s", text)
	}
}

func TestMergeAndGenerateKeepEachOthersFiles(t *testing.T) {
	inSampleFolder(t)
	write(t, configName, "inputs: app.jar\ngroup-id: g\nartifact-id: a\n")
	write(t, "reflect-config.json", `[{"name": "sample.French"}]`)
	expectOutput(t, "merge .", false)
	expectOutput(t, "generate", false)
	if text := must(os.ReadFile("META-INF/native-image/g/a-merged/reflect-config.json")); !strings.Contains(string(text), "sample.French") {
		t.Errorf("got %s", text)
	}
}

func TestManualOfFindings(t *testing.T) {
	blocks := strings.Split(strings.ReplaceAll(string(must(os.ReadFile("../../docs/findings.md"))), "\r\n", "\n"), "```console\n")[1:]
	if len(blocks) == 0 {
		t.Fatal("docs/findings.md has no example")
	}
	inSampleFolder(t)
	for _, block := range blocks {
		block, _, _ = strings.Cut(block, "```")
		command, shown, _ := strings.Cut(block, "\n")
		got := reachgen(t, "", strings.Fields(strings.TrimPrefix(command, "$ reachgen "))...)
		for part := range strings.SplitSeq(shown, "...\n") {
			if !strings.Contains(got, part) {
				t.Errorf("%s does not print\n%s\nbut\n%s", command, part, got)
			}
		}
	}
}

func TestPredefinedClassThroughGenerateAndMerge(t *testing.T) {
	inSampleFolder(t)
	expectOutput(t, "generate app.jar", false)
	write(t, "Up.class", string(classtest.New("made/Up").Bytes()))
	write(t, configName, "rules:\n  - predefine: [Up.class]\n")
	expectOutput(t, "check app.jar", true, "missing-predefined-class")
	expectOutput(t, "generate app.jar", false)
	expectOutput(t, "merge --format unified -o converted .", false)
	expectOutput(t, "check -o converted --fail-on warning app.jar", false)
}
