//go:build e2e

package scanner_test

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner"
	"reachgen/schema"
	"reachgen/testdata/fixture"
)

// packedApps are also scanned as one jar that holds their libraries.
var packedApps = []string{"gson-settings", "guice-wiring", "hikari-h2", "jackson-orders", "logback-xml", "picocli-tool", "protobuf-json"}

// shadedApps are also scanned with a package of their libraries moved. The new name is as long as the old one, so class
// files stay valid when it is replaced in place.
var shadedApps = map[string][2]string{
	"gson-settings":  {"com.google", "own.shaded"},
	"jackson-orders": {"com.fasterxml", "apps.x.shaded"},
	"protobuf-json":  {"com.google", "own.hidden"},
}

// maxPackedDrift is the share of entries that may come or go when a program is packed. The scan must then guess from
// packages where one library ends and the next begins.
const maxPackedDrift = 0.1

// TestApps holds each program in testdata/apps, with its real libraries, to the accesses that it makes on a JVM.
func TestApps(t *testing.T) {
	if _, err := exec.LookPath("mvn"); err != nil {
		t.Skip("needs Maven")
	}
	javac, err := exec.LookPath(filepath.Join(os.Getenv("JDK"), "bin", "javac"))
	if err != nil {
		t.Skip("needs the folder of a JDK 25 in JDK")
	}
	jdk := filepath.Dir(filepath.Dir(javac))
	folders := orFatal(doublestar.FilepathGlob(testdataDir + "apps/*/"))(t)
	for _, app := range orFatal(fixture.Apps(t.TempDir(), folders...))(t) {
		t.Run(app.Name(), func(t *testing.T) {
			t.Parallel()
			if err := app.Build(jdk); err != nil {
				t.Fatal(err)
			}
			result := scanned(t, scanner.Config{Inputs: []string{app.Jar()}, ClassPath: filepath.SplitList(app.ClassPath)})
			expectNeeds(t, app.Program, result)
			expectReasons(t, result)
			expectConditions(t, result)
			if slices.Contains(packedApps, app.Name()) {
				t.Run("packed", func(t *testing.T) { testPacked(t, app, result) })
			}
			if move, shaded := shadedApps[app.Name()]; shaded {
				t.Run("shaded", func(t *testing.T) { testShaded(t, app, move[0], move[1]) })
			}
		})
	}
}

func testPacked(t *testing.T, app fixture.App, separate *scanner.Result) {
	packed := scanned(t, scanner.Config{Inputs: []string{uberJar(t, app).jar(t, "all.jar")}})
	// The packed jar still holds the metadata that the libraries ship, and the hierarchy is that of the separate jars.
	packed.Roots = separate.Roots
	expectNeeds(t, app.Program, packed)
	lost, gained := difference(separate.Entries, packed.Entries), difference(packed.Entries, separate.Entries)
	t.Logf("of %d entries, %d are lost and %d gained", len(separate.Entries), len(lost), len(gained))
	if float64(len(lost)+len(gained)) > maxPackedDrift*float64(len(separate.Entries)) {
		t.Errorf("lost:\n\t%s\ngained:\n\t%s", strings.Join(lost, "\n\t"), strings.Join(gained, "\n\t"))
	}
}

// testShaded checks that moving a library changes nothing in the entries but its names.
func testShaded(t *testing.T, app fixture.App, from, to string) {
	slashed := strings.NewReplacer(".", "/")
	move := strings.NewReplacer(from, to, slashed.Replace(from), slashed.Replace(to))
	files, moved := uberJar(t, app), tree{}
	for name, data := range files {
		if strings.HasPrefix(name, "META-INF/maven/") {
			moved[name] = data // Coordinates are not packages.
		} else {
			moved[move.Replace(name)] = []byte(move.Replace(string(data)))
		}
	}
	want := scanned(t, scanner.Config{Inputs: []string{files.jar(t, "all.jar")}}).Entries
	for i, e := range want {
		want[i].Name, want[i].Params = move.Replace(e.Name), move.Replace(e.Params)
	}
	got := scanned(t, scanner.Config{Inputs: []string{moved.jar(t, "all.jar")}}).Entries
	if lost, gained := difference(want, got), difference(got, want); len(lost)+len(gained) > 0 {
		t.Errorf("lost:\n\t%s\ngained:\n\t%s", strings.Join(lost, "\n\t"), strings.Join(gained, "\n\t"))
	}
}

// uberJar merges a program and its libraries as the Shade plugin does: the first copy of a file wins, lists of services
// are joined, and module descriptors are dropped.
func uberJar(t *testing.T, app fixture.App) tree {
	all := readTree(t, app.Jar())
	for _, jar := range filepath.SplitList(app.ClassPath) {
		for name, data := range readTree(t, jar) {
			if first, taken := all[name]; taken && strings.HasPrefix(name, "META-INF/services/") {
				all[name] = bytes.Join([][]byte{first, data}, []byte("\n"))
			} else if !taken && path.Base(name) != "module-info.class" {
				all[name] = data
			}
		}
	}
	return all
}

// difference lists what is in a and not in b, whatever the conditions.
func difference(a, b []schema.Entry) []string {
	only := map[string]bool{}
	for _, e := range a {
		e.Condition = ""
		only[e.String()] = true
	}
	for _, e := range b {
		e.Condition = ""
		delete(only, e.String())
	}
	return slices.Sorted(maps.Keys(only))
}
