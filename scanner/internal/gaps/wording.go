package gaps

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/lint"
	"reachgen/schema"
)

// maxSnippet is the number of entries beyond which nobody pastes JSON, and runs generate instead.
const maxSnippet = 12

// steps lists a reason from its source.
func steps(last *evidence.Step) []finding.Step {
	var all []finding.Step
	for _, step := range last.Path() {
		all = append(all, finding.Step{Location: finding.Location{Location: step.Location}, Text: step.Text})
	}
	return all
}

// place is where a person would look first: the last line of a reason in their own code or files.
func (j *judge) place(reason []finding.Step) finding.Location {
	var best finding.Location
	bestRank := -1
	for _, step := range reason {
		at, rank := step.Location, 0
		if c := j.program.Named(at.Class); c != nil && c.Own() || at.Class == "" && j.roots[at.Root] != nil && j.roots[at.Root].Own {
			rank += 4
		}
		if at.Line > 0 {
			rank += 2
		}
		if at.Root != "" {
			rank++
		}
		if rank >= bestRank {
			best, bestRank = at, rank
		}
	}
	if c := j.program.Named(best.Class); c != nil && best.Line == 0 && !c.InJDK() {
		return lint.OnClass(c)
	}
	return best
}

func (g *grouping) findings(j *judge) []finding.Finding {
	format := schema.Legacy
	for _, d := range j.Metadata.Documents {
		if _, mine := j.Mine[d.Root]; mine && d.Kind == schema.UnifiedFile && d.Origin != existing.Repository {
			format = schema.Unified
		}
	}
	var findings []finding.Finding
	for _, group := range g.groups {
		slices.SortFunc(group.entries, schema.Compare)
		f := finding.Finding{
			ID: group.id, Severity: group.lead.severity, Subject: group.subject, Entries: slices.Compact(group.entries),
			Reason: steps(group.witness.Reason), Fix: "run reachgen generate",
		}
		f.Location, f.Message = j.place(f.Reason), group.message(j, f.Entries)
		switch {
		case group.id == finding.BlockedEntry:
			f.Location, f.Fix = lint.InFile(group.blocking.Source, group.blocking.Line), "remove or narrow that entry; nothing else can overrule it"
		case group.id == finding.MissingOption:
			f.Fix += "; if your build passes the option itself, give it to check with --args"
		case group.lead.internal:
			f.Fix += "; if your build uses GraalVM's metadata repository, give it to check with --repository"
		case len(f.Entries) <= maxSnippet:
			if files, err := schema.Encode(f.Entries, format); err == nil && len(files) == 1 {
				name := slices.Collect(maps.Keys(files))[0]
				f.Fix, f.Snippet = f.Fix+", or add this to "+name, string(files[name])
			}
		}
		findings = append(findings, f)
	}
	return findings
}

func (g *group) message(j *judge, entries []schema.Entry) string {
	lead := g.lead.Entry
	lead.Condition = ""
	if g.lead.internal {
		return fmt.Sprintf("%s has no metadata, and looks up %s", g.witness.Asker, lead) + andMore(len(entries)-1)
	}
	if g.id == finding.BlockedEntry {
		return fmt.Sprintf("the %s keeps out %s", g.blocking.Entry, lead) + andMore(len(entries)-1)
	}
	// A class that has no entry at all is named as a whole, and not by the first of its members.
	what, others := lead.String(), len(entries)-1
	if class := (schema.Entry{Kind: schema.Type, Name: lead.Name, JNI: lead.JNI}); lead.Kind <= schema.Field && !j.covers(class) {
		what, others = class.String(), len(classesIn(entries))-1
	}
	verb := "is not registered"
	switch {
	case lead.Kind == schema.Arg:
		verb = "is not set"
	case others > 0:
		verb = "are not registered"
	}
	if g.lead.severity < finding.Error {
		verb += ", and may be needed"
	}
	return what + andMore(others) + " " + verb
}

func classesIn(entries []schema.Entry) map[string]bool {
	classes := map[string]bool{}
	for _, e := range entries {
		classes[strings.TrimRight(e.Name, "[]")] = true
	}
	return classes
}

func andMore(n int) string {
	if n <= 0 {
		return ""
	}
	return fmt.Sprintf(" and %d more", n)
}
