// Package report renders the outcome of a check: as text, JSON, SARIF, GitHub annotations or an HTML page.
//
// Every format shows the same findings, and the same report gives the same bytes. Names come from jars, so each
// format escapes them for its own readers, and for the CI runner that may be reading along in the log.
package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

// Format is a way to print a report. Its value is the name that --report takes.
type Format string

// The formats.
const (
	Text   Format = "text"
	JSON   Format = "json"
	SARIF  Format = "sarif"
	GitHub Format = "github"
	HTML   Format = "html"
)

// Formats lists the names that [ParseFormat] accepts.
func Formats() []string {
	return []string{string(Text), string(JSON), string(SARIF), string(GitHub), string(HTML)}
}

// ParseFormat returns the format of a name.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats(), name) {
		return "", unknownFormat(name)
	}
	return Format(name), nil
}

func unknownFormat(name string) error {
	return fmt.Errorf("unknown report format %q; use one of %s", name, strings.Join(Formats(), ", "))
}

// Options are what a report needs to know besides the findings. The zero value works.
type Options struct {
	// Version is reachgen's own.
	Version string
	// Dir is the absolute working folder. If it lies in a git checkout, SARIF and GitHub annotations give paths from
	// the top of that, as code hosts expect.
	Dir string
	// Color applies to Text only.
	Color bool
	// Verbose makes Text and GitHub print long lists in full, and Text also the accepted findings.
	Verbose bool
}

// Write prints a report. A long one is written in parts as it is rendered, so w needs no buffer.
func Write(w io.Writer, format Format, r *finding.Report, o Options) error {
	var err error
	switch format {
	case Text:
		_, err = w.Write(printed(o, func(p text.Printer) { p.Report(r) }))
	case JSON:
		err = writeJSON(w, newDocument(r, o), indented)
	case SARIF:
		err = writeJSON(w, newSARIF(r, o), indented)
	case GitHub:
		_, err = w.Write(annotations(r, o))
	case HTML:
		err = writePage(w, r, o)
	default:
		return unknownFormat(string(format))
	}
	if err != nil {
		return fmt.Errorf("writing the %s report: %w", format, err)
	}
	return nil
}

// printed returns what a function prints for people.
func printed(o Options, write func(text.Printer)) []byte {
	var out bytes.Buffer
	write(text.Printer{W: &out, Color: o.Color, Verbose: o.Verbose})
	return out.Bytes()
}

// details is the entries, reason and fix of a finding as plain, indented lines.
func details(f *finding.Finding, verbose bool) string {
	return strings.TrimSuffix(string(printed(Options{Verbose: verbose}, func(p text.Printer) { p.Details(f) })), "\n")
}
