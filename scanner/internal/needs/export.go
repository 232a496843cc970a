package needs

import (
	"cmp"
	"iter"
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/reason"
	"reachgen/schema"
)

// claim is a record with one of its reasons.
type claim struct {
	entry  schema.Entry // With the reason's condition.
	record *record
	why    *Why
}

// Needs yields the whole ledger, sorted. Without words, the needs have no reasons.
func (l *Ledger) Needs(words *reason.Words) iter.Seq[evidence.Need] {
	return func(yield func(evidence.Need) bool) {
		var claims []claim
		var order []int
		// Sorting is far quicker in small groups, and by places than by moving whole entries.
		for _, group := range l.groups() {
			claims, order = appendClaims(claims[:0], group), order[:0]
			for at := range claims {
				order = append(order, at)
			}
			slices.SortFunc(order, func(a, b int) int { return cmp.Or(claims[a].entry.Compare(&claims[b].entry), a-b) })
			for i, at := range order {
				// A bridge method has the same entry as the method that it calls.
				if (i == 0 || claims[at].entry != claims[order[i-1]].entry) && !yield(claims[at].need(words)) {
					return
				}
			}
		}
	}
}

func appendClaims(claims []claim, records []*record) []claim {
	for _, r := range records {
		for i := range r.whys {
			c := claim{r.entry, r, &r.whys[i]}
			if c.why.Condition != nil {
				c.entry.Condition = c.why.Condition.String()
			}
			claims = append(claims, c)
		}
	}
	return claims
}

// groups are the records by the class or file that they are about, in the order of [schema.Compare].
func (l *Ledger) groups() [][]*record {
	all := make([]*record, l.order.Len())
	for i := range all {
		all[i] = l.order.At(int32(i + 1))
	}
	var groups [][]*record
	places := map[schema.Subject]int{}
	for start, end := 0, 0; start < len(all); start = end {
		subject := all[start].entry.Subject()
		for end++; end < len(all) && all[end].entry.Subject() == subject; {
			end++
		}
		if at, known := places[subject]; known {
			groups[at] = append(groups[at], all[start:end]...)
		} else {
			places[subject], groups = len(groups), append(groups, all[start:end:end])
		}
	}
	slices.SortFunc(groups, func(a, b []*record) int { return a[0].entry.Compare(&b[0].entry) })
	return groups
}

func (c *claim) need(words *reason.Words) evidence.Need {
	why := c.why
	need := evidence.Need{
		Entry: c.entry, Status: why.Status, Origin: why.Origin,
		Cause: cmp.Or(why.Cause, c.entry.Name), Own: c.record.own || asksOwn(*why), Folded: why.Folded,
	}
	if words != nil {
		need.Reason = words.Step(why.Trace)
	}
	if why.Asker != nil {
		need.Asker = why.Asker.Root.Name
	}
	return need
}
