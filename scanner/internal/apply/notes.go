package apply

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

// find records that a name or glob in the rule matched something.
func (r *rule) find(pattern string) {
	if r.found != nil {
		r.found[pattern] = true
	}
}

// findClass records which of the rule's class globs a class matches.
func (r *rule) findClass(c *program.Class) {
	for _, glob := range r.Classes {
		if r.found != nil && rules.MatchClass(glob, c.Name) {
			r.find(glob)
		}
	}
}

// note passes on what a rule says about a class. The user can do nothing about a library's.
func (e *Engine) note(r *rule, c *program.Class) {
	if c.Own() {
		e.notes = append(e.notes, fmt.Sprintf("%s: %s", c, r.Note))
	}
}

// Notes lists what rules say about the user's classes, and then the user's rules, flags, names and globs that matched
// nothing. Ask after the last step.
func (e *Engine) Notes() []string {
	notes := slices.Compact(slices.Sorted(slices.Values(e.notes)))
	for _, r := range e.rules {
		switch {
		case r.Pack.Kind != rules.User:
		case r.flag == "":
			for _, text := range r.idle() {
				notes = append(notes, fmt.Sprintf("%s: %s", r.Rule, text))
			}
		case len(r.idle()) > 0:
			notes = append(notes, r.flag+" matches nothing")
		}
	}
	return notes
}

func (r *rule) idle() (texts []string) {
	report := func(format string, patterns ...string) {
		for _, pattern := range patterns {
			if !r.found[pattern] {
				texts = append(texts, fmt.Sprintf(format, pattern))
			}
		}
	}
	switch {
	case r.When != "" && r.when == nil:
		return []string{fmt.Sprintf("the rule waits for %s, which is not on the class path", r.When)}
	case !r.started && !r.matched:
		return []string{fmt.Sprintf("the rule waits for %s, which is never reached", r.When)}
	}
	for _, site := range r.Sites {
		report("the site %s has no dynamic call to account for", site.String())
	}
	sites := len(texts)
	if report("no file matches %s", r.File...); len(r.Annotation)+len(r.File)+len(r.Callees) == 0 {
		report("no class matches %s", r.Classes...)
	}
	if !r.matched {
		if len(texts) == sites && r.Does == rules.Select {
			texts = append(texts, "the rule selects nothing")
		}
		return texts
	}
	for _, m := range r.Methods {
		report("no selected class declares the method %s", m.String())
	}
	report("no selected class declares the field %s", r.Fields...)
	report("no resource matches %s", r.Resources...)
	report("there is no bundle %s", r.Bundles...)
	for _, names := range r.Proxies {
		report("the proxy [%s] names something that is not an interface on the class path", strings.Join(names, ", "))
	}
	return slices.Compact(texts)
}
