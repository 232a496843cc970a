package report

import (
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	// sourceRoot is the customary name for the top of the checkout. Its value is left to the reader, so that the log
	// is the same on every machine.
	sourceRoot = "%SRCROOT%"
	// maxMessageEntries keeps a message readable in an alert. The result's properties have all of them.
	maxMessageEntries = 10
)

func newSARIF(r *finding.Report, o Options) sarifLog {
	kinds, sources := finding.Kinds(), findCheckout(o.Dir)
	notes := listOf(r.Notes, func(note *string) sarifNotification { return sarifNotification{"note", newSARIFMessage(*note)} })
	return sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{{
		Tool:        sarifTool{sarifDriver{Name: toolName, Version: o.Version, Rules: listOf(kinds, newSARIFRule)}},
		ColumnKind:  "unicodeCodePoints",
		Invocations: []sarifInvocation{{Successful: true, Notifications: notes}},
		Results: listOf(r.Findings, func(f *finding.Finding) sarifResult {
			result := newSARIFResult(f, sources, cmp.Or(r.ArtifactID, "."))
			result.RuleIndex = slices.IndexFunc(kinds, func(k finding.Kind) bool { return k.ID == f.ID })
			return result
		}),
	}}}
}

func newSARIFRule(kind *finding.Kind) sarifRule {
	effect, remedy := help(kind.ID)
	return sarifRule{
		ID:               kind.ID,
		ShortDescription: sarifMessage{kind.Title + "."},
		FullDescription:  sarifMessage{effect},
		Help:             sarifMessage{effect + " " + remedy},
		Properties:       sarifTags{[]string{"native-image", kind.Category}},
	}
}

// newSARIFResult places a finding at the program if it has no place of its own, since GitHub refuses a result without one.
func newSARIFResult(f *finding.Finding, sources checkout, program string) sarifResult {
	lines := []string{f.Message + "."}
	for i, entry := range f.Entries {
		if i == maxMessageEntries {
			lines = append(lines, "...")
			break
		}
		lines = append(lines, entry.String())
	}
	if f.Fix != "" {
		lines = append(lines, "Fix: "+f.Fix+".")
	}
	at := f.Location
	if text.Place(at) == "" {
		at.Root = program
	}
	result := sarifResult{
		RuleID:       f.ID,
		Level:        f.Severity.String(),
		Message:      newSARIFMessage(lines...),
		Locations:    []sarifLocation{newSARIFLocation(at, sources)},
		Fingerprints: sarifFingerprints{f.Fingerprint()},
		Properties:   sarifProperties{Subject: f.Subject, Entries: listOf(f.Entries, newJSONEntry), Snippet: f.Snippet},
	}
	if len(f.Reason) > 0 {
		steps := listOf(f.Reason, func(step *finding.Step) sarifStep {
			place := step.Location
			if text.Place(place) == "" {
				place = at // A step without a place, such as a flag, is shown where the finding is.
			}
			location := newSARIFLocation(place, sources)
			location.Message = new(newSARIFMessage(step.Text))
			return sarifStep{location}
		})
		result.CodeFlows = []sarifCodeFlow{{[]sarifThreadFlow{{steps}}}}
	}
	if f.Accepted != nil {
		why := cmp.Or(f.Accepted.Reason, "Listed in the baseline.")
		result.Suppressions = []sarifSuppression{{Kind: "external", Status: "accepted", Justification: text.Escape(why)}}
	}
	return result
}

func newSARIFLocation(at finding.Location, sources checkout) sarifLocation {
	location := sarifLocation{Physical: sarifPhysical{Artifact: newSARIFArtifact(at, sources)}}
	if at.Line > 0 && cmp.Or(at.Path, at.File) != "" {
		location.Physical.Region = sarifRegion{Line: at.Line, Column: max(at.Column, 0)}
	}
	switch {
	case at.Class != "" && at.Method != "":
		location.Logical = []sarifLogical{{Kind: "member", Name: text.Escape(at.Class + "." + at.Method)}}
	case at.Class != "":
		location.Logical = []sarifLogical{{Kind: "type", Name: text.Escape(at.Class)}}
	}
	return location
}

func newSARIFArtifact(at finding.Location, sources checkout) sarifArtifact {
	if at.Path == "" {
		// There is no file to open. The jar's name comes first, so that no name in it can pass for one of the project's.
		name := strings.TrimPrefix(path.Clean("/"+cmp.Or(at.File, at.Class)), "/")
		if at.Root != "" {
			name = strings.TrimSuffix(path.Base(filepath.ToSlash(at.Root))+"/"+name, "/")
		}
		return sarifArtifact{URI: relativeURI(name)}
	}
	file, inside := sources.path(at.Path)
	switch {
	case inside:
		return sarifArtifact{URI: relativeURI(file), Base: sourceRoot}
	case filepath.IsAbs(filepath.FromSlash(file)):
		return sarifArtifact{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(file, "/")}).String()}
	}
	return sarifArtifact{URI: relativeURI(file)}
}

// relativeURI escapes a path. A colon is escaped too, or what comes before it could be read as a scheme.
func relativeURI(file string) string {
	return strings.ReplaceAll((&url.URL{Path: file}).EscapedPath(), ":", "%3A")
}

// newSARIFMessage joins lines of plain text, in which SARIF still gives a meaning to "{0}" and "[text](target)".
func newSARIFMessage(lines ...string) sarifMessage {
	message := strings.Join(convert(lines, text.Escape), "\n")
	message = strings.ReplaceAll(strings.ReplaceAll(message, "{", "{{"), "}", "}}")
	// Brackets that cannot make a link stay as they are, for the sake of every "String[]".
	if strings.Contains(message, "](") {
		message = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(message)
	}
	return sarifMessage{message}
}
