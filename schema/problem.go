package schema

import (
	"fmt"
	"strings"
)

// ProblemCode is the stable name of a kind of [Problem].
type ProblemCode string

// The kinds of problem.
const (
	InvalidJSON   ProblemCode = "invalid-json"    // The file is not strict JSON.
	ByteOrderMark ProblemCode = "byte-order-mark" // The file starts with one.
	InvalidSchema ProblemCode = "invalid-schema"  // A required key is missing, or a value has the wrong type.
	InvalidValue  ProblemCode = "invalid-value"   // A glob, regex or name is malformed.
	UnknownKey    ProblemCode = "unknown-key"     // native-image ignores the key.
	DuplicateKey  ProblemCode = "duplicate-key"   // Only the last of its values counts.
	NoEffect      ProblemCode = "no-effect"       // The entry is well-formed and registers nothing.
	BuilderDefect ProblemCode = "builder-defect"  // Some GraalVM versions crash on the entry or mishandle it.
	Undecidable   ProblemCode = "undecidable"     // The regex needs Java's engine, so it covers nothing in a check.
	Unreadable    ProblemCode = "unreadable"      // The file is missing, or its bytes cannot be had.
)

// Problem is something wrong with a metadata file. Text from the file is quoted in Message and Fix.
type Problem struct {
	Code         ProblemCode
	Fatal        bool // native-image fails the build.
	Line, Column int  // From 1, with columns counted in characters; 0 if unknown.
	Message      string
	Fix          string // What to do, if that is clear. For an unknown key it is set only if a known one is close.
}

func (p *Problem) Error() string {
	text := p.Message
	if p.Fix != "" {
		text += "; " + p.Fix
	}
	switch {
	case p.Column > 0:
		return fmt.Sprintf("line %d, column %d: %s", p.Line, p.Column, text)
	case p.Line > 0:
		return fmt.Sprintf("line %d: %s", p.Line, text)
	}
	return text
}

// Closest returns the known word that word is most likely a misspelling of, or "" if none is close.
func Closest(word string, known []string) string {
	// A slip in every fourth letter still leaves a word recognisable, but beyond three slips long words blur together.
	best, limit := "", min(max(len(word)/4, 1), 3)
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) > limit {
			continue
		}
		if d := editDistance(strings.ToLower(word), strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// editDistance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func editDistance(a, b string) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, previous, row = previous, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
