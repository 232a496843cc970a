package rules

import (
	"fmt"
	"strings"

	"reachgen/schema"
)

// Error is a fault in a pack.
type Error struct {
	Source string
	Line   int // 0 if the fault is in the file as a whole.
	Cause  string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Source + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.Source, e.Line, e.Cause)
}

// faultAt makes an error without its Source, which is filled in on the way out.
func faultAt(line int, format string, args ...any) *Error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

func (e *Error) in(source string) error {
	e.Source = source
	return e
}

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
