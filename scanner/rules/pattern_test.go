package rules

import (
	"math/rand/v2"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

func TestMatchNameAgreesWithTheGlobLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(parts ...string) (text string) {
		for range random.IntN(5) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	for range 50_000 {
		glob, name := text("a", "b", "é", "*", "?", "/", "/**", "{a,b}"), "a"+text("a", "b", "é", "/a")
		if got, want := MatchName(glob, name), doublestar.MatchUnvalidated(glob, name); got != want {
			t.Fatalf("MatchName(%q, %q) = %t", glob, name, got)
		}
	}
}
