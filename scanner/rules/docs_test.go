package rules

import (
	"os"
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
