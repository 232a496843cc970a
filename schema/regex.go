package schema

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// parseRegex parses a Java regex, and fails if it uses what Go lacks or would read differently.
func parseRegex(regex string) (*syntax.Regexp, error) {
	// To Java these are an intersection and a union of classes; to Go, characters and a POSIX class.
	for _, differs := range [...]string{"&&", "[["} {
		if _, quoted := quotedBlock(regex); !quoted && strings.Contains(regex, differs) {
			return nil, &syntax.Error{Code: syntax.ErrInvalidCharClass, Expr: differs}
		}
	}
	// No resource has a line break in its name, so "." may as well match one.
	return syntax.Parse(regex, syntax.Perl|syntax.DotNL)
}

// compileWhole compiles a regex that [parseRegex] accepts, to match whole names only. It goes by the text, because
// printing a parsed [^/] takes a millisecond.
func compileWhole(regex string) (*regexp.Regexp, error) {
	compiled, err := regexp.Compile(`(?s)\A(?:` + regex + `)\z`)
	if err != nil {
		return regexp.Compile(`(?s)\A(?:` + regex + `\E)\z`) // A \Q may run to the end.
	}
	return compiled, nil
}

// regexLiteral returns the one path that a regex without wildcards matches.
func regexLiteral(regex string) (string, bool) {
	if text, ok := quotedBlock(regex); ok {
		return text, true
	}
	parsed, err := parseRegex(regex)
	if err != nil || parsed.Op != syntax.OpLiteral || parsed.Flags&syntax.FoldCase != 0 {
		return "", false
	}
	return string(parsed.Rune), true
}

// maxAlternatives bounds the globs that one regex may turn into, since each choice in it multiplies them.
const maxAlternatives = 64

// Stand-ins for wildcards while a regex is expanded. A regex that spells one of them out is not converted.
const (
	markWithinLevel = "\x01" // [^/]*
	markAnything    = "\x02" // .*
	markSomething   = "\x03" // .+
	markLevels      = "\x04" // (.*/)?
	markAllBelow    = "\x05" // A final ** level.
	marks           = markWithinLevel + markAnything + markSomething + markLevels + markAllBelow
)

// maxCrossings bounds the ".*" in one alternative, since each can double the globs.
const maxCrossings = 4

// regexGlobs returns globs that together match the same files as the regex, if there are such.
func regexGlobs(regex string) ([]string, bool) {
	parsed, err := parseRegex(regex)
	if err != nil {
		return nil, false
	}
	shapes, ok := expandRegex(parsed)
	if !ok {
		return nil, false
	}
	var globs []string
	for _, shape := range shapes {
		more, ok := shapeGlobs(shape)
		if !ok {
			return nil, false
		}
		globs = append(globs, more...)
	}
	return globs, true
}

// expandRegex spells out the alternatives of a regex as text with marks for wildcards.
func expandRegex(r *syntax.Regexp) ([]string, bool) {
	switch r.Op {
	case syntax.OpLiteral:
		text := string(r.Rune)
		return []string{text}, r.Flags&syntax.FoldCase == 0 && !strings.ContainsAny(text, marks)
	case syntax.OpEmptyMatch:
		return []string{""}, true
	case syntax.OpCapture:
		return expandRegex(r.Sub[0])
	case syntax.OpCharClass:
		var shapes []string
		for i := 0; i < len(r.Rune); i += 2 {
			if r.Rune[i] < ' ' || len(shapes)+int(r.Rune[i+1]-r.Rune[i]) >= maxAlternatives {
				return nil, false
			}
			for c := r.Rune[i]; c <= r.Rune[i+1]; c++ {
				shapes = append(shapes, string(c))
			}
		}
		return shapes, len(shapes) > 0
	case syntax.OpStar, syntax.OpPlus:
		return expandRepeat(r)
	case syntax.OpQuest:
		shapes, ok := expandRegex(r.Sub[0])
		if ok && len(shapes) == 1 && shapes[0] == markAnything+"/" {
			return []string{markLevels}, true
		}
		return append(shapes, ""), ok
	case syntax.OpAlternate:
		var all []string
		for _, sub := range r.Sub {
			shapes, ok := expandRegex(sub)
			if all = append(all, shapes...); !ok || len(all) > maxAlternatives {
				return nil, false
			}
		}
		return all, true
	case syntax.OpConcat:
		return expandSequence(r.Sub)
	default:
		return nil, false
	}
}

func expandRepeat(r *syntax.Regexp) ([]string, bool) {
	switch sub := r.Sub[0]; {
	case sub.Op == syntax.OpAnyChar && r.Op == syntax.OpStar:
		return []string{markAnything}, true
	case sub.Op == syntax.OpAnyChar:
		return []string{markSomething}, true
	case sub.Op == syntax.OpCharClass && r.Op == syntax.OpStar:
		return []string{markWithinLevel}, slices.Equal(sub.Rune, []rune{0, '/' - 1, '/' + 1, unicode.MaxRune})
	}
	return nil, false
}

func expandSequence(subs []*syntax.Regexp) ([]string, bool) {
	all := []string{""}
	for i, sub := range subs {
		// The whole name must match anyway.
		if i == 0 && sub.Op == syntax.OpBeginText || i == len(subs)-1 && sub.Op == syntax.OpEndText {
			continue
		}
		shapes, ok := expandRegex(sub)
		if !ok || len(all)*len(shapes) > maxAlternatives {
			return nil, false
		}
		var longer []string
		for _, head := range all {
			for _, tail := range shapes {
				longer = append(longer, head+tail)
			}
		}
		all = longer
	}
	return all, true
}

// shapeGlobs turns one alternative into globs. What crosses levels has no wildcard of its own: "a.*b" is either
// "a*b" or "a*/**/*b".
func shapeGlobs(shape string) ([]string, bool) {
	if head, ok := strings.CutSuffix(shape, markSomething); ok && atLevelStart(head) {
		shape = head + markAnything
	}
	if strings.Contains(shape, markSomething) || strings.HasPrefix(shape, "/") || strings.Count(shape, markAnything) > maxCrossings {
		return nil, false
	}
	head, tail, crosses := strings.Cut(shape, markAnything)
	if !crosses {
		return levelGlob(shape)
	}
	var shapes []string
	switch {
	case atLevelStart(head) && tail == "":
		shapes = []string{head + markAllBelow}
	case atLevelStart(head):
		shapes = []string{head + markLevels + markWithinLevel + tail}
	case tail == "":
		shapes = []string{head + markWithinLevel, head + markWithinLevel + "/" + markAllBelow}
	default:
		shapes = []string{head + markWithinLevel + tail, head + markWithinLevel + "/" + markLevels + markWithinLevel + tail}
	}
	var all []string
	for _, shape := range shapes {
		globs, ok := shapeGlobs(shape)
		if !ok {
			return nil, false
		}
		all = append(all, globs...)
	}
	return all, true
}

func atLevelStart(head string) bool {
	return head == "" || strings.HasSuffix(head, "/") || strings.HasSuffix(head, markLevels)
}

// levelGlob spells a shape whose wildcards all exist in globs.
func levelGlob(shape string) ([]string, bool) {
	var glob strings.Builder
	for i := range len(shape) {
		c, head := shape[i:i+1], shape[:i]
		switch c {
		case markWithinLevel:
			if strings.HasSuffix(head, `\`) {
				return nil, false // It would escape the star.
			}
			if !strings.HasSuffix(head, markWithinLevel) {
				glob.WriteString("*")
			}
		case markLevels, markAllBelow:
			if !atLevelStart(head) {
				return nil, false
			}
			if !strings.HasSuffix(head, markLevels) {
				glob.WriteString("**/")
			}
		default:
			glob.WriteString(escapeGlob(c))
		}
	}
	text := strings.TrimSuffix(glob.String(), "/")
	return []string{text}, CheckGlob(text) == nil
}
