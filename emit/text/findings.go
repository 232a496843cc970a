package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
)

const (
	// maxFindings is how many findings of one severity are spelled out. The rest get a line each, so none is hidden.
	maxFindings = 20
	// maxSteps keeps the two ends of a long reason, which say where the value comes from and what needs it.
	maxSteps = 6
	// maxSnippet is a screenful. Half a snippet is of no use, so a longer one is left out whole.
	maxSnippet = 24
)

// Report prints the outcome of a check. The verdict comes last, where a reader of a CI log looks first.
func (p Printer) Report(r *finding.Report) {
	var printed [finding.Error + 1]int
	inList := false
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Accepted != nil && !p.Verbose {
			continue
		}
		printed[f.Severity]++
		brief := !p.Verbose && printed[f.Severity] > maxFindings
		if inList && !brief {
			p.line()
		}
		p.headline(f)
		if inList = brief; !brief {
			p.Details(f)
			p.line()
		}
	}
	if inList {
		p.line()
	}
	if slices.Max(printed[:]) > maxFindings && !p.Verbose {
		p.line(faint.of("--verbose shows the reason and the fix for every finding."))
	}
	p.Conclusion(r)
}

func (p Printer) headline(f *finding.Finding) {
	var parts []any
	if at := Place(f.Location); at != "" {
		parts = append(parts, bold.of(at+":"), " ")
	}
	label := [...]style{finding.Note: cyan, finding.Warning: yellow, finding.Error: red}[f.Severity].of(f.Severity.String() + ":")
	if f.Accepted != nil {
		label = faint.of("accepted " + label.text)
	}
	p.line(append(parts, label, " ", f.Message, " ", faint.of("["+string(f.ID)+"]"))...)
}

// Details prints, indented, what follows a finding's message: its entries, its reason and its fix.
func (p Printer) Details(f *finding.Finding) {
	if f.Accepted != nil && f.Accepted.Suppressed {
		p.line("  suppressed: ", f.Accepted.Reason)
	}
	if f.Location.Path == "" && f.Location.Root != "" && position(f.Location.Location) != f.Location.Root {
		p.line("  in ", f.Location.Root)
	}
	n := p.shown(len(f.Entries), maxEntries)
	for _, entry := range f.Entries[:n] {
		p.line("  ", entry.String())
	}
	p.more("  ", len(f.Entries)-n, "entries")

	if len(f.Reason) > 0 {
		p.line("  ", faint.of("why:"))
	}
	skipped := len(f.Reason) - p.shown(len(f.Reason), maxSteps)
	for i, step := range f.Reason {
		switch {
		case i < maxSteps/2 || i >= maxSteps/2+skipped:
			p.step("    ", &evidence.Step{Location: onDisk(step.Location), Text: step.Text})
		case i == maxSteps/2:
			p.more("    ", skipped, "steps")
		}
	}

	if f.Fix != "" {
		p.line("  ", green.of("fix:"), " ", f.Fix)
	}
	if lines := strings.Count(strings.TrimSuffix(f.Snippet, "\n"), "\n") + 1; p.shown(lines, maxSnippet) < lines {
		p.line("    ", faint.of("(--verbose shows the "+strconv.Itoa(lines)+" lines to paste)"))
	} else {
		p.block("    ", cyan, f.Snippet)
	}
}

// Conclusion prints the notes, what was checked, and whether the check passed.
func (p Printer) Conclusion(r *finding.Report) {
	n := p.shown(len(r.Notes), maxNotes)
	for _, note := range r.Notes[:n] {
		p.line(cyan.of("note:"), " ", note)
	}
	p.more("", len(r.Notes)-n, "notes")
	p.dependencies(r.Dependencies)

	sites, unsupported := r.Sites, ""
	if sites.Unsupported > 0 {
		unsupported = ", " + strconv.Itoa(sites.Unsupported) + " unsupported"
	}
	p.line("Checked ", count(r.Classes, "class", "classes"), ", ", count(len(r.Needs), "entry", "entries"), " and ",
		count(sites.Proven+sites.Inferred+sites.Open+sites.Unsupported, "dynamic call", "dynamic calls"),
		": ", sites.Proven, " proven, ", sites.Inferred, " inferred, ", sites.Open, " open", unsupported, ".")
	verdict := green.of("Passed:")
	if r.Failed() {
		verdict = red.of("Failed:")
	}
	p.line(verdict, " ", Totals(r), ".")
}

// dependencies prints a line for each jar that needs attention, the one that lacks the most first.
func (p Printer) dependencies(all []finding.Dependency) {
	listed := slices.DeleteFunc(slices.Clone(all), func(d finding.Dependency) bool { return d.Verdict < finding.Open && !p.Verbose })
	if len(listed) == 0 {
		return
	}
	slices.SortStableFunc(listed, func(a, b finding.Dependency) int {
		return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), b.Missing-a.Missing, b.Open-a.Open)
	})
	styles := [...]style{finding.NeedsNothing: faint, finding.Covered: green, finding.Open: yellow, finding.Missing: red}
	n := p.shown(len(listed), maxJars)
	width := 0
	for _, d := range listed[:n] {
		width = max(width, len(d.Verdict.String()))
	}
	p.line("Class path:")
	for _, d := range listed[:n] {
		var facts []string
		if d.Missing > 0 {
			facts = append(facts, "lacks "+strconv.Itoa(d.Missing)+" of "+count(d.Needs, "entry", "entries"))
		}
		if d.Open > 0 {
			facts = append(facts, count(d.Open, "open call", "open calls"))
		}
		parts := []any{"  ", styles[d.Verdict].of(d.Verdict.String()), strings.Repeat(" ", 2+width-len(d.Verdict.String())), d.Name}
		if len(facts) > 0 {
			parts = append(parts, " ", faint.of("("+strings.Join(facts, ", ")+")"))
		}
		p.line(parts...)
	}
	p.more("  ", len(listed)-n, "jars")
}

// Totals counts a report's findings in words, as in "2 errors, 1 warning, 3 accepted by the baseline".
func Totals(r *finding.Report) string {
	var parts []string
	accepted := len(r.Findings)
	for _, severity := range []finding.Severity{finding.Error, finding.Warning, finding.Note} {
		if n := r.Count(severity); n > 0 {
			parts = append(parts, count(n, severity.String(), severity.String()+"s"))
			accepted -= n
		}
	}
	if accepted > 0 {
		parts = append(parts, strconv.Itoa(accepted)+" accepted by the baseline")
	}
	return cmp.Or(strings.Join(parts, ", "), "no findings")
}

// Recorded prints that a baseline was brought up to date.
func (p Printer) Recorded(findings int, file string) {
	p.line(green.of("Recorded"), " ", count(findings, "finding", "findings"), " in ", file)
}
