package scanner_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/schema"
)

// FuzzScan replaces one class of a test program. Whatever its bytes, the scan ends with an error that names the class,
// or with entries that can be written.
func FuzzScan(f *testing.F) {
	type place struct {
		files tree
		name  string
	}
	var places []place
	add := func(files tree) {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.HasSuffix(name, "/Main.class") {
				f.Add(uint16(len(places)), files[name])
				places = append(places, place{files, name})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(oddBytecode)) {
		add(loadingTarget(oddBytecode[name]))
	}
	for _, program := range slices.Concat(fixturesIn(f, "compilers"), fixturesIn(f, "cases")) {
		add(readTree(f, program.Jar()))
	}

	f.Fuzz(func(t *testing.T, which uint16, class []byte) {
		p := places[int(which)%len(places)]
		result, err := scanner.Scan(t.Context(), scanner.Config{Inputs: []string{p.files.with(p.name, string(class)).jar(t, "app.jar")}, Workers: 1})
		if err != nil {
			if !strings.Contains(err.Error(), p.name) {
				t.Errorf("%q does not name %s", err, p.name)
			}
			return
		}
		readBack(t, result.Entries, schema.Legacy)
		readBack(t, result.Entries, schema.Unified)
	})
}
