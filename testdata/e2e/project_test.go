//go:build e2e

package e2e

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

const (
	checkout = "../.."
	// hostOnly spares make the cross-compilers.
	hostOnly = "PLATFORMS=" + runtime.GOOS + "-" + runtime.GOARCH
)

// need skips a test unless these programs are installed.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("this test needs %s on PATH", program)
		}
	}
}

// must is for the steps that prepare a test, and fail only on a broken machine.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reachgenOnPath builds the binary, and puts it on PATH until the test ends.
func reachgenOnPath(t *testing.T) {
	t.Helper()
	prependPath(t, filepath.Dir(buildReachgen(t)))
}

func prependPath(t *testing.T, dir string) {
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// example returns the code block in a language that comes first after a heading in one of the manual's pages.
func example(t *testing.T, page, heading, language string) string {
	t.Helper()
	_, section, _ := strings.Cut(read(t, checkout, "docs", page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, block, _ := strings.Cut(section, "\n```"+language+"\n")
	block, _, found := strings.Cut(block, "\n```")
	if !found {
		t.Fatalf("docs/%s has no %s block under %q", page, language, heading)
	}
	return block + "\n"
}

// project copies one of the projects to a path with a space, and returns that. A line such as
// "<!-- example: maven.md, Setting up -->" gives way to that example, so the manual's own text is what gets built.
func project(t *testing.T, name string) string {
	t.Helper()
	top := filepath.Join(t.TempDir(), "my projects")
	marker := regexp.MustCompile(`(?m)^ *(<!--|//) example: (\S+), (.+?)(?: -->)?$`)
	languages := map[string]string{"<!--": "xml", "//": "kotlin"}
	err := fs.WalkDir(os.DirFS("projects"), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasPrefix(file, name+"/") && !strings.HasPrefix(file, "parent/") {
			return err
		}
		write(t, filepath.Join(top, file), marker.ReplaceAllStringFunc(read(t, "projects", file), func(line string) string {
			parts := marker.FindStringSubmatch(line)
			return example(t, parts[2], parts[3], languages[parts[1]])
		}))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(top, name)
}

func command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd
}

// runFailing returns both outputs of a command that must exit with status 1.
func runFailing(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		t.Fatalf("%s: want exit status 1, got %v\n%s", cmd, err, output)
	}
	return string(output)
}

// expect fails unless each of the regular expressions matches somewhere in text. In them, ^ and $ match at lines.
func expect(t *testing.T, what, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
			t.Errorf("%s lacks %s:\n%s", what, pattern, text)
		}
	}
}

// refuse fails if a regular expression matches in text.
func refuse(t *testing.T, what, text, pattern string) {
	t.Helper()
	if regexp.MustCompile("(?m)" + pattern).MatchString(text) {
		t.Errorf("%s has %s:\n%s", what, pattern, text)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// unzip returns the files in an archive by their paths.
func unzip(t *testing.T, path ...string) map[string]string {
	t.Helper()
	data := read(t, path...)
	archive := must(zip.NewReader(strings.NewReader(data), int64(len(data))))
	files := map[string]string{}
	for _, file := range archive.File {
		if !file.FileInfo().IsDir() {
			files[file.Name] = string(must(fs.ReadFile(archive, file.Name)))
		}
	}
	return files
}
