package schema

import "fmt"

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
