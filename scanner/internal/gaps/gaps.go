// Package gaps decides which of a program's needs its metadata really lacks, and words them as findings.
//
// The scan is generous, because a spare entry costs generate a few bytes. Metadata from a tracing agent or from a
// person is exact, so most needs that it does not cover are harmless, and a gate that failed on them would be switched
// off. An uncovered need therefore counts by its evidence: who asks for it, whether it is about the user's own class
// or file, and what the metadata already says about that class and its like. weigh.go holds that policy.
package gaps

import (
	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/analysis"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// Input is a finished analysis and the metadata to hold against it.
type Input struct {
	Analysis *analysis.Analysis
	Needs    []evidence.Need
	Sites    []evidence.Site
	Metadata *existing.Metadata
	// Mine has a key for each root whose metadata the user wrote.
	Mine map[*classpath.Root][]classpath.File
	// Features are those that native-image would run.
	Features   []*program.Class
	FailOnOpen bool
}

// Find returns a report with the needs, the dependencies, the sites, and the findings about them.
func Find(in Input) *finding.Report {
	j := &judge{Input: in, program: in.Analysis.Program, env: in.Analysis.Env(), roots: map[string]*root{}}
	j.readRoots()
	for _, c := range in.Features {
		j.features = append(j.features, newFeature(c, hosted.Registrations(j.program, in.Analysis.Calls, c)))
	}
	report := &finding.Report{Needs: make([]finding.Need, len(in.Needs))}
	for i := range in.Needs {
		report.Needs[i] = j.cover(&in.Needs[i])
	}
	j.survey(report.Needs)

	var groups grouping
	for i := range report.Needs {
		need, state := &in.Needs[i], &report.Needs[i].State
		if *state == finding.Uncovered {
			if gaps := j.weigh(need); len(gaps) > 0 {
				groups.add(j, need, gaps)
			} else if j.trusted(need) {
				*state = finding.Trusted
			} else {
				*state = finding.Optional
			}
		}
		asker := j.asker(need)
		if asker.Needs++; *state == finding.Uncovered {
			asker.Missing++
		}
	}
	report.Findings = append(groups.findings(j), j.openSites(&report.Sites)...)
	for _, r := range j.program.Path.Roots {
		report.Dependencies = append(report.Dependencies, j.roots[r.Name].verdict())
	}
	return report
}

type judge struct {
	Input
	program  *program.Program
	env      schema.Env
	features []feature
	roots    map[string]*root // By name.
	habits
}

// root is a jar or folder, with its counts so far.
type root struct {
	finding.Dependency
	*classpath.Root
}

func (j *judge) readRoots() {
	roots := j.program.Path.Roots
	for _, r := range roots {
		j.roots[r.Name] = &root{Root: r, Dependency: finding.Dependency{Name: r.Name, Own: j.program.HasOwn(r)}}
	}
	// The metadata may come from a longer class path, of which the scanned one is the start.
	for _, d := range j.Metadata.Documents {
		if d.Root.Index < len(roots) {
			j.roots[roots[d.Root.Index].Name].Ships = true
		}
	}
	for _, c := range j.Features {
		j.roots[c.Source.Root.Name].Ships = true
	}
}

// asker is the root that asks for a need. The user's flags and rules count for the first.
func (j *judge) asker(need *evidence.Need) *root {
	if r := j.roots[need.Asker]; r != nil {
		return r
	}
	return j.roots[j.program.Path.Roots[0].Name]
}

func (r *root) verdict() finding.Dependency {
	d := r.Dependency
	switch {
	case d.Missing > 0:
		d.Verdict = finding.Missing
	case d.Open > 0 && (d.Own || !d.Ships):
		d.Verdict = finding.Open
	case d.Needs > 0 || d.Open > 0:
		d.Verdict = finding.Covered
	}
	return d
}
