package apply

import (
	"slices"
	"strconv"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
)

// annotationUse is one rule applied to one annotation on one bearer.
type annotationUse struct {
	*Engine
	rule       *rule
	bearer     bearer
	annotation *classfile.Annotation
	why        needs.Why
}

func (u *annotationUse) apply() {
	r, s := u.rule, u.rule.selection()
	for _, c := range r.Cases {
		if u.holds(c) {
			s.effects |= c.Register
		}
	}
	u.match(r, u.why)
	if r.From == nil && u.bearer.place == rules.OnType {
		u.register(r, u.bearer.class, s, u.why)
	} else if r.From == nil || s.effects.Has(rules.Bearer) {
		u.registerBearer(s.effects)
	}
	if r.From == nil {
		return
	}
	s.fields = slices.Concat(s.fields, u.texts(r.From.Fields))
	s.methods = slices.Concat(s.methods, u.methods())
	u.selectClasses(s)
	u.proxy()
	for _, name := range u.texts(r.From.Lambdas) {
		if c := u.program.Named(name); c != nil {
			u.ledger.SerialLambda(c, u.why)
		}
	}
	for _, glob := range u.texts(r.From.Resources) {
		u.resources(glob, u.why)
	}
	for _, name := range u.texts(r.From.Bundles) {
		u.bundle(name, strings.Join(u.texts(r.From.Module), ""), u.why)
	}
}

func (u *annotationUse) registerBearer(effects rules.Effects) {
	if u.bearer.field != nil {
		u.field(u.bearer.field, effects, u.why)
	} else if u.bearer.method != nil {
		u.method(u.bearer.method, effects, u.why)
	}
}

func (u *annotationUse) selectClasses(s selection) {
	from := u.rule.From
	take := func(c *program.Class) {
		u.register(u.rule, c, s, u.why.Then(reason.On(u.bearer.class), "the annotation selects %s", c))
	}
	names := u.texts(from.Classes)
	for _, name := range names {
		if c := u.program.Named(name); c != nil {
			take(c)
		} else if strings.HasSuffix(name, "[]") {
			u.array(name, s.effects, u.why)
		}
	}
	if len(names) == 0 && slices.Contains(from.Classes, rules.This) {
		u.register(u.rule, u.bearer.class, s, u.why)
	}
	for _, name := range u.texts(from.Subtypes) {
		if super := u.program.Named(name); super != nil {
			for _, c := range u.program.OwnSubtypes(super) {
				if c != super {
					take(c)
				}
			}
		}
	}
}

func (u *annotationUse) proxy() {
	if names := u.texts(u.rule.From.Proxy); len(names) > 0 {
		u.namedProxy(names, u.why)
	} else if c := u.bearer.class; slices.Contains(u.rule.From.Proxy, rules.This) {
		u.ledger.Proxy(append([]*program.Class{c}, c.Interfaces...), u.why)
	}
}

// methods pairs each method name with the parameter types that stand beside it. Without any, it means all overloads.
func (u *annotationUse) methods() (members []rules.Member) {
	for _, path := range u.rule.From.Methods {
		holders, element := u.holders(path)
		for _, a := range holders {
			var prefix string
			for _, sibling := range u.rule.From.Parameters {
				if params, given := u.values(a, strings.TrimSuffix(path, element)+sibling, false); given {
					prefix = rules.DescriptorPrefix(params)
				}
			}
			names, _ := u.values(a, path, false)
			for _, name := range names {
				members = append(members, rules.Member{Name: name, Prefix: prefix})
			}
		}
	}
	return members
}

func (u *annotationUse) holds(c rules.Case) bool {
	for path, wanted := range c.If {
		values := u.all(path, true)
		if len(values)+len(wanted) > 0 && !slices.ContainsFunc(values, func(v string) bool { return slices.Contains(wanted, v) }) {
			return false
		}
	}
	return true
}

// texts are the values of these elements. The defaults in the annotation's class do not count, because they are mostly
// stand-ins for "none", such as Object.class.
func (u *annotationUse) texts(paths []string) (texts []string) {
	for _, path := range paths {
		texts = append(texts, u.all(path, false)...)
	}
	return texts
}

func (u *annotationUse) all(path string, classDefaults bool) (texts []string) {
	holders, _ := u.holders(path)
	for _, a := range holders {
		values, _ := u.values(a, path, classDefaults)
		texts = append(texts, values...)
	}
	return texts
}

// holders follows all but the last name in a path to the nested annotations that have that last element.
func (u *annotationUse) holders(path string) (holders []*classfile.Annotation, element string) {
	holders = []*classfile.Annotation{u.annotation}
	names := strings.Split(path, ".")
	for _, name := range names[:len(names)-1] {
		var nested []*classfile.Annotation
		for _, a := range holders {
			value, _ := a.Element(name)
			nested = append(nested, annotationsIn(value)...)
		}
		holders = nested
	}
	return holders, names[len(names)-1]
}

// values reads the last element of a path from its holder, or else from the rule's defaults.
func (u *annotationUse) values(a *classfile.Annotation, path string, classDefaults bool) (texts []string, given bool) {
	if classDefaults {
		a = &classfile.Annotation{Elements: u.program.Elements(a)}
	}
	value, given := a.Element(lastPart(path))
	if !given {
		texts, given = u.rule.Defaults[path]
		return texts, given
	}
	for _, v := range program.Leaves(value) {
		if text := spell(v); text != "" {
			texts = append(texts, text)
		}
	}
	return texts, true
}

func annotationsIn(v classfile.Value) (found []*classfile.Annotation) {
	for _, item := range program.Leaves(v) {
		if item.Annotation != nil {
			found = append(found, item.Annotation)
		}
	}
	return found
}

// spell writes a value as a rule would.
func spell(v classfile.Value) string {
	switch v.Tag {
	case 'c':
		return classfile.TypeName(v.Text)
	case 'Z':
		return strconv.FormatBool(v.Int != 0)
	case 'B', 'I', 'J', 'S':
		return strconv.FormatInt(v.Int, 10)
	}
	return v.Text
}
