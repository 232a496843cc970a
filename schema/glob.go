package schema

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// reservedInGlobs are never wildcards in GraalVM's globs, yet fail the build unless a backslash precedes them.
const reservedInGlobs = "?[]{}"

// A globPart is either literal text or, if that is empty, a star.
type globPart struct{ text string }

// globParts splits a glob at its unescaped stars. A backslash that escapes nothing is text.
func globParts(glob string) []globPart {
	var parts []globPart
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			parts = append(parts, globPart{text.String()})
			text.Reset()
		}
	}
	for i := 0; i < len(glob); i++ {
		switch c := glob[i]; {
		case c == '*':
			flush()
			parts = append(parts, globPart{})
		case c == '\\' && i+1 < len(glob) && strings.IndexByte("*"+reservedInGlobs, glob[i+1]) >= 0:
			i++
			text.WriteByte(glob[i])
		default:
			text.WriteByte(c)
		}
	}
	flush()
	return parts
}

// globLiteral returns the one path that a glob without wildcards matches.
func globLiteral(glob string) (string, bool) {
	if !strings.ContainsAny(glob, `*\`) {
		return glob, true
	}
	parts := globParts(glob)
	if len(parts) != 1 || parts[0].text == "" {
		return "", false
	}
	return parts[0].text, true
}

// escapeGlob returns the glob that matches path and nothing else.
func escapeGlob(path string) string {
	if !strings.ContainsAny(path, "*"+reservedInGlobs) {
		return path
	}
	var glob strings.Builder
	for i := range len(path) {
		if strings.IndexByte("*"+reservedInGlobs, path[i]) >= 0 {
			glob.WriteByte('\\')
		}
		glob.WriteByte(path[i])
	}
	return glob.String()
}

// CheckGlob says why native-image would reject a glob, or returns nil.
func CheckGlob(glob string) error {
	switch {
	case strings.Contains(glob, "***"):
		return errors.New("it has three stars in a row")
	case strings.Contains(glob, "**/**"):
		return errors.New("it has ** twice in a row")
	}
	for i := range len(glob) {
		if strings.IndexByte(reservedInGlobs, glob[i]) >= 0 && (i == 0 || glob[i-1] != '\\') {
			return fmt.Errorf("%c is no wildcard in GraalVM's globs and needs a backslash", glob[i])
		}
	}
	return nil
}

// The regexes that stand for a glob's wildcards. They avoid "(?:", as GraalVM cuts a pattern at its first colon.
const (
	regexWithinLevel = `[^/]*`
	regexAnyLevels   = `(.*/)?`
	regexAllBelow    = `.+`
)

// globRegex returns a regex, the same in Java and in Go, that matches what the glob does.
func globRegex(glob string) string {
	var regex strings.Builder
	levels := strings.Split(glob, "/")
	for i, level := range levels {
		last := i == len(levels)-1
		switch {
		case level == "**" && last:
			regex.WriteString(regexAllBelow)
		case level == "**":
			regex.WriteString(regexAnyLevels)
		default:
			afterStar := false
			for _, part := range globParts(level) {
				if part.text == "" && !afterStar {
					regex.WriteString(regexWithinLevel)
				}
				regex.WriteString(escapeRegex(part.text))
				afterStar = part.text == ""
			}
			if !last {
				regex.WriteByte('/')
			}
		}
	}
	return regex.String()
}

// escapeRegex escapes text character by character, with no colon in the result.
func escapeRegex(text string) string {
	return strings.ReplaceAll(regexp.QuoteMeta(text), ":", `\x3a`)
}

// literalRegex returns a pattern that matches path and nothing else in every GraalVM. From 23 on, a single \Q...\E
// block is read as a glob, so it is only used where the two readings agree.
func literalRegex(path string) string {
	if strings.ContainsAny(path, `*\:`+reservedInGlobs) {
		return escapeRegex(path)
	}
	return `\Q` + path + `\E`
}

// quotedBlock returns the text of a regex that is a single \Q...\E block.
func quotedBlock(regex string) (string, bool) {
	text, opens := strings.CutPrefix(regex, `\Q`)
	text, rest, closes := strings.Cut(text, `\E`)
	return text, opens && closes && rest == ""
}
