package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"reachgen/emit/text"
	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

const (
	// maxOpenFindings is the most that start unfolded. One can fill a screen, so several are better read as a list.
	maxOpenFindings = 2
	// maxPageEntries is how many entries a finding lists. The table of entries has all that are needed.
	maxPageEntries = 12
)

// view is what the page's template shows.
type view struct {
	*finding.Report
	Title, Version, Totals string
	Cards                  []card
	Jars                   []finding.Dependency // The worst verdict first.
	Verdicts, States       []share
	Origins                []origin
}

// card is a finding on the page.
type card struct {
	*finding.Finding
	Open   bool
	Listed []schema.Entry
	More   int
}

// share is a named count, and in the chart its part of a bar, in percent of the longest bar.
type share struct {
	Name     string
	Count    int
	X, Width string
}

// origin is one bar of the chart: the entries that one mechanism found, by state.
type origin struct {
	Name   string
	Count  int
	Shares []share
}

type stateCounts [finding.Optional + 1]int

func newView(r *finding.Report, o Options) view {
	v := view{Report: r, Title: cmp.Or(r.ArtifactID, toolName), Version: o.Version, Totals: text.Totals(r)}
	errors := r.Count(finding.Error)
	for i := range r.Findings {
		f := &r.Findings[i]
		listed := f.Entries[:min(len(f.Entries), maxPageEntries)]
		v.Cards = append(v.Cards, card{f, errors <= maxOpenFindings && f.Fails(), listed, len(f.Entries) - len(listed)})
	}

	v.Jars = slices.Clone(r.Dependencies)
	slices.SortStableFunc(v.Jars, func(a, b finding.Dependency) int { return cmp.Compare(b.Verdict, a.Verdict) })
	var verdicts [finding.Missing + 1]int
	for _, d := range r.Dependencies {
		verdicts[d.Verdict]++
	}
	for verdict, n := range slices.Backward(verdicts[:]) {
		v.Verdicts = append(v.Verdicts, share{Name: finding.Verdict(verdict).String(), Count: n})
	}

	var all stateCounts
	byOrigin, totals := map[string]stateCounts{}, map[string]int{}
	for i := range r.Needs {
		need := &r.Needs[i]
		counts := byOrigin[need.Origin]
		counts[need.State]++
		byOrigin[need.Origin] = counts
		totals[need.Origin]++
		all[need.State]++
	}
	v.States = all.shares(len(r.Needs))
	names := slices.SortedFunc(maps.Keys(totals), func(a, b string) int { return cmp.Or(totals[b]-totals[a], strings.Compare(a, b)) })
	for _, name := range names {
		v.Origins = append(v.Origins, origin{name, totals[name], byOrigin[name].shares(totals[names[0]])})
	}
	return v
}

// shares lays the states that occur end to end, on a bar that is full at the given count.
func (c stateCounts) shares(full int) []share {
	percent := func(n int) string { return strconv.FormatFloat(float64(100*n)/float64(full), 'f', 2, 64) + "%" }
	var shares []share
	start := 0
	for state, n := range c {
		if n > 0 {
			shares = append(shares, share{finding.State(state).String(), n, percent(start), percent(n)})
			start += n
		}
	}
	return shares
}

// entryTable is the data of the page's script, whose type definitions name the columns. Rows hold indexes into Strings,
// since most of their text repeats.
type entryTable struct {
	Strings []string `json:"strings"`
	Steps   [][5]int `json:"steps"`
	Entries [][8]int `json:"entries"`
}

func newEntryTable(needs []finding.Need) entryTable {
	table, indexes := entryTable{}, map[string]int{}
	intern := func(s string) int {
		index, ok := indexes[s]
		if !ok {
			index = len(table.Strings)
			table.Strings, indexes[s] = append(table.Strings, text.Escape(s)), index
		}
		return index
	}
	// What is missing comes first.
	needs = slices.Clone(needs)
	slices.SortStableFunc(needs, func(a, b finding.Need) int { return cmp.Compare(a.State, b.State) })
	steps := newStepTable()
	table.Entries = convert(needs, func(n finding.Need) [8]int {
		condition, certainty := n.Condition, "proven"
		n.Condition = ""
		if n.Status == evidence.Inferred {
			certainty = "inferred"
		}
		return [8]int{
			intern(n.String()), intern(condition), intern(n.State.String()), intern(certainty),
			intern(n.Origin), intern(n.Asker), intern(n.CoveredBy), steps.add(n.Reason),
		}
	})
	table.Steps = convert(steps.rows, func(s stepRow) [5]int {
		return [5]int{intern(s.text), intern(text.Place(finding.Location{Location: s.Location})), intern(text.Caller(s.Location)), intern(s.Root), s.prev}
	})
	return table
}
