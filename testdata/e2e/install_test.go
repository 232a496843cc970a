//go:build e2e

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// generateElsewhere does the main job with the reachgen on PATH, in a folder that has nothing but a jar.
func generateElsewhere(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "app.jar"), read(t, sampleJar))
	expect(t, "the summary", run(t, command(dir, "reachgen", "generate", "app.jar")), `^  native-image -cp \S+ sample.Main$`)
	expect(t, "the metadata", read(t, dir, "META-INF/native-image/example/sample/proxy-config.json"), `sample.Doorbell`)
}

func TestInstallFromArchive(t *testing.T) {
	need(t, "make", "tar")
	dist := t.TempDir()
	// Windows has the other kind of archive.
	run(t, command(checkout, "make", "dist", hostOnly+" windows-amd64", "VERSION=1.2.3", "DIST="+dist))
	host := "reachgen-1.2.3-" + runtime.GOOS + "-" + runtime.GOARCH
	const windows = "reachgen-1.2.3-windows-amd64"

	for _, name := range []string{host + ".tar.gz", windows + ".zip"} {
		expect(t, "SHA256SUMS", read(t, dist, "SHA256SUMS"), fmt.Sprintf("^%x  %s$", sha256.Sum256([]byte(read(t, dist, name))), name))
	}
	if !strings.HasPrefix(unzip(t, dist, windows+".zip")[windows+"/reachgen.exe"], "MZ") {
		t.Error("the archive for Windows has no executable for it")
	}

	run(t, command(dist, "tar", "xzf", host+".tar.gz"))
	prependPath(t, filepath.Join(dist, host))
	expect(t, "the version", run(t, exec.Command("reachgen", "version")), `^reachgen 1\.2\.3$`)
	expect(t, "the licence", read(t, dist, host, "LICENSE"), `Apache License`)
	for shell, name := range map[string]string{"bash": "reachgen.bash", "zsh": "_reachgen", "fish": "reachgen.fish"} {
		if read(t, dist, host, "completions", name) != run(t, exec.Command("reachgen", "completion", shell)) {
			t.Errorf("%s is not the binary's script for %s", name, shell)
		}
	}
	generateElsewhere(t)
}

func TestInstallFromGit(t *testing.T) {
	need(t, "git")
	top := must(filepath.Abs(checkout))
	if _, err := os.Stat(filepath.Join(top, ".git")); err != nil {
		t.Skip("this test needs a git checkout")
	}
	clone, bin := filepath.Join(t.TempDir(), "reachgen"), t.TempDir()
	run(t, exec.Command("git", "clone", "--quiet", "file://"+filepath.ToSlash(top), clone))
	t.Setenv("GOBIN", bin)
	run(t, command(clone, "go", "install", "./cmd/reachgen"))
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	prependPath(t, bin)
	generateElsewhere(t)
}
