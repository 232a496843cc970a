package scanner_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
	"reachgen/testdata/fixture"
)

func scanned(t testing.TB, config scanner.Config) *scanner.Result {
	t.Helper()
	return orFatal(scanner.Scan(t.Context(), config))(t)
}

// scan analyses the tree as a whole program.
func (files tree) scan(t testing.TB) *scanner.Result {
	t.Helper()
	return scanned(t, scanner.Config{Inputs: []string{files.jar(t, "app.jar")}})
}

// anyCondition counts an entry whatever its condition.
var anyCondition = schema.Env{Holds: func(string, schema.Entry) bool { return true }}

// grants reports whether the entries cover an access, spelled as a line of needs.txt.
func grants(t testing.TB, r *scanner.Result, access string) bool {
	t.Helper()
	return schema.NewCoverage(r.Entries).Covers(orFatal(fixture.ParseNeed(access))(t), anyCondition)
}

// expectGrants checks accesses. Those that start with "no " must not be covered.
func expectGrants(t testing.TB, r *scanner.Result, accesses ...string) {
	t.Helper()
	var wrong []string
	for _, line := range accesses {
		if access, unwanted := strings.CutPrefix(line, "no "); grants(t, r, access) == unwanted {
			wrong = append(wrong, line)
		}
	}
	if wrong != nil {
		t.Errorf("want %q, got:\n%s", wrong, transcript(r))
	}
}

func sitesWith(r *scanner.Result, status evidence.Status) []evidence.Site {
	return slices.DeleteFunc(slices.Clone(r.Sites), func(s evidence.Site) bool { return s.Status != status })
}

// onlySite is the one site that has a status.
func onlySite(t testing.TB, r *scanner.Result, status evidence.Status) evidence.Site {
	t.Helper()
	sites := sitesWith(r, status)
	if len(sites) != 1 {
		t.Fatalf("want one %s site, got:\n%s", statusNames[status], transcript(r))
	}
	return sites[0]
}

// origin is the step at which a reason starts.
func origin(step *evidence.Step) *evidence.Step {
	for step != nil && step.Prev != nil {
		step = step.Prev
	}
	return step
}

var statusNames = [...]string{evidence.Proven: "proven", evidence.Inferred: "inferred", evidence.Open: "open", evidence.Unsupported: "unsupported"}

// transcript shows a result in a failure's message.
func transcript(r *scanner.Result) string {
	const maxLines = 30
	var lines []string
	for _, site := range r.Sites {
		line := fmt.Sprintf("%s call of %s in %s.%s:%d", statusNames[site.Status], site.Call, site.Class, site.Method, site.Line)
		if lost := origin(site.Lost); lost != nil {
			line += fmt.Sprintf(", lost at line %d: %s", lost.Line, lost.Text)
		}
		lines = append(lines, line)
	}
	for _, need := range r.Needs {
		lines = append(lines, fmt.Sprintf("%s (%s by %s)", need.Entry, statusNames[need.Status], need.Origin))
	}
	return strings.Join(slices.Concat(r.Notes, lines[:min(len(lines), maxLines)]), "\n")
}
