package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/bmatcuk/doublestar/v4"
)

// fault says why a rule that fits the schema still makes no sense, or returns "".
func (r *Rule) fault() string {
	return cmp.Or(r.selectorFault(), r.callFault(), r.globFault(), r.settingFault(), r.shippedFault())
}

func (r *Rule) hasClassEffects() bool { return r.Register != 0 || len(r.Methods)+len(r.Fields) > 0 }

func (r *Rule) hasPlainEffects() bool {
	return len(r.Resources)+len(r.Bundles)+len(r.Proxies)+len(r.Args)+len(r.Predefine) > 0
}

func (r *Rule) selectorFault() string {
	switch {
	case min(len(r.Callees), 1)+min(len(r.Annotation), 1)+min(len(r.File), 1) > 1:
		return `a rule takes only one of "call", "annotation" and "file"`
	case r.HasSelector():
		return ""
	case r.hasClassEffects() || r.Note != "":
		return `nothing says which classes to register; add "classes", "subtypes", "annotation", "file" or "call"`
	case !r.hasPlainEffects() && len(r.Sites) == 0:
		return "the rule selects nothing and registers nothing"
	}
	return ""
}

func (r *Rule) callFault() string {
	if !r.SelectsCalls() {
		return ""
	}
	if r.Does != Select && (r.hasClassEffects() || r.hasPlainEffects() || len(r.Subtypes)+len(r.Classes) > 0 || r.When+r.Note != "" || r.OwnOnly) {
		return `"does" says all that the call needs; put other selectors and effects in a rule of their own`
	}
	class, name := r.Class != 0 || r.Value != 0, r.Name != 0
	switch r.Does {
	case Nothing, LoadNamed, ReadTypes, Deserialize, DefineClass:
		class, name = true, true
	case LoadClass, CreateClass, LoadDescriptor, ReadResource, ReadBundle, OpenURL, FindCharset, FindLocale:
		class = true
	case FindMethod, FindField:
	default:
		name = true
	}
	switch {
	case !class:
		return `the call needs "class" or "value" to say which argument holds the class`
	case !name:
		return `the call needs "name" to say which argument holds the name`
	}
	return ""
}

func (r *Rule) globFault() string {
	globs := slices.Concat(r.Annotation, r.Classes, r.File, r.Fields, r.Resources, r.Predefine)
	for _, m := range r.Methods {
		globs = append(globs, m.Name)
	}
	for _, s := range r.Sites {
		globs = append(globs, s.Class, s.Method)
	}
	for _, glob := range globs {
		if IsGlob(glob) && !doublestar.ValidatePattern(glob) {
			return fmt.Sprintf("the glob %q has a bracket or brace without its partner", glob)
		}
		if alternatives(glob) > maxAlternatives {
			return fmt.Sprintf("the braces in the glob %.100q stand for more than %d names; write a list", glob, maxAlternatives)
		}
	}
	return ""
}

// alternatives counts the globs without braces that one stands for, but no further than just past maxAlternatives.
func alternatives(glob string) int {
	// Each open brace has the count of its finished choices, and that of the present one so far.
	type group struct{ finished, present int }
	open := []group{{0, 1}}
	for i := 0; i < len(glob); i++ {
		switch last := len(open) - 1; {
		case glob[i] == '\\':
			i++
		case glob[i] == '{' && last > maxAlternatives:
			return last
		case glob[i] == '{':
			open = append(open, group{0, 1})
		case glob[i] == ',' && last > 0:
			open[last] = group{min(open[last].finished+open[last].present, maxAlternatives), 1}
		case glob[i] == '}' && last > 0:
			open[last-1].present = min(open[last-1].present*(open[last].finished+open[last].present), maxAlternatives+1)
			open = open[:last]
		}
	}
	return open[0].present
}

func (r *Rule) settingFault() string {
	if _, ok := r.Pack.Settings[r.Setting]; ok || r.Setting == "" {
		return ""
	}
	return fmt.Sprintf("the pack has no setting %q%s", r.Setting, suggest(r.Setting, slices.Sorted(maps.Keys(r.Pack.Settings))))
}

const onlyEntries = "a pack in a jar can only add entries, so it cannot use %q"

// narrowingKeys are the keys of a pack that make the analysis find less.
var narrowingKeys = [...]string{"containers", "described", "inert", "optional", "testing"}

// shippedFault keeps a dependency from passing options to the builder, reading files or hiding findings.
func (r *Rule) shippedFault() string {
	var key string
	switch {
	case r.Pack.Kind != Shipped:
		return ""
	case len(r.Args) > 0:
		key = "args"
	case len(r.Predefine) > 0:
		key = "predefine"
	case len(r.Sites) > 0:
		key = "site"
	case slices.Contains([]Action{Nothing, DefineClass, OpenURL, FindCharset, FindLocale}, r.Does):
		key = "does: " + string(r.Does)
	default:
		return ""
	}
	return fmt.Sprintf(onlyEntries, key)
}
