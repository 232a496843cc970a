//go:build e2e

// Package e2e builds real native images, with the native-image on PATH, and runs them.
package e2e

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const sampleOutput = `reflection: Bonjour, world
proxy: ring
resource: Reflect less, ship more.
serialization: seat A7 for 12
jni: 10
`

const sampleJar = "../sample/program.jar"

func TestSample(t *testing.T) {
	reachgen := buildReachgen(t)

	t.Run("without metadata", func(t *testing.T) {
		// With the library installed, the JNI call fails for its own reason and not for want of a resource.
		output, err := sampleImage(t, t.TempDir(), "-Djava.library.path="+installLibrary(t)).CombinedOutput()
		if err == nil {
			t.Error("the image works without metadata")
		}
		t.Logf("the image printed:\n%s", output)
		for line := range strings.Lines(sampleOutput) {
			if kind, _, _ := strings.Cut(line, ":"); !strings.Contains(string(output), kind+" failed: ") {
				t.Errorf("%s works without metadata, so the sample proves nothing about it", kind)
			}
		}

		explain := exec.Command(reachgen, "explain", "--annotation", "sample.Reflect", "-", sampleJar)
		explain.Stdin = strings.NewReader(string(output))
		answers := run(t, explain)
		for _, name := range []string{"sample.French", "sample.Doorbell", "sample/motto.txt", "sample.Ticket", "onNumber"} {
			if !strings.Contains(answers, name) {
				t.Errorf("explain does not find %s in the image's errors:\n%s", name, answers)
			}
		}
	})

	for _, format := range []string{"legacy", "unified"} {
		t.Run(format, func(t *testing.T) {
			metadata := t.TempDir()
			run(t, exec.Command(reachgen, "generate", "--annotation", "sample.Reflect", "--format", format, "-o", metadata, sampleJar))
			if got := run(t, sampleImage(t, metadata)); got != sampleOutput {
				t.Errorf("the image printed:\n%s\nwant:\n%s", got, sampleOutput)
			}
		})
	}
}

// buildReachgen returns the path of a fresh binary.
func buildReachgen(t *testing.T) string {
	t.Helper()
	reachgen := filepath.Join(t.TempDir(), "reachgen")
	run(t, exec.Command("go", "build", "-o", reachgen, "reachgen/cmd/reachgen"))
	return reachgen
}

// sampleImage builds the sample with the metadata in a class path root, and returns the command that runs it.
func sampleImage(t *testing.T, metadata string, options ...string) *exec.Cmd {
	t.Helper()
	dir := t.TempDir()
	image := filepath.Join(dir, "sample")
	classPath := metadata + string(os.PathListSeparator) + sampleJar
	run(t, exec.Command("native-image", "-Ob", "--no-fallback", "-cp", classPath, "sample.Main", "-o", image))
	// Without a java.home, some classes of JDK 25 fail whatever the metadata.
	return exec.Command(image, append(options, "-Djava.home="+dir, "-Dgreeter=sample.French")...)
}

// installLibrary unpacks the sample's native library and returns its folder.
func installLibrary(t *testing.T) string {
	t.Helper()
	jar, err := zip.OpenReader(sampleJar)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = jar.Close() }()
	native, err := fs.Sub(jar, "native")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, native); err != nil {
		t.Fatal(err)
	}
	return dir
}

// run returns the output of a command that must succeed.
func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var diagnostics strings.Builder
	cmd.Stderr = &diagnostics
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &diagnostics)
	}
	return string(output)
}
