package explain

import (
	"cmp"
	"slices"
	"strings"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// Verdict is the short answer to a query.
type Verdict uint8

const (
	// Unregistered means that the scan found no need for it.
	Unregistered Verdict = iota
	// InBulk means that the member is not named, but all members of its sort in the class are registered.
	InBulk
	// Registered means that generate writes an entry for it.
	Registered
	// Covered means that it is needed, but not written, because existing metadata has it.
	Covered
)

// Answer is all that a scan knows about a query.
type Answer struct {
	Query   Query
	Verdict Verdict
	// Reasons are why it is needed, the most telling first.
	Reasons []Reason

	// The rest is set for the verdict Unregistered only.

	// Subject is the class or resource that Presence is about. For a proxy, it is an absent interface or else the first.
	Subject  string
	Presence scanner.Presence
	// Related are the entries for the same class that do not grant this access.
	Related []schema.Entry
	// Sites are the open sites that could need it, the user's own first.
	Sites []evidence.Site
	// Similar is a registered name that an absent one may be a slip for.
	Similar string
}

// Reason is one path, and the entries that it ends in.
type Reason struct {
	Entries []schema.Entry
	Verdict Verdict // Registered or Covered.
	Status  evidence.Status
	Origin  string
	Path    []*evidence.Step // From the source to the call.

	own bool
}

// Explain answers a query.
func (x *Index) Explain(q Query) Answer {
	var byFit [exactly + 1][]*evidence.Need
	for _, need := range x.candidates(q) {
		f := q.fit(need.Entry)
		byFit[f] = append(byFit[f], need)
	}
	if needs := byFit[exactly]; len(needs) > 0 {
		reasons := x.reasons(needs)
		best := slices.MinFunc(reasons, func(a, b Reason) int { return cmp.Compare(a.Verdict, b.Verdict) })
		return Answer{Query: q, Verdict: best.Verdict, Reasons: reasons}
	}
	if needs := byFit[inBulk]; len(needs) > 0 {
		return Answer{Query: q, Verdict: InBulk, Reasons: x.reasons(needs)}
	}
	return x.unregistered(q, byFit[beside])
}

func (x *Index) candidates(q Query) []*evidence.Need {
	switch {
	case q.Name == "":
		return x.byMember[q.Member]
	case q.Kind == Proxy:
		// Proxies with these interfaces in another order, or among others, are worth showing too.
		return x.byName[schema.SplitList(q.Name)[0]]
	case q.Kind != Resource:
		return x.byName[q.Name]
	}
	needs := slices.Clone(x.byName[q.Name])
	for _, w := range x.wildcards {
		if w.need.Name != q.Name && x.lookup(q.Name) != scanner.Absent && w.coverage.Covers(schema.Entry{Kind: schema.Resource, Name: q.Name}, schema.Env{}) {
			needs = append(needs, w.need)
		}
	}
	return needs
}

// reasons groups needs by their path. The surest comes first, then the one in the user's code, then the shortest.
func (x *Index) reasons(needs []*evidence.Need) []Reason {
	type key struct {
		last    *evidence.Step
		verdict Verdict
	}
	var reasons []Reason
	position := map[key]int{}
	for _, need := range needs {
		k := key{need.Reason, x.verdict(need)}
		at, seen := position[k]
		if !seen {
			at, position[k] = len(reasons), len(reasons)
			reasons = append(reasons, Reason{Verdict: k.verdict, Status: need.Status, Origin: need.Origin, Path: need.Reason.Path(), own: need.Own})
		}
		reasons[at].Entries = append(reasons[at].Entries, need.Entry)
	}
	foreign := func(r Reason) int {
		if r.own {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), foreign(a)-foreign(b), len(a.Path)-len(b.Path))
	})
	return reasons
}

func (x *Index) verdict(need *evidence.Need) Verdict {
	if x.written[need.Entry] {
		return Registered
	}
	return Covered
}

func (x *Index) unregistered(q Query, related []*evidence.Need) Answer {
	a := Answer{Query: q, Subject: strings.TrimRight(q.Name, "[]")}
	if q.Kind == Proxy {
		interfaces := schema.SplitList(q.Name)
		a.Subject = interfaces[max(0, slices.IndexFunc(interfaces, func(name string) bool { return x.lookup(name) == scanner.Absent }))]
	}
	a.Presence = x.lookup(a.Subject)
	if q.Kind == Bundle && a.Presence == scanner.Absent {
		a.Subject = strings.ReplaceAll(q.Name, ".", "/") + ".properties"
		a.Presence = x.lookup(a.Subject)
	}
	for _, need := range related {
		a.Related = append(a.Related, need.Entry)
	}
	if a.Presence == scanner.Absent && a.Subject != "" {
		// No call can find what is not there.
		a.Similar = x.similar(a.Subject)
		return a
	}
	kinds := q.siteKinds()
	for _, site := range x.open {
		if slices.Contains(kinds, site.Kind) {
			a.Sites = append(a.Sites, site)
		}
	}
	return a
}
