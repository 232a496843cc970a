package summary_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
	"reachgen/testdata/fixture"
)

// FuzzBuild summarizes the methods of any class that can be read. Flow indexes a node's arguments without looking, so
// even malformed code must give each kind of node its shape.
func FuzzBuild(f *testing.F) {
	programs, err := fixture.Find("../../../testdata/compilers")
	if err != nil || len(programs) == 0 {
		f.Fatal("no seeds: ", err)
	}
	for _, seed := range programs {
		p := load(f, seed.Jar())
		for _, c := range p.Own {
			if c.Name == "idioms/Main" || c.Name == "idioms/Main$" {
				f.Add(p.Bytes(c.Source), c.Name == "idioms/Main$")
			}
		}
	}
	root := f.TempDir()
	if err := os.Mkdir(filepath.Join(root, "idioms"), 0o755); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte, isScalaObject bool) {
		file := filepath.Join(root, "idioms", "Main.class")
		if isScalaObject {
			file = filepath.Join(root, "idioms", "Main$.class")
		}
		if err := os.WriteFile(file, data, 0o644); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = os.Remove(file) }()
		p := load(t, root)
		for _, c := range p.Own {
			for m := range c.AllMethods() {
				g := summary.NewBuilder(p).Build(m)
				checkShapes(t, map[*summary.Node]bool{}, slices.Concat(g.Params, g.Calls, g.Fields, g.Returns))
			}
		}
	})
}

// load reads a jar or folder, and skips the test if that is refused.
func load(t testing.TB, input string) *program.Program {
	path, err := classpath.Open(t.Context(), classpath.Options{Inputs: []string{input}, Workers: 1})
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { _ = path.Close() })
	p, err := program.Load(t.Context(), path, program.Options{Workers: 1})
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(p.Close)
	return p
}

var argumentCounts = map[summary.Op]int{
	summary.Cast: 1, summary.Add: 2, summary.NewArray: 1, summary.Element: 2, summary.PutElement: 3, summary.Return: 1,
}

func checkShapes(t *testing.T, seen map[*summary.Node]bool, nodes []*summary.Node) {
	for _, n := range nodes {
		if n == nil {
			t.Fatal("a node is nil")
		}
		if seen[n] {
			continue
		}
		seen[n] = true
		if want, fixed := argumentCounts[n.Op]; fixed && len(n.Args) != want {
			t.Fatalf("a node of kind %d has %d arguments, want %d", n.Op, len(n.Args), want)
		}
		if (n.Op == summary.Lambda || n.Op == summary.LambdaParam) && n.Link == nil {
			t.Fatalf("a node of kind %d has no link", n.Op)
		}
		checkShapes(t, seen, n.Args)
		checkShapes(t, seen, n.Uses)
	}
}
