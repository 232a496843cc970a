package schema

import "strings"

// Closest returns the known word that word is most likely a misspelling of, or "" if none is close.
func Closest(word string, known []string) string {
	// A slip in every fourth letter still leaves a word recognisable, but beyond three slips long words blur together.
	best, limit, lower := "", min(max(len(word)/4, 1), 3), strings.ToLower(word)
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) > limit {
			continue
		}
		for other := strings.ToLower(candidate); withinEdits(lower, other, limit); limit-- {
			best = candidate
		}
	}
	return best
}

// withinEdits reports whether so many insertions, deletions, replacements and swaps of neighbours turn a into b.
func withinEdits(a, b string, edits int) bool {
	if max(len(a)-len(b), len(b)-len(a)) > edits {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return true
	}
	edits--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], edits) ||
		withinEdits(a[1:], b[1:], edits) || withinEdits(a[1:], b, edits) || withinEdits(a, b[1:], edits)
}
