// Package checktest lays out parts of the program in testdata/check as class path roots, for the tests of check.
package checktest

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

// jar is relative to the folders of the packages beside this one.
const jar = "../../../testdata/check/program.jar"

// Files holds contents by path.
type Files map[string]string

// Part returns the files of the program that match some patterns of [fs.Glob], each of which must match.
func Part(t *testing.T, patterns ...string) Files {
	t.Helper()
	archive, err := zip.OpenReader(jar)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }() // It was only read.
	files := Files{}
	for _, pattern := range patterns {
		names, err := fs.Glob(archive, pattern)
		if len(names) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		for _, name := range names {
			data, err := fs.ReadFile(archive, name)
			if err != nil {
				t.Fatal(err)
			}
			files[name] = string(data)
		}
	}
	return files
}

// Root writes sets of files into a new folder with this name, and returns its path.
func Root(t *testing.T, name string, sets ...Files) string {
	t.Helper()
	all := Files{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	dir := filepath.Join(t.TempDir(), name)
	for name, content := range all {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Metadata is one file in a folder that native-image reads.
func Metadata(name, content string) Files { return Files{"META-INF/native-image/g/a/" + name: content} }
