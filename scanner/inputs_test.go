package scanner_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classfile/classtest"
	"reachgen/testdata/fixture"
)

const (
	testdataDir = "../testdata/"
	sampleInput = testdataDir + "sample/" + fixture.JarName
)

// tree is the files of a jar by name.
type tree map[string][]byte

func orFatal[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// fixturesIn lists the test programs in a folder of testdata.
func fixturesIn(t testing.TB, folder string) []fixture.Program {
	t.Helper()
	programs := orFatal(fixture.Find(testdataDir + folder))(t)
	if len(programs) == 0 {
		t.Fatalf("no programs in %s", folder)
	}
	return programs
}

func readTree(t testing.TB, jar string) tree {
	t.Helper()
	data := orFatal(os.ReadFile(jar))(t)
	archive := orFatal(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)
	files := tree{}
	for _, file := range archive.File {
		if !file.FileInfo().IsDir() {
			files[file.Name] = orFatal(fs.ReadFile(archive, file.Name))(t)
		}
	}
	return files
}

// partOf is the files of a program in testdata/programs whose names have one of the prefixes.
func partOf(t testing.TB, program string, prefixes ...string) tree {
	t.Helper()
	all, part := readTree(t, filepath.Join(testdataDir, "programs", program, fixture.JarName)), tree{}
	for _, prefix := range prefixes {
		before := len(part)
		for name, data := range all {
			if strings.HasPrefix(name, prefix) {
				part[name] = data
			}
		}
		if len(part) == before {
			t.Fatalf("%s has no file %s*", program, prefix)
		}
	}
	return part
}

// with is a copy of the tree that also has a file.
func (files tree) with(name, content string) tree {
	more := maps.Clone(files)
	more[name] = []byte(content)
	return more
}

// class adds an empty class, and returns the tree.
func (files tree) class(name string) tree {
	files[name+".class"] = classtest.New(name).Bytes()
	return files
}

// jar writes the tree to a temporary file of this name, and returns its path.
func (files tree) jar(t testing.TB, name string) string {
	t.Helper()
	var buffer bytes.Buffer
	w := zip.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry := orFatal(w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store}))(t)
		orFatal(entry.Write(files[name]))(t)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, buffer.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// markedLine is the number of the line that ends in a comment, in a source file of testdata/programs.
func markedLine(t testing.TB, program, file, comment string) int {
	t.Helper()
	source := orFatal(os.ReadFile(filepath.Join(testdataDir, "programs", program, "src", file)))(t)
	before, _, found := strings.Cut(string(source), "// "+comment+"\n")
	if !found {
		t.Fatalf("%s has no comment %q", file, comment)
	}
	return strings.Count(before, "\n") + 1
}
