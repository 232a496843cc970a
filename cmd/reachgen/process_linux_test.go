package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"reachgen/emit"
)

// The tests here run reachgen as a process, which is this binary with one of these roles in roleVariable.
const (
	roleVariable = "REACHGEN_TEST_ROLE"

	ordinary     = "ordinary"
	outOfSpace   = "out of space" // A write fails once the file has a few bytes.
	unprivileged = "unprivileged" // Permissions count, even if the tests run as root.
)

func TestMain(m *testing.M) {
	const nobody, fewBytes = 65534, 20
	switch role := os.Getenv(roleVariable); {
	case role == "":
		os.Exit(m.Run())
	case role == outOfSpace:
		must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: fewBytes, Max: fewBytes}))
	case role == unprivileged && os.Geteuid() == 0:
		must(0, syscall.Setuid(nobody))
	}
	main()
}

// start runs a command line. wait returns what it printed, and how it ended unless that was with status 0.
func start(t *testing.T, role, line string) (process *os.Process, wait func() string) {
	var out strings.Builder
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), strings.Fields(line)...)
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "GORACE=atexit_sleep_ms=0")
	cmd.Stdout, cmd.Stderr = &out, &out
	must(0, cmd.Start())
	return cmd.Process, func() string {
		if err := cmd.Wait(); err != nil {
			fmt.Fprintf(&out, "[%v]", err)
		}
		return out.String()
	}
}

// filesOnDisk returns the contents of every regular file in the working folder.
func filesOnDisk() map[string]string {
	files := map[string]string{}
	must(0, filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = string(must(os.ReadFile(name)))
		}
		return err
	}))
	return files
}

func writeTrace(t *testing.T, dir, class string) {
	must(0, os.MkdirAll(dir, 0o777))
	write(t, filepath.Join(dir, "reflect-config.json"), `[{"name": "`+class+`"}]`)
}

// afterEarlierRuns prepares a folder with output of every kind, and returns command lines that would each change some.
func afterEarlierRuns(t *testing.T) []string {
	inSampleFolder(t)
	writeTrace(t, "old", "a.Old")
	writeTrace(t, "new", "a.New")
	for _, line := range []string{"generate app.jar", "merge old", "check --update-baseline app.jar"} {
		expectOutput(t, line, false)
	}
	return []string{"generate --annotation sample.Reflect app.jar", "merge new", "check --update-baseline --annotation sample.Reflect app.jar"}
}

func expectFailureWithoutChange(t *testing.T, role string, lines []string, cause error) {
	t.Helper()
	before := filesOnDisk()
	for _, line := range lines {
		_, wait := start(t, role, line)
		if got := wait(); !strings.HasSuffix(got, cause.Error()+"\n[exit status 2]") || !maps.Equal(before, filesOnDisk()) {
			t.Errorf("%s printed\n%s\nand left %q", line, got, filesOnDisk())
		}
	}
}

func TestFullDisk(t *testing.T) {
	expectFailureWithoutChange(t, outOfSpace, afterEarlierRuns(t), syscall.EFBIG)
}

func TestReadOnlyFolder(t *testing.T) {
	lines := afterEarlierRuns(t)
	setModes := func(mode fs.FileMode) {
		must(0, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error { return errors.Join(err, os.Chmod(name, mode)) }))
	}
	must(0, os.Chmod("..", 0o755))
	setModes(0o555)
	defer setModes(0o755)
	expectFailureWithoutChange(t, unprivileged, lines, syscall.EACCES)
	if _, wait := start(t, unprivileged, "generate -q app.jar"); wait() != "" {
		t.Error("a run with nothing to change failed")
	}
}

func TestOutputThatIsCutShortFails(t *testing.T) {
	inSampleFolder(t)
	full := must(os.OpenFile("/dev/full", os.O_WRONLY, 0))
	defer func() { must(0, full.Close()) }()
	for _, line := range []string{"check --report sarif app.jar", "generate --verify app.jar", "explain sample.French app.jar", "completion bash"} {
		var out strings.Builder
		if status := run(t.Context(), newConsole(nil, full, &out), strings.Fields(line)); status != statusFailed || !strings.Contains(out.String(), syscall.ENOSPC.Error()) {
			t.Errorf("%s: status %d, output %q", line, status, &out)
		}
	}
}

func TestSignals(t *testing.T) {
	const line = "generate -q --annotation sample.Reflect -cp @pipe app.jar"
	const interrupted = "reachgen: interrupted\n[exit status 2]"
	for signal, want := range map[syscall.Signal]string{syscall.SIGINT: interrupted, syscall.SIGTERM: interrupted, syscall.SIGKILL: "[signal: killed]"} {
		t.Run(signal.String(), func(t *testing.T) {
			afterEarlierRuns(t)
			before := filesOnDisk()
			// The run has started once it opens the pipe, and cannot end while the folder is held.
			must(0, syscall.Mkfifo("pipe", 0o600))
			release := emit.Hold(t.Context(), ".")
			process, wait := start(t, ordinary, line)
			write(t, "pipe", "")
			must(0, process.Signal(signal))
			got := wait()
			release()
			if got != want || !maps.Equal(before, filesOnDisk()) {
				t.Errorf("it printed %q and left %q", got, filesOnDisk())
			}
			expectOutput(t, "generate --annotation sample.Reflect app.jar", false, "Wrote")
		})
	}
}

func TestMergeDoesNotReadWhatAKilledRunLeft(t *testing.T) {
	inSampleFolder(t)
	writeTrace(t, "trace", "a.B")
	writeTrace(t, "META-INF/.reachgen-tmp", `cut"`)
	expectOutput(t, "merge .", false, "Read 1 file.", "Wrote 1 entry")
	if isFolder("META-INF/.reachgen-tmp") {
		t.Error("the leftovers are still there")
	}
}

func TestMergesAtOnceKeepEveryAddition(t *testing.T) {
	const runs = 8
	inSampleFolder(t)
	writeTrace(t, "first", "a.First")
	expectOutput(t, "merge -o out first", false)
	var group sync.WaitGroup
	for i := range runs {
		trace := fmt.Sprint("trace", i)
		writeTrace(t, trace, "a."+trace)
		group.Go(func() { expectOutput(t, "merge -o out out "+trace, false) })
	}
	group.Wait()
	expectOutput(t, "merge -o out out", false, fmt.Sprintf("Up to date: %d entries", runs+1))
}

func TestProcessesAtOnceOnTheirOwnInput(t *testing.T) {
	inSampleFolder(t)
	execute(t, []string{"unzip", "classes"}, "")
	lines := []string{"generate -q classes", "generate -q --format unified --annotation sample.Reflect classes"}
	var outcomes []map[string]string
	for _, line := range lines {
		expectOutput(t, line, false)
		outcomes = append(outcomes, filesOnDisk())
	}
	var waits []func() string
	for i := range 6 {
		_, wait := start(t, ordinary, lines[i%2])
		waits = append(waits, wait)
	}
	for _, wait := range waits {
		if got := wait(); got != "" {
			t.Error(got)
		}
	}
	if got := filesOnDisk(); !maps.Equal(got, outcomes[0]) && !maps.Equal(got, outcomes[1]) {
		t.Errorf("the result is neither run's: %q", got)
	}
}
