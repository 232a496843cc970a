package gaps

import (
	"fmt"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
)

// openSites counts the dynamic calls, and returns a finding for those that are open or unsupported: one for each call
// in a method of the user's and, if they are to fail the check, one for each library that has no metadata.
func (j *judge) openSites(counts *finding.SiteCounts) []finding.Finding {
	var findings []finding.Finding
	reported := map[[2]string]bool{}
	for _, site := range j.Sites {
		*[...]*int{&counts.Proven, &counts.Inferred, &counts.Open, &counts.Unsupported}[site.Status]++
		r := j.roots[site.Root]
		if site.Status < evidence.Open || r == nil {
			continue
		}
		r.Open++
		if !site.Own && (!j.FailOnOpen || r.Ships && !r.Own) {
			continue
		}
		f := finding.Finding{
			ID: finding.OpenSite, Severity: finding.Warning, Location: finding.Location{Location: site.Location}, Reason: steps(site.Lost),
			Subject: fmt.Sprintf("%s.%s calls %s", site.Class, sourceMethod(site.Method), site.Call),
			Message: fmt.Sprintf("what this call of %s needs is not known", site.Call),
			Fix:     "put the real names into this rule, and add it to reachgen.yaml", Snippet: site.Fix,
		}
		if site.Status == evidence.Unsupported {
			f.ID, f.Message, f.Fix, f.Snippet = finding.UnsupportedCall, site.Call+" cannot work in a native image", strings.TrimRight(site.Fix, ".\n"), ""
		}
		if !site.Own {
			f.Subject, f.Message = r.library(), f.Message+"; reachgen generate --verbose lists all such calls in "+site.Root
		}
		if j.FailOnOpen {
			f.Severity = finding.Error
		}
		if key := [2]string{string(f.ID), f.Subject}; !reported[key] {
			reported[key] = true
			findings = append(findings, f)
		}
	}
	return findings
}

// sourceMethod is the method in the source that holds a lambda's body, whose own name has a number that edits change.
func sourceMethod(name string) string {
	if rest, isLambda := strings.CutPrefix(name, "lambda$"); isLambda {
		name, _, _ = strings.Cut(rest, "$")
	}
	return name
}
