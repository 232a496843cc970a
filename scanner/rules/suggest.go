package rules

import (
	"fmt"
	"strings"

	"reachgen/schema"
)

// suggest ends a message about an unknown word: with the known word that is nearest, or else with all of them.
func suggest(word string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	if closest := schema.Closest(word, known); closest != "" {
		return fmt.Sprintf("; did you mean %q?", closest)
	}
	return "; the choices are " + strings.Join(known, ", ")
}
