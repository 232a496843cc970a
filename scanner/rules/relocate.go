package rules

import "strings"

// Renamed returns a copy of the pack for a library that was shaded under other packages. It passes every class name,
// class glob and bundle name through class, and every resource glob through path.
func (p Pack) Renamed(class, path func(string) string) *Pack {
	p.Trigger = mapped(p.Trigger, class)
	implementations := make(map[string][]string, len(p.Implementations))
	for name, classes := range p.Implementations {
		implementations[class(name)] = mapped(classes, class)
	}
	p.Implementations = implementations
	p.Containers, p.Inert, p.Described = mapped(p.Containers, class), mapped(p.Inert, class), mapped(p.Described, class)
	p.Optional = mapped(p.Optional, func(o Optional) Optional { return Optional{mapped(o.Classes, class), mapped(o.For, class)} })
	internal := func(name string) string {
		return strings.ReplaceAll(class(strings.ReplaceAll(name, "/", ".")), ".", "/")
	}
	return p.edited(func(r *Rule) {
		for _, names := range []*List[string]{&r.Annotation, &r.Subtypes, &r.Classes, &r.Bundles} {
			*names = mapped(*names, class)
		}
		if r.When != "" {
			r.When = class(r.When)
		}
		r.File, r.Resources = mapped(r.File, path), mapped(r.Resources, path)
		r.Proxies = mapped(r.Proxies, func(interfaces []string) []string { return mapped(interfaces, class) })
		r.Sites = mapped(r.Sites, func(s Site) Site { return Site{class(s.Class), s.Method} })
		r.Methods = mapped(r.Methods, func(m Member) Member { return Member{m.Name, renamePrefix(m.Prefix, internal), m.Except} })
		r.Callees = mapped(r.Callees, func(c Callee) Callee {
			return Callee{internal(c.Owner), c.Name, renamePrefix(c.Prefix, internal)}
		})
		r.Args = mapped(r.Args, func(arg string) string {
			option, list, found := strings.Cut(arg, "=")
			if !found {
				return arg
			}
			return option + "=" + strings.Join(mapped(strings.Split(list, ","), class), ",")
		})
	})
}

// renamePrefix renames the classes in the start of a method descriptor.
func renamePrefix(prefix string, rename func(string) string) string {
	parts := strings.Split(prefix, ";")
	for i, part := range parts[:len(parts)-1] {
		primitives, name, _ := strings.Cut(part, "L")
		parts[i] = primitives + "L" + rename(name)
	}
	return strings.Join(parts, ";")
}

func mapped[S ~[]T, T any](list S, f func(T) T) S {
	var out S
	for _, item := range list {
		out = append(out, f(item))
	}
	return out
}
