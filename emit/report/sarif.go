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
	// fingerprintKey has a version, so that a later recipe can stand beside this one.
	fingerprintKey = "reachgen/v1"
	// maxMessageEntries keeps a message readable in an alert. The result's properties have all of them.
	maxMessageEntries = 10
)

// object is a SARIF object. Nothing reads one back, and encoding/json sorts the keys.
type object = map[string]any

func newSARIF(r *finding.Report, o Options) object {
	kinds, sources := finding.Kinds(), findCheckout(o.Dir)
	driver := object{"name": toolName, "rules": convert(kinds, sarifRule)}
	if o.Version != "" {
		driver["version"] = o.Version
	}
	results := convert(r.Findings, func(f finding.Finding) object {
		result := sarifResult(&f, sources, cmp.Or(r.ArtifactID, "."))
		result["ruleIndex"] = slices.IndexFunc(kinds, func(k finding.Kind) bool { return k.ID == f.ID })
		return result
	})
	notes := convert(r.Notes, func(note string) object { return object{"level": "note", "message": sarifMessage(note)} })
	return object{"$schema": sarifSchema, "version": "2.1.0", "runs": []object{{
		"tool":        object{"driver": driver},
		"columnKind":  "unicodeCodePoints",
		"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notes}},
		"results":     results,
	}}}
}

func sarifRule(kind finding.Kind) object {
	effect, remedy := help(kind.ID)
	return object{
		"id":               kind.ID,
		"shortDescription": object{"text": kind.Title + "."},
		"fullDescription":  object{"text": effect},
		"help":             object{"text": effect + " " + remedy},
		"properties":       object{"tags": []string{"native-image", kind.Category}},
	}
}

// sarifResult places a finding at the program if it has no place of its own, since GitHub refuses a result without one.
func sarifResult(f *finding.Finding, sources checkout, program string) object {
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
	properties := object{"subject": f.Subject, "entries": convert(f.Entries, newJSONEntry)}
	if f.Snippet != "" {
		properties["snippet"] = f.Snippet
	}
	result := object{
		"ruleId":              f.ID,
		"level":               f.Severity.String(),
		"message":             sarifMessage(lines...),
		"locations":           []object{sarifLocation(at, sources)},
		"partialFingerprints": object{fingerprintKey: f.Fingerprint()},
		"properties":          properties,
	}
	if len(f.Reason) > 0 {
		steps := convert(f.Reason, func(step finding.Step) object {
			// A step without a place, such as a flag, is shown where the finding is.
			if text.Place(step.Location) == "" {
				step.Location = at
			}
			location := sarifLocation(step.Location, sources)
			location["message"] = sarifMessage(step.Text)
			return object{"location": location}
		})
		result["codeFlows"] = []object{{"threadFlows": []object{{"locations": steps}}}}
	}
	// SARIF wants the key on every result or on none.
	result["suppressions"] = []object{}
	if f.Accepted != nil {
		why := cmp.Or(f.Accepted.Reason, "Listed in the baseline.")
		result["suppressions"] = []object{{"kind": "external", "status": "accepted", "justification": text.Escape(why)}}
	}
	return result
}

func sarifLocation(at finding.Location, sources checkout) object {
	physical := object{"artifactLocation": sarifArtifact(at, sources)}
	if at.Line > 0 && cmp.Or(at.Path, at.File) != "" {
		region := object{"startLine": at.Line}
		if at.Column > 0 {
			region["startColumn"] = at.Column
		}
		physical["region"] = region
	}
	location := object{"physicalLocation": physical}
	switch {
	case at.Class != "" && at.Method != "":
		location["logicalLocations"] = []object{{"kind": "member", "fullyQualifiedName": text.Escape(at.Class + "." + at.Method)}}
	case at.Class != "":
		location["logicalLocations"] = []object{{"kind": "type", "fullyQualifiedName": text.Escape(at.Class)}}
	}
	return location
}

func sarifArtifact(at finding.Location, sources checkout) object {
	if at.Path == "" {
		// There is no file to open. The jar's name comes first, so that no name in it can pass for one of the project's.
		name := strings.TrimPrefix(path.Clean("/"+cmp.Or(at.File, at.Class)), "/")
		if at.Root != "" {
			name = strings.TrimSuffix(path.Base(filepath.ToSlash(at.Root))+"/"+name, "/")
		}
		return object{"uri": relativeURI(name)}
	}
	file, inside := sources.path(at.Path)
	switch {
	case inside:
		return object{"uri": relativeURI(file), "uriBaseId": sourceRoot}
	case filepath.IsAbs(filepath.FromSlash(file)):
		return object{"uri": (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(file, "/")}).String()}
	}
	return object{"uri": relativeURI(file)}
}

// relativeURI escapes a path. A colon is escaped too, or what comes before it could be read as a scheme.
func relativeURI(file string) string {
	return strings.ReplaceAll((&url.URL{Path: file}).EscapedPath(), ":", "%3A")
}

// sarifMessage joins lines of plain text, in which SARIF still gives a meaning to "{0}" and "[text](target)".
func sarifMessage(lines ...string) object {
	message := strings.Join(convert(lines, text.Escape), "\n")
	message = strings.NewReplacer("{", "{{", "}", "}}").Replace(message)
	// Brackets that cannot make a link stay as they are, for the sake of every "String[]".
	if strings.Contains(message, "](") {
		message = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(message)
	}
	return object{"text": message}
}
