package gaps

import (
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// feature is what one Feature registers.
type feature struct {
	name string
	// A Feature that registers a member does not make its class findable by name, as a file does.
	all, classes *schema.Coverage
}

func newFeature(c *program.Class, entries []schema.Entry) feature {
	classes := slices.DeleteFunc(slices.Clone(entries), func(e schema.Entry) bool {
		return e.Kind == schema.Method || e.Kind == schema.QueriedMethod || e.Kind == schema.Field
	})
	return feature{c.String(), schema.NewCoverage(entries), schema.NewCoverage(classes)}
}

// coverer returns the file or Feature that registers an entry.
func (j *judge) coverer(e schema.Entry) (by string, covered bool) {
	if match, ok := j.Metadata.Covering(e, j.env); ok {
		return match.Location, true
	}
	for _, f := range j.features {
		if f.all.Covers(e, j.env) && (e.Kind != schema.Type || f.classes.Covers(e, j.env)) {
			return f.name, true
		}
	}
	return "", !e.Resolvable()
}

func (j *judge) covers(e schema.Entry) bool {
	_, covered := j.coverer(e)
	return covered
}

func (j *judge) cover(need *evidence.Need) finding.Need {
	n := finding.Need{Entry: need.Entry, Status: need.Status, Origin: need.Origin, Asker: j.asker(need).Root.Name, Reason: need.Reason}
	var covered bool
	if n.CoveredBy, covered = j.coverer(need.Entry); covered {
		n.State = finding.Registered
	} else if need.Folded {
		n.State = finding.Automatic
	}
	return n
}
