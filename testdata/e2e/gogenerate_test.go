//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// goModule makes a module whose package "service" has a jar and these directives, and returns both their folders.
func goModule(t *testing.T, directives string) (module, service string) {
	t.Helper()
	module = filepath.Join(t.TempDir(), "my module")
	service = filepath.Join(module, "internal", "service")
	write(t, filepath.Join(module, "go.mod"), "module shop\n\ngo 1.27.0\n")
	write(t, filepath.Join(service, "service.go"), "package service\n\n"+directives)
	write(t, filepath.Join(service, "lib", "app.jar"), read(t, sampleJar))
	return module, service
}

const generatedFolder = "metadata/META-INF/native-image/example/sample"

func TestGoGenerate(t *testing.T) {
	reachgenOnPath(t)
	module, service := goModule(t, example(t, "ci.md", "go generate", "go"))
	generate := func() {
		t.Helper()
		if output, err := command(module, "go", "generate", "./...").CombinedOutput(); err != nil || len(output) > 0 {
			t.Fatalf("go generate: %v\n%s", err, output)
		}
	}
	verify := example(t, "ci.md", "go generate", "sh")

	generate()
	expect(t, "the properties", read(t, service, generatedFolder, "native-image.properties"), `^# Code generated .* DO NOT EDIT\.$`)
	file, past := filepath.Join(service, generatedFolder, "reflect-config.json"), time.Now().Add(-time.Hour).Truncate(time.Minute)
	if err := os.Chtimes(file, past, past); err != nil {
		t.Fatal(err)
	}
	generate()
	run(t, command(service, "sh", "-c", verify))

	write(t, filepath.Join(service, "reachgen.yaml"), "annotation: sample.Reflect\n")
	expect(t, "the diff", runFailing(t, command(service, "sh", "-c", verify)), `^\+.*"sample.French"`, `is out of date`)
	if !must(os.Stat(file)).ModTime().Equal(past) {
		t.Error("a file was written without need")
	}
	generate()
	expect(t, "the metadata", read(t, file), `"sample.French"`)
}

func TestGoTool(t *testing.T) {
	module, service := goModule(t, strings.Replace(example(t, "ci.md", "go generate", "go"), "reachgen", "go tool reachgen", 1))
	if err := os.Symlink(must(filepath.Abs(checkout)), filepath.Join(module, "..", "reachgen")); err != nil {
		t.Fatal(err)
	}
	run(t, command(module, "sh", "-ec", example(t, "ci.md", "As a Go tool", "sh")))
	run(t, command(module, "go", "generate", "./..."))
	expect(t, "the metadata", read(t, service, generatedFolder, "proxy-config.json"), `sample.Doorbell`)
}
