package report

import (
	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

// schemaVersion rises when a key of the JSON report is removed or changes its meaning. See report.schema.json.
const schemaVersion = 1

const toolName = "reachgen"

// document is the JSON report. It has types of its own so that a change inside the scanner cannot change the format.
type document struct {
	SchemaVersion int                  `json:"schemaVersion"`
	Tool          jsonTool             `json:"tool"`
	Program       jsonProgram          `json:"program"`
	Passed        bool                 `json:"passed"`
	Counts        jsonCounts           `json:"counts"`
	Sites         jsonSites            `json:"sites"`
	Notes         []string             `json:"notes"`
	Findings      list[jsonFinding]    `json:"findings"`
	Dependencies  list[jsonDependency] `json:"dependencies"`
	Needs         list[jsonNeed]       `json:"needs"`
	Steps         list[jsonStep]       `json:"steps"`
}

type jsonTool struct {
	Name    string `json:"name"`
	Version string `json:"version,omitzero"`
}

type jsonProgram struct {
	GroupID    string `json:"groupId,omitzero"`
	ArtifactID string `json:"artifactId,omitzero"`
	Classes    int    `json:"classes"`
}

type jsonCounts struct {
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	Notes    int `json:"notes"`
	Accepted int `json:"accepted"`
}

type jsonSites struct {
	Proven      int `json:"proven"`
	Inferred    int `json:"inferred"`
	Open        int `json:"open"`
	Unsupported int `json:"unsupported"`
}

type jsonFinding struct {
	ID          finding.ID      `json:"id"`
	Severity    string          `json:"severity"`
	Fingerprint string          `json:"fingerprint"`
	Subject     string          `json:"subject"`
	Message     string          `json:"message"`
	Location    jsonLocation    `json:"location"`
	Entries     list[jsonEntry] `json:"entries"`
	Reason      list[jsonStep]  `json:"reason"`
	Fix         string          `json:"fix,omitzero"`
	Snippet     string          `json:"snippet,omitzero"`
	Accepted    *jsonAccepted   `json:"accepted,omitzero"`
}

type jsonAccepted struct {
	Suppressed bool   `json:"suppressed"`
	Reason     string `json:"reason,omitzero"`
}

type jsonLocation struct {
	Path   string `json:"path,omitzero"`
	Root   string `json:"root,omitzero"`
	File   string `json:"file,omitzero"`
	Line   int    `json:"line,omitzero"`
	Column int    `json:"column,omitzero"`
	Class  string `json:"class,omitzero"`
	Method string `json:"method,omitzero"`
}

type jsonStep struct {
	Text     string       `json:"text"`
	Location jsonLocation `json:"location"`
	Previous *int         `json:"previous,omitzero"`
}

type jsonEntry struct {
	Text       string `json:"text"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	Member     string `json:"member,omitzero"`
	Parameters string `json:"parameters,omitzero"`
	Module     string `json:"module,omitzero"`
	Condition  string `json:"condition,omitzero"`
	JNI        bool   `json:"jni,omitzero"`
}

type jsonDependency struct {
	Name          string `json:"name"`
	Verdict       string `json:"verdict"`
	Own           bool   `json:"own"`
	ShipsMetadata bool   `json:"shipsMetadata"`
	Needs         int    `json:"needs"`
	Missing       int    `json:"missing"`
	Open          int    `json:"open"`
}

type jsonNeed struct {
	Entry      jsonEntry `json:"entry"`
	State      string    `json:"state"`
	Proven     bool      `json:"proven"`
	Origin     string    `json:"origin"`
	Dependency string    `json:"dependency,omitzero"`
	CoveredBy  string    `json:"coveredBy,omitzero"`
	Reason     *int      `json:"reason,omitzero"`
}

func newDocument(r *finding.Report, o Options) document {
	counts := jsonCounts{Errors: r.Count(finding.Error), Warnings: r.Count(finding.Warning), Notes: r.Count(finding.Note)}
	counts.Accepted = len(r.Findings) - counts.Errors - counts.Warnings - counts.Notes
	steps := newStepTable()
	reasons := convert(r.Needs, func(n finding.Need) int { return steps.add(n.Reason) })
	needs := list[jsonNeed]{len(r.Needs), func(i int) jsonNeed {
		n := &r.Needs[i]
		return jsonNeed{
			Entry: newJSONEntry(&n.Entry), State: n.State.String(), Proven: n.Status == evidence.Proven, Origin: n.Origin,
			Dependency: n.Asker, CoveredBy: n.CoveredBy, Reason: optionalStep(reasons[i]),
		}
	}}
	return document{
		SchemaVersion: schemaVersion,
		Tool:          jsonTool{toolName, o.Version},
		Program:       jsonProgram{r.GroupID, r.ArtifactID, r.Classes},
		Passed:        !r.Failed(),
		Counts:        counts,
		Sites:         jsonSites(r.Sites),
		Notes:         r.Notes,
		Findings:      listOf(r.Findings, newJSONFinding),
		Dependencies: listOf(r.Dependencies, func(d *finding.Dependency) jsonDependency {
			return jsonDependency{d.Name, d.Verdict.String(), d.Own, d.Ships, d.Needs, d.Missing, d.Open}
		}),
		Needs: needs,
		Steps: listOf(steps.rows, func(s *stepRow) jsonStep {
			return jsonStep{s.text, newJSONLocation(finding.Location{Location: s.Location}), optionalStep(s.prev)}
		}),
	}
}

func newJSONFinding(f *finding.Finding) jsonFinding {
	return jsonFinding{
		ID: f.ID, Severity: f.Severity.String(), Fingerprint: f.Fingerprint(), Subject: f.Subject, Message: f.Message,
		Location: newJSONLocation(f.Location),
		Entries:  listOf(f.Entries, newJSONEntry),
		Reason:   listOf(f.Reason, func(s *finding.Step) jsonStep { return jsonStep{Text: s.Text, Location: newJSONLocation(s.Location)} }),
		Fix:      f.Fix, Snippet: f.Snippet, Accepted: (*jsonAccepted)(f.Accepted),
	}
}

func newJSONLocation(at finding.Location) jsonLocation {
	return jsonLocation{at.Path, at.Root, at.File, at.Line, at.Column, at.Class, at.Method}
}

func newJSONEntry(e *schema.Entry) jsonEntry {
	return jsonEntry{e.String(), kindKeys[e.Kind], e.Name, e.Member, e.Params, e.Module, e.Condition, e.JNI}
}

// kindKeys are part of the format, unlike the names that messages use.
var kindKeys = [...]string{
	schema.Type: "type", schema.Flag: "flag", schema.Method: "method", schema.QueriedMethod: "queried-method",
	schema.Field: "field", schema.Proxy: "proxy", schema.Resource: "resource", schema.Glob: "glob", schema.Bundle: "bundle",
	schema.Serial: "serialization", schema.SerialLambda: "serialization-lambda", schema.SerialProxy: "serialization-proxy",
	schema.Arg: "option", schema.Pattern: "pattern", schema.Exclude: "exclude", schema.BundleClass: "bundle-class",
	schema.SerialDeny: "serialization-deny", schema.Predefined: "predefined-class", schema.Foreign: "foreign",
	schema.LegacyForeign: "legacy-foreign",
}

func optionalStep(index int) *int {
	if index == noStep {
		return nil
	}
	return &index
}

// convert maps a slice.
func convert[From, To any](from []From, f func(From) To) []To {
	to := make([]To, len(from))
	for i := range from {
		to[i] = f(from[i])
	}
	return to
}
