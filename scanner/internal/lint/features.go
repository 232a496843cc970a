package lint

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/finding"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// features checks the Features that options, annotations and other Features enable, and returns those that can run.
func (l *linter) features(annotated []*program.Class) []*program.Class {
	var enabled []*program.Class
	seen := map[string]bool{}
	enable := func(name string, location finding.Location) {
		if seen[name] || hosted.InBuilder(program.Slashed(name)) {
			return
		}
		seen[name] = true
		c := l.Program.Named(name)
		if fault, fix := l.featureFault(name, c); fault != "" {
			l.add(finding.Finding{
				ID: finding.InvalidFeature, Severity: finding.Error, Subject: name, Location: location,
				Message: fmt.Sprintf("the Feature %s %s", name, fault), Fix: fix,
			})
		} else {
			enabled = append(enabled, c)
		}
	}
	for _, p := range l.Metadata.Properties {
		for _, arg := range p.Args {
			if option, list, _ := strings.Cut(arg.Text, "="); option == "--features" || option == "-H:Features" {
				for _, name := range schema.SplitList(strings.TrimRight(list, ",")) {
					enable(name, InFile(&p.Source, arg.Line))
				}
			}
		}
	}
	for _, c := range annotated {
		if hosted.Marks(c.Annotations()).Has("AutomaticFeature") {
			enable(c.String(), OnClass(c))
		}
	}
	for i := 0; i < len(enabled); i++ {
		for _, c := range hosted.Required(l.Program, enabled[i]) {
			enable(c.String(), OnClass(enabled[i]))
		}
	}

	for _, c := range l.Program.Own {
		extended := func(feature *program.Class) bool { return feature.Extends(c) }
		if !seen[c.String()] && !c.IsAbstract() && !c.IsAnonymous() && hosted.IsFeature(l.Program, c) && !slices.ContainsFunc(enabled, extended) {
			l.add(finding.Finding{
				ID: finding.UnusedFeature, Severity: finding.Warning, Subject: c.String(), Location: OnClass(c),
				Message: fmt.Sprintf("nothing enables the Feature %s, so what it registers does not count", c),
				Fix:     fmt.Sprintf("run reachgen generate --features %s; if your build passes that option itself, give it to check too", c),
			})
		}
	}
	return enabled
}

// featureFault says why native-image could not make an instance of a Feature, and what to do.
func (l *linter) featureFault(name string, c *program.Class) (fault, fix string) {
	if c == nil {
		return "is not on the class path", l.spellingFix(name)
	}
	absent := slices.DeleteFunc(hosted.AbsentSupertypes(l.Program, c), hosted.InBuilder)
	switch {
	case len(absent) > 0:
		return fmt.Sprintf("extends %s, which is not on the class path", program.Dotted(absent[0])), "add the jar that holds it"
	case !hosted.IsFeature(l.Program, c):
		return "does not implement " + program.Dotted(hosted.FeatureInterface), "implement it, or take the class out of --features"
	case c.IsAbstract():
		return "is abstract", "enable a concrete subclass"
	case c.DefaultConstructor() == nil:
		return "has no constructor without parameters", "add one; a nested class must also be static"
	}
	return "", ""
}
