package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var update = flag.Bool("update", false, "rewrite the transcripts with what the commands print")

// TestTranscripts replays each file in testdata in a folder that holds the sample as app.jar. Lines that start with "#"
// are comments, "$" commands and "<" the input of the command above; the rest is what the commands must print.
// The commands are reachgen, "write FILE", "cat FILE", "unzip DIR" for the sample, and "env NAME VALUE".
func TestTranscripts(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the transcripts spell paths with slashes")
	}
	for _, file := range must(filepath.Glob("testdata/*.txt")) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			file, want := must(filepath.Abs(file)), string(must(os.ReadFile(file)))
			inSampleFolder(t)
			got := replay(t, want)
			if *update {
				write(t, file, got)
			} else if got != want {
				t.Errorf("if the change is right, run go test ./cmd/reachgen -update\n%s", udiff.Unified("want", "got", want, got))
			}
		})
	}
}

func replay(t *testing.T, transcript string) string {
	var out strings.Builder
	lines := strings.SplitAfter(transcript, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "#") {
			out.WriteString(line)
		}
		command, ok := strings.CutPrefix(line, "$ ")
		if !ok {
			continue
		}
		out.WriteString(line)
		var input strings.Builder
		for _, next := range lines[i+1:] {
			if !strings.HasPrefix(next, "< ") {
				break
			}
			out.WriteString(next)
			input.WriteString(next[2:])
		}
		out.WriteString(execute(t, strings.Fields(command), input.String()) + "\n")
	}
	return out.String()
}

func execute(t *testing.T, words []string, input string) string {
	switch words[0] {
	case "reachgen":
		return reachgen(t, input, words[1:]...)
	case "write":
		write(t, words[1], input)
	case "cat":
		// Comments hold digests, which change with every entry.
		var out strings.Builder
		for line := range strings.Lines(string(must(os.ReadFile(words[1])))) {
			if !strings.HasPrefix(line, "#") {
				out.WriteString(line)
			}
		}
		return out.String()
	case "unzip":
		jar := must(os.ReadFile("app.jar"))
		if err := os.CopyFS(words[1], must(zip.NewReader(bytes.NewReader(jar), int64(len(jar))))); err != nil {
			t.Fatal(err)
		}
	case "env":
		t.Setenv(words[1], words[2])
	default:
		t.Fatalf("unknown command %q", words[0])
	}
	return ""
}

// reachgen runs the command in this process, and returns both its streams and any status but 0.
func reachgen(t *testing.T, input string, args ...string) string {
	var out strings.Builder
	if status := run(t.Context(), newConsole(strings.NewReader(input), &out, &out), args); status != statusFine {
		fmt.Fprintf(&out, "[exit %d]\n", status)
	}
	return out.String()
}

func inSampleFolder(t *testing.T) {
	jar := must(os.ReadFile("../../testdata/sample/program.jar"))
	t.Chdir(t.TempDir())
	t.Setenv("GOFILE", "")
	write(t, "app.jar", string(jar))
}

func write(t *testing.T, file, content string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
