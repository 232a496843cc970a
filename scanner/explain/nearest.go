package explain

import "strings"

// Nearest returns the known word that word is most likely a slip for, or "" if none is close. Case is ignored, and
// the first of equally close words wins.
func Nearest(word string, known []string) string {
	// More than one slip in three letters makes another word.
	best, limit := "", len(word)/3
	word = strings.ToLower(word)
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) > limit {
			continue
		}
		if d := slips(word, strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// slips counts the bytes to insert, delete, replace or swap with a neighbour to turn a into b.
func slips(a, b string) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		before, last, row = last, row, before
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = 1 + min(last[j], last[j+1], row[j])
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], last[j])
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
