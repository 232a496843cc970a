//go:build e2e && unix

package lint_test

import (
	"bufio"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"reachgen/scanner/internal/checktest"
)

// build runs the native-image on PATH, and returns what it printed and whether it failed. It is stopped once it prints
// the name of the stage until, if that is not empty.
func build(t *testing.T, until, image string, roots ...string) (output string, failed bool) {
	t.Helper()
	cmd := exec.Command("native-image", "-Ob", "--no-fallback", "-J-XX:TieredStopAtLevel=1", "-cp", strings.Join(roots, ":"), "lint.Main", "-o", image)
	cmd.Dir, cmd.SysProcAttr = filepath.Dir(image), &syscall.SysProcAttr{Setpgid: true}
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	stopped := false
	for lines := bufio.NewScanner(pipe); lines.Scan(); {
		text.WriteString(lines.Text() + "\n")
		if until != "" && strings.Contains(lines.Text(), until) {
			stopped = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) == nil
		}
	}
	return text.String(), cmd.Wait() != nil && !stopped
}

// TestBuilderRefuses confirms each fault that is said to fail a build. Most take a few seconds.
func TestBuilderRefuses(t *testing.T) {
	for _, fault := range faults() {
		if fault.refusal == "" {
			continue
		}
		t.Run(fault.name, func(t *testing.T) {
			output, failed := build(t, "Building universe", filepath.Join(t.TempDir(), "image"), checktest.Root(t, "app", program(t), fault.own(t)))
			if !failed || !strings.Contains(output, fault.refusal) {
				t.Fatalf("want a failure that mentions %q, got:\n%s", fault.refusal, output)
			}
			for line := range strings.Lines(output) {
				if strings.Contains(line, fault.refusal) {
					t.Logf("%.300s", line)
					break
				}
			}
		})
	}
}

// TestBuilderTolerates puts all the other faults into one image. A file that is said to go unread is not JSON, and a
// Feature that is said not to run throws or does not exist, so the build would fail if that were wrong.
func TestBuilderTolerates(t *testing.T) {
	all := program(t)
	for _, fault := range faults() {
		if fault.refusal != "" || fault.apart {
			continue
		}
		own := checktest.Files{}
		for name, content := range fault.own(t) {
			own[strings.Replace(name, "/g/a/", "/"+strings.ReplaceAll(fault.name, " ", "-")+"/", 1)] = content
		}
		maps.Copy(all, own)
	}
	image := filepath.Join(t.TempDir(), "image")
	output, failed := build(t, "", image, checktest.Root(t, "app", all))
	if failed {
		t.Fatal(output)
	}
	for _, ignored := range []string{"allDeclaredField", "why"} {
		if !strings.Contains(output, ignored) {
			t.Errorf("the builder does not call %s unknown:\n%s", ignored, output)
		}
	}
	run := exec.Command(image)
	run.Stderr = os.Stderr
	if got, err := run.Output(); err != nil || string(got) != "substituted 4\n" {
		t.Errorf("the image printed %q: %v", got, err)
	}
}
