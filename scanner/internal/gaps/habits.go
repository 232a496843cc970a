package gaps

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// habits is what the program and its metadata show as a whole, by which a single need is weighed.
type habits struct {
	// tended are the libraries that someone has registered something for: by tracing a run, by hand or with generate.
	tended map[string]bool
	// tendedCalls are the user's dynamic calls for which something is registered.
	tendedCalls map[evidence.Location]bool
	// called are the libraries that the user's code uses directly.
	called map[string]bool
	// made are the classes that the user's code instantiates itself. An interface among them has a lambda.
	made map[*program.Class]bool
	// invoked are the annotations that some method of the user's bears which is registered to be called.
	invoked map[string]bool
	// wants holds, for each class of the user's, the flags that are needed on it.
	wants     map[*program.Class][]string
	bundles   map[string]bool // By base name.
	languages map[string]bool // Those that the program names.
	// readsEnumFields reports whether any code takes an enum's constants from its fields. Other ways need no metadata.
	readsEnumFields func() bool
}

func (j *judge) survey(covered []finding.Need) {
	j.habits = habits{
		tended: map[string]bool{}, tendedCalls: map[evidence.Location]bool{}, called: map[string]bool{},
		made: map[*program.Class]bool{}, invoked: map[string]bool{}, wants: map[*program.Class][]string{},
		bundles: map[string]bool{}, languages: map[string]bool{},
	}
	for i := range j.Needs {
		need := &j.Needs[i]
		c := j.classOf(need.Entry)
		switch tag, isLocale := strings.CutPrefix(need.Name, schema.IncludeLocales); {
		case need.Kind == schema.Bundle:
			j.bundles[need.Name] = true
		case need.Kind == schema.Arg && isLocale:
			j.languages[language(tag)] = true
		case need.Kind == schema.Flag && c != nil && c.Own():
			j.wants[c] = append(j.wants[c], need.Member)
		}
		if covered[i].State == finding.Registered {
			j.tended[need.Asker], j.tendedCalls[callOf(need)] = true, true
		}
	}
	for _, d := range j.Metadata.Documents {
		if _, mine := j.Mine[d.Root]; !mine {
			continue
		}
		for _, e := range d.Entries {
			if file := cmp.Or(j.program.Path.FindClass(program.Slashed(e.Name)), j.program.Path.Find(e.Name)); file != nil {
				j.tended[file.Root.Name] = true
			}
		}
	}
	j.readsEnumFields = sync.OnceValue(func() bool {
		test := j.program.Sig("isEnumConstant", "()Z")
		return slices.ContainsFunc(j.Analysis.Reach.Methods, func(m *program.Method) bool {
			return slices.ContainsFunc(m.Uses(), func(use program.Use) bool { return m.Class.Ref(use).Sig == test })
		})
	})
	for _, unit := range j.program.Units {
		for _, callee := range j.Analysis.Reach.Callees(unit) {
			j.called[callee.Root.Name] = j.called[callee.Root.Name] || unit.Own
		}
	}
	for _, c := range j.program.Own {
		for m := range c.AllMethods() {
			for _, use := range m.Uses() {
				if use.Op == program.New {
					j.made[j.program.ClassAt(c.Ref(use).Owner)] = true
				}
			}
			if marks := annotationsOf(m); len(marks) > 0 && j.covers(needs.MethodEntry(m)) {
				for _, name := range marks {
					j.invoked[name] = true
				}
			}
		}
	}
}

func language(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}

// callOf is the place of the call that has a need.
func callOf(need *evidence.Need) evidence.Location {
	if need.Reason == nil {
		return evidence.Location{}
	}
	return need.Reason.Location
}

// classOf is the class that an entry is about, or the element class of its array. For a proxy it is the first
// interface of the user's, or else the last.
func (j *judge) classOf(e schema.Entry) (c *program.Class) {
	for _, name := range e.Classes() {
		if c = j.program.Named(strings.TrimRight(name, "[]")); c != nil && c.Own() {
			break
		}
	}
	return c
}

// annotationsOf names the annotations that a library could see on a method.
func annotationsOf(m *program.Method) []string {
	var names []string
	for _, a := range m.Annotations() {
		if a.Visible && !strings.HasPrefix(a.Type, "java/lang/") {
			names = append(names, a.Type)
		}
	}
	return names
}
