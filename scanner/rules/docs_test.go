package rules

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestExamplesInTheManualAreValid(t *testing.T) {
	blocks := strings.Split(string(must(os.ReadFile("../../docs/rules.md"))), "```yaml")[1:]
	if len(blocks) == 0 {
		t.Fatal("there are no examples")
	}
	for _, block := range blocks {
		example, _, _ := strings.Cut(block, "```")
		if !strings.Contains(example, "format:") {
			example = "format: 1\nname: example" + example
		}
		if _, err := Parse("rules.md", []byte(example)); err != nil {
			t.Error(err)
		}
	}
}

func TestManualNamesEveryPackAndWord(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/rules.md")))
	words := slices.Concat(effectNames[:], placeNames[:], narrowingKeys[:])
	for _, l := range BuiltIn() {
		words = append(words, l.Name)
	}
	_, part := packSchema()
	rule := part("reachgen:///pack.schema.json#/definitions/rule")
	for _, action := range rule.Properties["does"].Enum {
		words = append(words, action.(string))
	}
	for _, word := range slices.AppendSeq(words, maps.Keys(rule.Properties)) {
		if !strings.Contains(manual, "`"+word+"`") && !strings.Contains(manual, word+": ") && !strings.Contains(manual, word+"]") {
			t.Errorf("the manual lacks %s", word)
		}
	}
}
