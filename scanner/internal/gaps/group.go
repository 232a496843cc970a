package gaps

import (
	"cmp"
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

// group is the gaps that have one cause.
type group struct {
	id      finding.ID
	subject string
	// witness is the need whose reason is shown: the first of the gravest gap, and of those the shortest.
	witness  *evidence.Need
	lead     gap
	entries  []schema.Entry
	blocking existing.Match
}

type grouping struct {
	groups []*group
	byKey  map[[2]string]*group
}

func idOf(e schema.Entry) finding.ID {
	switch e.Kind {
	case schema.Proxy:
		return finding.MissingProxy
	case schema.Resource, schema.Glob, schema.Pattern, schema.Exclude:
		return finding.MissingResource
	case schema.Bundle, schema.BundleClass:
		return finding.MissingBundle
	case schema.Serial, schema.SerialLambda, schema.SerialProxy:
		return finding.MissingSerialization
	case schema.Arg:
		return finding.MissingOption
	case schema.Predefined:
		return finding.MissingPredefined
	default:
		if e.JNI {
			return finding.MissingJNI
		}
		return finding.MissingReflection
	}
}

// library names a dependency without its version.
func (r *root) library() string { return "library " + cmp.Or(r.Coordinates().ArtifactID, r.Root.Name) }

func (g *grouping) add(j *judge, need *evidence.Need, gaps []gap) {
	for _, gap := range gaps {
		fresh := &group{id: idOf(gap.Entry), subject: need.Cause, witness: need, lead: gap}
		if match, blocked := j.Metadata.Blocking(gap.Entry); blocked && !gap.internal {
			fresh.id, fresh.subject, fresh.blocking = finding.BlockedEntry, match.Entry.Name, match
		} else if gap.internal {
			fresh.subject = j.asker(need).library()
		}
		key := [2]string{string(fresh.id), fresh.subject}
		if gap.internal {
			key[0] = "" // One finding for the library, whatever kinds it lacks.
		}
		held := g.byKey[key]
		if held == nil {
			if g.byKey == nil {
				g.byKey = map[[2]string]*group{}
			}
			held, g.byKey[key], g.groups = fresh, fresh, append(g.groups, fresh)
		}
		if cmp.Or(cmp.Compare(held.lead.severity, gap.severity), cmp.Compare(length(need.Reason), length(held.witness.Reason))) < 0 {
			held.witness, held.lead = need, gap
		}
		gap.Condition = ""
		held.entries = append(held.entries, gap.Entry)
	}
}

func length(last *evidence.Step) (n int) {
	for ; last != nil; last = last.Prev {
		n++
	}
	return n
}

// steps lists a reason from its source.
func steps(last *evidence.Step) []finding.Step {
	var all []finding.Step
	for ; last != nil; last = last.Prev {
		all = append(all, finding.Step{Location: finding.Location{Location: last.Location}, Text: last.Text})
	}
	slices.Reverse(all)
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
