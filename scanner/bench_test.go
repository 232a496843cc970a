package scanner_test

import (
	"maps"
	"testing"

	"reachgen/scanner"
)

func BenchmarkScan(b *testing.B) {
	cases := tree{}
	for _, program := range fixturesIn(b, "cases") {
		maps.Copy(cases, readTree(b, program.Jar()))
	}
	for _, input := range []struct{ name, jar string }{{"sample", sampleInput}, {"all cases as one program", cases.jar(b, "cases.jar")}} {
		b.Run(input.name, func(b *testing.B) {
			// Without Include, so many packages beside the main class's would pass for shaded libraries.
			config := scanner.Config{Inputs: []string{input.jar}, Include: []string{"**"}}
			b.ReportAllocs()
			for b.Loop() {
				scanned(b, config)
			}
		})
	}
}
