package scanner_test

import (
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// throughLibrary are the classes whose names pass through the standard library of Kotlin or Scala. Those are too
// large to commit, so these idioms are left to the end-to-end tests.
var throughLibrary = map[string][]string{
	"kotlin": {"InList", "AlsoInList", "Mapped", "InMap", "AlsoInMap", "Lazily"},
	"scala":  {"InSeq", "AlsoInSeq", "Mapped", "InMap", "AlsoInMap", "Lazily", "ByName", "InCase", "Optional", "Tagged", "Vararg"},
}

// TestCompilers checks that flow follows each idiom, whichever compiler translated it. Inference does not count: it
// would cover for an idiom that flow has lost.
func TestCompilers(t *testing.T) {
	for _, program := range fixturesIn(t, "compilers") {
		t.Run(program.Compiler.Name, func(t *testing.T) {
			t.Parallel()
			result := scanned(t, scanner.Config{Inputs: []string{program.Jar()}})
			var proven []schema.Entry
			for _, need := range result.Needs {
				if need.Status == evidence.Proven {
					proven = append(proven, need.Entry)
				}
			}
			coverage := schema.NewCoverage(proven)
			for _, need := range orFatal(program.Needs())(t) {
				if !slices.Contains(throughLibrary[program.Name()], strings.TrimPrefix(need.Name, "idioms.")) && !coverage.Covers(need, anyCondition) {
					t.Errorf("not proven: %s", need)
				}
			}
			for _, decoy := range decoysOf(readTree(t, program.Jar())) {
				if coverage.Covers(decoy, anyCondition) {
					t.Errorf("proves the decoy %s", decoy)
				}
			}
			expectReasons(t, result)
			expectConditions(t, result)
		})
	}
}

func TestJavaCompilersAgree(t *testing.T) {
	var want []schema.Entry
	for i, program := range fixturesIn(t, "compilers/java") {
		result := scanned(t, scanner.Config{Inputs: []string{program.Jar()}})
		if len(sitesWith(result, evidence.Proven)) != len(result.Sites) {
			t.Errorf("%s: not every call is proven:\n%s", program.Compiler.Name, transcript(result))
		}
		if i == 0 {
			want = result.Entries
		} else if !slices.Equal(result.Entries, want) {
			t.Errorf("%s gives %v where the first compiler gives %v", program.Compiler.Name, without(result.Entries, want), without(want, result.Entries))
		}
	}
}

func without(entries, others []schema.Entry) []schema.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e schema.Entry) bool { return slices.Contains(others, e) })
}
