package gaps

import (
	"cmp"

	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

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
		if cmp.Or(cmp.Compare(held.lead.severity, gap.severity), cmp.Compare(need.Reason.Length(), held.witness.Reason.Length())) < 0 {
			held.witness, held.lead = need, gap
		}
		gap.Condition = ""
		held.entries = append(held.entries, gap.Entry)
	}
}
