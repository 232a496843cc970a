// Package text renders a scan's results for people at a terminal.
//
// Names come from jars, so a [Printer] escapes every string that it is handed: nothing in one can move the cursor,
// change the colour, forge a line or give a CI runner a command.
package text

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Printer writes to one stream.
type Printer struct {
	W       io.Writer
	Color   bool
	Verbose bool // Long lists are printed in full.
}

// style is the parameter of an SGR escape sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

type styled struct {
	style style
	text  string
}

func (s style) of(text string) styled { return styled{s, text} }

// line prints one line. Each part is a string or a styled one.
func (p Printer) line(parts ...any) {
	var b strings.Builder
	for _, part := range parts {
		s, ok := part.(styled)
		if !ok {
			s.text = fmt.Sprint(part)
		}
		if p.Color && s.style != plain && s.text != "" {
			b.WriteString("\x1b[" + string(s.style) + "m" + Escape(s.text) + "\x1b[0m")
		} else {
			b.WriteString(Escape(s.text))
		}
	}
	fmt.Fprintf(p.W, "%s\n", Defuse([]byte(b.String()), UnicodeEscape))
}

// block prints text of several lines. All are indented, so none can pass for a line of its own.
func (p Printer) block(indent string, s style, text string) {
	for line := range strings.Lines(text) {
		p.line(indent, s.of(strings.TrimSuffix(line, "\n")))
	}
}

// shown is how many of n items to print, if limit is the most that helps at a glance.
func (p Printer) shown(n, limit int) int {
	// A line that says "1 more" would save nothing.
	if p.Verbose || n <= limit+1 {
		return n
	}
	return limit
}

// more ends a list that was cut short.
func (p Printer) more(indent string, hidden int, noun string) {
	if hidden > 0 {
		p.line(indent, faint.of(fmt.Sprintf("and %d more %s (--verbose shows them)", hidden, noun)))
	}
}

// Error prints why the tool could not do its job.
func (p Printer) Error(err error) {
	first, rest, _ := strings.Cut(err.Error(), "\n")
	p.line(red.of("reachgen:"), " ", first)
	p.block("  ", plain, rest)
}

// Diff prints a unified diff.
func (p Printer) Diff(diff string) {
	styles := map[byte]style{'+': green, '-': red, '@': cyan}
	for line := range strings.Lines(diff) {
		p.line(styles[line[0]].of(strings.TrimSuffix(line, "\n")))
	}
}

// count is "1 entry" or "2 entries".
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
