package scanner_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile"
	"reachgen/schema"
)

var mutants = flag.Int("mutants", 200, "the `number` of altered classes that TestMutants scans")

// specimen is a class to replace, in its program.
type specimen struct {
	files tree
	name  string
}

// specimens are the classes of the test programs that have code worth altering.
func specimens(t testing.TB) []specimen {
	const minSize = 1200 // Smaller ones have little more than a constructor.
	var all []specimen
	for _, program := range slices.Concat(fixturesIn(t, "compilers"), fixturesIn(t, "cases")) {
		files := readTree(t, program.Jar())
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.HasSuffix(name, ".class") && len(files[name]) >= minSize {
				all = append(all, specimen{files, name})
			}
		}
	}
	return all
}

// survives checks that, whatever the bytes of the class, the scan ends with an error that names it or with entries that
// can be written.
func (s specimen) survives(t *testing.T, class []byte) {
	jar := s.files.with(s.name, string(class)).jar(t, "app.jar")
	result, err := scanner.Scan(t.Context(), scanner.Config{Inputs: []string{jar}, Workers: 1})
	if err != nil {
		if !strings.Contains(err.Error(), s.name) {
			t.Errorf("%q does not name %s", err, s.name)
		}
		return
	}
	readBack(t, result.Entries, schema.Legacy)
	readBack(t, result.Entries, schema.Unified)
}

func FuzzScan(f *testing.F) {
	const stride = 8 // Every seed is scanned by each go test.
	all := specimens(f)
	for i := 0; i < len(all); i += stride {
		f.Add(uint16(i), all[i].files[all[i].name])
	}
	f.Fuzz(func(t *testing.T, which uint16, class []byte) { all[int(which)%len(all)].survives(t, class) })
}

// TestMutants scans classes that the reader accepts but no verifier would. Few of the fuzzer's inputs get that far.
func TestMutants(t *testing.T) {
	all := specimens(t)
	for seed := range *mutants {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			s := all[random.IntN(len(all))]
			class := s.files[s.name]
			for range 1 + random.IntN(12) {
				class = mutate(random, class)
			}
			s.survives(t, class)
		})
	}
}

// mutate changes a byte of a class, more often than not in its code, so that it can still be read.
func mutate(random *rand.Rand, class []byte) []byte {
	for {
		var parsed classfile.Class
		mutant := slices.Clone(class)
		region := mutant
		if parsed.Parse(mutant) == nil && len(parsed.Methods) > 0 && random.IntN(3) > 0 {
			if code, ok := parsed.Code(&parsed.Methods[random.IntN(len(parsed.Methods))]); ok && len(code.Bytes) > 0 {
				region = code.Bytes // A part of mutant.
			}
		}
		at := random.IntN(len(region))
		region[at] = [...]byte{byte(random.Uint32()), region[at] + 1, region[at] - 1, region[random.IntN(len(region))]}[random.IntN(4)]
		if parsed.Parse(mutant) == nil {
			return mutant
		}
	}
}
