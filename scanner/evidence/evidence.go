// Package evidence holds what a scan concludes: the needs, the reason for each, and the fate of every dynamic call.
// The analysis writes these values and the commands only read them.
package evidence

import (
	"cmp"
	"slices"

	"reachgen/schema"
)

// Location is a place in a class or resource on the class path. Any part may be empty.
type Location struct {
	Root   string // The jar or folder, as it is shown to people.
	Class  string // A binary name with dots.
	Method string
	File   string // The source file or resource, relative to its root: "com/shop/Order.java".
	Line   int
}

// Step is one link in a reason. Steps are immutable and share their tails.
type Step struct {
	Location
	Text string // What happens here, such as `the constant "a.B"` or "is passed to Loader.load".
	Prev *Step  // The step before, or nil at the constant, annotation, file or rule where the reason starts.
}

// Path lists the steps that end in this one, from the first on. It is empty for nil.
func (s *Step) Path() []*Step {
	steps := make([]*Step, s.Length())
	for i := range slices.Backward(steps) {
		steps[i], s = s, s.Prev
	}
	return steps
}

// Length is the number of those steps.
func (s *Step) Length() (n int) {
	for ; s != nil; s = s.Prev {
		n++
	}
	return n
}

// Status says how sure the analysis is.
type Status uint8

const (
	// Proven means that values were followed from their source to the call, or that a rule asked for the entry.
	Proven Status = iota
	// Inferred means that flow lost the value, and the user's classes and text supplied the candidates.
	Inferred
	// Open means that nothing says what the call needs.
	Open
	// Unsupported means that no metadata can make the call work in an image, as with defineClass.
	Unsupported
)

// Need is one entry that the program needs.
type Need struct {
	schema.Entry
	Status Status // Proven or Inferred.
	Reason *Step  // The last step; follow Prev to the source.
	Origin string // The mechanism that found it: "flow", "annotation", "hand-over", "text", "pack jackson" and so on.
	Cause  string // What a group of needs has in common, such as the class that was handed over. Never holds a line number.
	Asker  string // The root whose code or rule asks for it.
	Own    bool   // It is about a class or file of the user's, or the user's code asks for it.
	Folded bool   // The call has constant operands, so native-image resolves it without metadata.
}

// Site is a reachable call that needs metadata.
type Site struct {
	Location
	Call   string // The method called, such as "java.lang.Class.forName".
	Kind   string // What it looks up: "class", "member", "proxy", "resource", "bundle", "serialization", "jni" or "definition".
	Status Status
	Own    bool   // It is in the user's code.
	Lost   *Step  // For an open site, where and why the value was lost.
	Fix    string // For an open site, a rule to paste into reachgen.yaml; for an unsupported one, what to do instead.
}

// SortSites puts the user's sites first, and each group in the order of jar, class and line.
func SortSites(sites []Site) {
	slices.SortStableFunc(sites, func(a, b Site) int {
		switch {
		case a.Own && !b.Own:
			return -1
		case b.Own && !a.Own:
			return 1
		}
		return cmp.Or(cmp.Compare(a.Root, b.Root), cmp.Compare(a.Class, b.Class), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Call, b.Call))
	})
}
