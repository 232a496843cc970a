package rules

import (
	"fmt"
	"strings"
)

// suggest ends a message about an unknown word: with the known word that is nearest, or else with all of them.
func suggest(word string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	// More than one slip in three letters makes another word.
	best, limit := "", len(word)/3+1
	for _, k := range known {
		if len(word) > len(k)+limit {
			continue
		}
		if d := editDistance(strings.ToLower(word), k); d <= limit {
			best, limit = k, d-1
		}
	}
	if best == "" {
		return "; the choices are " + strings.Join(known, ", ")
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// editDistance is the Levenshtein distance, in bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
