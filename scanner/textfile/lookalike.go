package textfile

import (
	"strings"
	"unicode/utf8"
)

// Lookalike describes the character at an end of word that a word processor or a web page puts in place of an ASCII
// one, and what to do about it. It returns "" if there is none. A parser takes such a character for part of a name, which
// then matches nothing.
func Lookalike(word string) string {
	const invisible = "\u00a0\u202f\u200b\ufeff"
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	switch {
	case strings.ContainsRune("“”„‘’‚«", first):
		return `a typographic quote; type " instead`
	case strings.ContainsRune("‐‑–—−", first):
		return "a typographic dash; type - instead"
	case strings.ContainsRune(invisible, first), strings.ContainsRune(invisible, last):
		return "a non-breaking or invisible space; delete it, or type an ordinary one"
	}
	return ""
}
