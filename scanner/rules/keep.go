package rules

import (
	"slices"
	"strings"

	"reachgen/scanner/textfile"
)

// KeepPackName is the name of the packs that [ParseKeep] makes.
const KeepPackName = "keep-rules"

// ParseKeep turns the ProGuard or R8 consumer rules that a jar ships into a pack.
//
// Such rules are written to be safe, not small, so only specific ones are taken: those that name a class, and those
// that find named or annotated members by an annotation, a supertype or a name prefix. An annotation or a supertype
// alone selects only the user's classes. Rules that only protect names, cover whole packages, or depend on a pattern in
// -if are left out.
func ParseKeep(source string, data []byte) (*Pack, error) {
	if len(data) > MaxSize {
		return nil, errTooLarge().in(source)
	}
	tokens := keepTokens(string(textfile.Decode(data)))
	if len(tokens) > maxValues {
		return nil, faultAt(0, "the file has more than %d words and signs", maxValues).in(source)
	}
	var rules []*Rule
	options := keepOptions(tokens)
	for i, o := range options {
		base := Rule{Line: o.line, IfUsed: o.name == "-keepclassmembers"}
		if i > 0 && options[i-1].name == "-if" {
			if base.When = options[i-1].plainClass(); base.When == "" {
				continue
			}
		}
		if o.keeps() {
			rules = append(rules, o.rules(base)...)
		}
	}
	p := &Pack{Name: KeepPackName, Format: Format, Source: source, Kind: Shipped}
	p.adopt(rules)
	return p, nil
}

// plainClass is the one class that the option names, if it says no more than that.
func (o *keepOption) plainClass() string {
	if len(o.classes) != 1 || !isKeepName(o.classes[0]) || o.annotation+o.extends != "" || len(o.members) > 0 {
		return ""
	}
	return o.classes[0]
}

func (o *keepOption) keeps() bool {
	return slices.Contains([]string{"-keep", "-keepclassmembers", "-keepclasseswithmembers"}, o.name) &&
		!slices.Contains(o.modifiers, "allowshrinking") && len(o.classes) > 0 && len(o.classes) <= maxKeepClasses &&
		(o.annotation == "" || isKeepName(o.annotation)) && (o.extends == "" || isKeepName(o.extends)) &&
		!slices.ContainsFunc(o.classes, func(class string) bool { return !isKeepPattern(class) })
}

// isKeepPattern excludes back-references, and characters that mean something else in our globs.
func isKeepPattern(text string) bool { return text != "" && !strings.ContainsAny(text, `<>[]\/%'"`) }

func isKeepName(text string) bool { return isKeepPattern(text) && !IsGlob(text) }

// isKeepPrefix reports whether a class pattern has wildcards only at the end of a simple name, as in "a.Future**".
func isKeepPrefix(pattern string) bool {
	stem := strings.TrimRight(pattern, "*")
	return isKeepName(stem) && strings.Contains(stem, ".") && !strings.HasSuffix(stem, ".")
}

func (o *keepOption) rules(base Rule) (rules []*Rule) {
	if !slices.Contains(o.classes, "*") && !slices.Contains(o.classes, "**") {
		base.Classes = o.classes
	}
	if o.extends != "" {
		base.Subtypes = List[string]{o.extends}
	}
	all := func(test func(string) bool) bool {
		return !slices.ContainsFunc(o.classes, func(class string) bool { return !test(class) })
	}
	exact := all(isKeepName)
	// A library keeps its own subtypes of a type that users extend, but it reaches those without reflection.
	base.OwnOnly = !exact && !all(isKeepPrefix)
	// Every library has subtypes of the JDK's classes.
	narrow := !base.OwnOnly || o.annotation != "" || o.extends != "" && !strings.HasPrefix(o.extends, "java")

	main := base
	if o.annotation != "" {
		main.Annotation, main.On = List[string]{o.annotation}, OnType
	}
	if exact && o.name == "-keep" {
		main.Register = DefaultConstructor
	}
	for _, m := range o.members {
		switch {
		case m.annotation != "":
			if r := m.annotated(base); r != nil && o.annotation == "" {
				rules = append(rules, r)
			}
		case m.name == "<init>" || isKeepName(m.name):
			m.addTo(&main)
		case isKeepPattern(m.name) && !m.restricted && (exact || !m.method):
			m.addTo(&main)
		}
	}
	if narrow && main.hasClassEffects() {
		rules = append(rules, &main)
	}
	return rules
}

// annotated is the rule for a member that is found by its annotation alone, or nil.
func (m keepMember) annotated(r Rule) *Rule {
	if !isKeepName(strings.TrimRight(m.annotation, "*")) || m.name != "*" && m.name != "<init>" {
		return nil
	}
	r.Annotation = List[string]{m.annotation}
	if m.field {
		r.On = OnField
	}
	if m.method {
		r.On |= OnConstructor
	}
	if m.method && m.name == "*" {
		r.On |= OnMethod
	}
	return &r
}

func (m keepMember) addTo(r *Rule) {
	if m.field {
		r.Fields = append(r.Fields, m.name)
	}
	if !m.method {
		return
	}
	params := mapped(m.params, func(param string) string {
		if !isKeepName(strings.TrimRight(param, "[]")) {
			return "..."
		}
		return param
	})
	r.Methods = append(r.Methods, Member{Name: m.name, Prefix: DescriptorPrefix(params)})
	if m.name == "*" && slices.Equal(params, []string{"..."}) {
		r.Register |= Constructors
	}
}
