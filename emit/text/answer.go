package text

import (
	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/scanner/explain"
)

// An answer should fit on a screen: a model class can have a path for each of its forty members.
const (
	maxReasons = 3
	maxEntries = 6
)

// Answers prints explanations. If they are for an image's errors, it also says why an image would lack what is registered.
func (p Printer) Answers(answers []explain.Answer, forErrors bool) {
	registered := false
	for i, a := range answers {
		if i > 0 {
			p.line()
		}
		p.answer(a)
		registered = registered || a.Verdict != explain.Unregistered
	}
	if forErrors && registered {
		p.line()
		p.line("If an image lacks what is registered, it was built without this metadata, or the class in an entry's")
		p.line("condition was not reached. Run reachgen generate, put its output on the class path, and build again.")
	}
}

func (p Printer) answer(a explain.Answer) {
	subject := bold.of(a.Query.String())
	switch a.Verdict {
	case explain.Unregistered:
		p.line(subject, " is ", yellow.of("not registered"), ".")
		p.whyNot(a)
	case explain.InBulk:
		p.line(subject, " is not listed by name, but is ", green.of("registered"), " if it is one of these.")
	case explain.Registered:
		p.line(subject, " is ", green.of("registered"), ".")
	case explain.Covered:
		p.line(subject, " is needed, and ", green.of("covered by existing metadata"), ", so it is not written again.")
	}
	n := p.shown(len(a.Reasons), maxReasons)
	for _, reason := range a.Reasons[:n] {
		p.reason(reason)
	}
	p.more("  ", len(a.Reasons)-n, "reasons")
}

func (p Printer) reason(r explain.Reason) {
	p.line()
	n := p.shown(len(r.Entries), maxEntries)
	for _, entry := range r.Entries[:n] {
		p.line("  ", entry.String())
	}
	p.more("  ", len(r.Entries)-n, "entries")
	how := statusNames[r.Status] + " by " + r.Origin
	if r.Verdict == explain.Covered {
		how += "; existing metadata covers it"
	}
	p.line("    ", faint.of(how+":"))
	for _, step := range r.Path {
		p.step("    ", step)
	}
}

func (p Printer) step(prefix string, step *evidence.Step) {
	parts := []any{prefix}
	if at := position(step.Location); at != "" {
		parts = append(parts, cyan.of(at+":"), " ")
	}
	parts = append(parts, step.Text)
	if step.Method != "" {
		parts = append(parts, " ", faint.of("(in "+Caller(step.Location)+")"))
	}
	p.line(parts...)
}

func (p Printer) whyNot(a explain.Answer) {
	switch {
	case a.Subject == "":
		p.line("  No class has a registered member of that name.")
	case a.Presence == scanner.Absent:
		p.line("  ", a.Subject, " is neither on the class path nor in the JDK. Check its full name, and --classpath.")
		if a.Similar != "" {
			p.line("  Did you mean ", a.Similar, "?")
		}
		return
	case a.Presence == scanner.Excluded:
		p.line("  ", a.Subject, " is left out of the scan by --include or --exclude.")
	case a.Presence == scanner.Unreached:
		p.line("  ", a.Subject, " is on the class path, but no reachable code uses it.")
	case a.Presence == scanner.Reached:
		p.line("  The program uses ", a.Subject, ", but no dynamic call was found to need this.")
	case a.Presence == scanner.InJDK:
		p.line("  ", a.Subject, " is in the JDK, and no dynamic call was found to need this.")
	}
	if len(a.Related) > 0 {
		p.line("  Related entries:")
		n := p.shown(len(a.Related), maxEntries)
		for _, entry := range a.Related[:n] {
			p.line("    ", entry.String())
		}
		p.more("    ", len(a.Related)-n, "entries")
	}
	if len(a.Sites) == 0 {
		p.line("  No open site could need it. To register it anyway, add a rule to reachgen.yaml.")
		return
	}
	p.line("  ", count(len(a.Sites), "open site", "open sites"), " could need it.")
	p.Sites(a.Sites)
}
