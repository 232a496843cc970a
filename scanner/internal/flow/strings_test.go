package flow

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// A name with holes means what the obvious regular expression means.
func TestMatchesAgreesWithRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(parts ...string) string {
		var text strings.Builder
		for range random.IntN(7) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		return text.String()
	}
	for range 1000 {
		pattern := draw("a", "b", "/", Hole)
		for excluded, filler := range map[string]string{"": ".*", "/": "[^/]*"} {
			oracle := regexp.MustCompile("^" + strings.ReplaceAll(pattern, Hole, filler) + "$")
			for range 30 {
				if text := draw("a", "b", "/"); matches(pattern, text, excluded) != oracle.MatchString(text) {
					t.Fatalf("matches(%q, %q, %q) disagrees with %s", pattern, text, excluded, oracle)
				}
			}
		}
	}
}
