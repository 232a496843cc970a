package infer

import (
	"path"
	"slices"
	"strings"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

const (
	originConstant = "library constant"
	originLiteral  = "library literal"
)

// constant is a class that a library's method names.
type constant struct {
	name    string // Internal.
	at      reason.Place
	literal bool
}

// namedByLibraries are the constants that wait to be offered, by the class that holds them.
type namedByLibraries struct {
	tables  map[*program.Class][]constant
	holders []*program.Class
	// bundles are a unit's bundles by package, until a class of that package is used.
	bundles map[*program.Unit]map[string][]string
}

func (x *Inference) offerTables() {
	for _, holder := range x.holders {
		x.offerConstants(holder.Unit, x.tables[holder])
	}
	clear(x.tables)
	x.holders = nil
}

// constants reads the strings and class literals of a reached method.
func (x *Inference) constants(m *program.Method) {
	var classes []constant
	unit, described := m.Class.Unit, x.ledger.Described(m.Class)
	for _, use := range m.Uses() {
		switch ref := m.Class.Ref(use); use.Op {
		case program.String:
			value := x.program.Text(ref.Name)
			x.solver.Text.Add(unit, value)
			switch {
			case unit.Own:
				x.ownString(value, m, int(use.Line))
			case described:
			case nestedIn(m.Class, value) != "" && x.program.Exists(nestedIn(m.Class, value)):
				classes = append(classes, constant{nestedIn(m.Class, value), reason.In(m, int(use.Line)), false})
			case !strings.ContainsAny(value, "./"):
				x.conventionalFiles(value, m, int(use.Line))
			case !strings.Contains(value, "/") && x.program.Exists(program.Slashed(value)):
				classes = append(classes, constant{program.Slashed(value), reason.In(m, int(use.Line)), false})
				x.provide(value)
			default:
				x.libraryString(value, m, int(use.Line))
			}
		case program.Literal, program.Named, program.Inspected:
			name := x.program.Text(ref.Owner)
			if x.classLiteral(name, m, use); use.Op != program.Inspected && !unit.Own && !described && name != m.Class.Name && !strings.HasPrefix(name, "java/") {
				classes = append(classes, constant{name, reason.In(m, int(use.Line)), use.Op == program.Literal})
			}
		case program.CallDirect, program.CallVirtual:
			if x.usePlatform(ref.Owner); !unit.Own && !described && !x.solver.Skimming() {
				x.crossing(m, use)
			}
		default:
		}
	}
	if len(classes) > 0 && x.tables[m.Class] == nil {
		x.holders = append(x.holders, m.Class)
	}
	if len(classes) > 0 {
		x.tables[m.Class] = append(x.tables[m.Class], classes...)
	}
}

// nestedIn is the class that a constant such as "$Digest" names once the name of the class around it is put in front,
// or empty if the constant is not of that form.
func nestedIn(holder *program.Class, constant string) string {
	suffix := strings.TrimPrefix(constant, "\x01") // The marker of an argument, in the recipe of a concatenation.
	if len(suffix) < 2 || suffix[0] != '$' {
		return ""
	}
	outer, _, _ := strings.Cut(holder.Name, "$")
	return outer + suffix
}

func (x *Inference) classLiteral(name string, m *program.Method, use program.Use) {
	if strings.HasPrefix(name, "java/lang/") || strings.HasPrefix(name, "[") {
		return
	}
	c := x.program.ClassAt(m.Class.Ref(use).Owner)
	if c == nil {
		return
	}
	x.provide(c.String())
	switch {
	case c.IsAnnotation():
		x.seek(c, m.Class.Unit)
	case use.Op == program.Named && m.Class.Own() && c != m.Class && x.hasLibraries:
		x.nameByLiteral(c, m)
	}
}

// nameByLiteral treats X.class.getName() in the user's code as the name written out, if it is passed on.
func (x *Inference) nameByLiteral(c *program.Class, m *program.Method) {
	root := x.solver.Root(m)
	for _, call := range root.Calls {
		if (call.Text == "getName" || call.Text == "getCanonicalName") && call.Args[0].Op == summary.Class && call.Args[0].Text == c.Descriptor() &&
			slices.ContainsFunc(call.Uses, func(use *summary.Node) bool { return use.Text != "equals" }) {
			x.nameClass(c, because(needs.OriginText, reason.Start(root.At(call), "the name of %s", c), m.Class.Unit), true)
		}
	}
}

// offerConstants registers the classes that one of a library's classes names, if the library loads or constructs
// classes that flow could not name. A long table of them is narrowed to what the user's words select.
func (x *Inference) offerConstants(unit *program.Unit, constants []constant) {
	x.offer(func() needs.Appetite { return x.near[unit.ID] & (needs.Loads | needs.Constructs) }, func(appetite needs.Appetite) {
		for _, k := range constants {
			x.program.PrefetchNamed(k.name)
		}
		x.solver.Task(unit, func(e *flow.Eval) {
			var items flow.Set
			for _, k := range constants {
				c := x.program.Class(k.name)
				switch {
				case c == nil:
				case c.InJDK():
					if !k.literal && appetite.Has(needs.Loads) && isBasic(c) {
						x.ledger.Class(c, because(originConstant, reason.Start(k.at, "the constant %q", c.String()), unit))
					}
				case !k.literal && appetite.Has(needs.Loads):
					items = append(items, flow.ClassItem(c, reason.Start(k.at, "the constant %q", c.String())))
				case k.literal && appetite.Has(needs.Constructs) && !c.IsAbstract() && c.DefaultConstructor() != nil:
					items = append(items, flow.ClassItem(c, reason.Start(k.at, "the literal %s.class", c)))
				}
			}
			for _, item := range e.Catalogue(items) {
				byName := slices.ContainsFunc(constants, func(k constant) bool { return !k.literal && k.name == item.Class().Name })
				x.libraryClass(item.Class(), byName, appetite, because(originConstant, item.Trace, unit))
			}
		})
	})
}

func (x *Inference) libraryClass(c *program.Class, byName bool, appetite needs.Appetite, why needs.Why) {
	why = why.Then(reason.Place{}, "%s loads or constructs classes that flow cannot name", why.Asker.Root.Name)
	x.feed(why.Asker, appetite)
	if byName {
		x.ledger.Load(c, why)
	} else {
		why.Origin = originLiteral
	}
	if !appetite.Has(needs.Constructs) || c.IsAbstract() {
		return
	}
	// A library that makes objects without constructors tries that out on a class of its own, which has next to no code.
	if x.finder.Appetites[why.Asker.ID].Has(needs.Allocates) && len(c.Fields) > len(c.Methods) {
		x.ledger.Flag(c, needs.AllFields, why)
		x.ledger.Flag(c, needs.UnsafeAllocated, why)
	}
	for _, m := range c.Constructors() {
		if m.Desc() == "()V" || byName && m.IsPublic() && x.isConstructedSo(m, why.Asker) {
			x.ledger.Method(m, why)
		}
	}
}

// isConstructedSo reports whether an open site in a unit asks for a constructor with these parameters.
func (x *Inference) isConstructedSo(m *program.Method, unit *program.Unit) bool {
	for _, lookup := range x.finder.Lookups {
		if lookup.Site.Rule.Does == rules.FindConstructor && lookup.Site.Unit() == unit && lookup.Accepts(m) {
			return true
		}
	}
	return false
}

// libraryString offers the file or bundle that a library's constant names.
func (x *Inference) libraryString(value string, m *program.Method, line int) {
	unit := m.Class.Unit
	why := func() needs.Why {
		return because(originConstant, reason.Start(reason.In(m, line), "the constant %q", value), unit).
			Then(reason.Place{}, "%s reads resources that flow cannot name", unit.Root.Name)
	}
	if file := x.resourceAt(value, m.Class.Package()); file != nil && !isBuildFile(file.Name) {
		x.offer(func() needs.Appetite { return x.near[unit.ID] & needs.ReadsResources }, func(appetite needs.Appetite) {
			x.feed(unit, appetite)
			x.ledger.Resource(file, why())
		})
	} else if base := program.Slashed(value); x.program.Path.Find(base+".properties") != nil {
		x.offer(func() needs.Appetite { return x.near[unit.ID] & needs.ReadsBundles }, func(appetite needs.Appetite) {
			x.feed(unit, appetite)
			x.ledger.Bundle(value, why())
		})
	}
}

// conventionalFiles offers the user's files that a library looks for by a bare name, such as "application", and an
// extension that it also has among its constants.
func (x *Inference) conventionalFiles(name string, m *program.Method, line int) {
	unit := m.Class.Unit
	for _, file := range x.byName[name] {
		x.offer(func() needs.Appetite { return x.near[unit.ID] & needs.ReadsResources }, func(appetite needs.Appetite) {
			known := x.ledger.Has(schema.Entry{Kind: schema.Resource, Name: file.Name})
			if !known && !strings.Contains(file.Name, "/") && x.completes(file.Name, name, unit) {
				x.feed(unit, appetite)
				trace := reason.Start(reason.In(m, line), "the constant %q", name)
				x.ledger.Resource(file, because(originConstant, trace.Then(reason.InFile(file, 0), "names this file but for its extension", nil), unit))
			}
		})
	}
}

// bundlesBeside offers the bundles in the package of a library class that is in use. A library that keeps its messages
// by package makes the bundle's name from a class's and a word, such as "messages".
func (x *Inference) bundlesBeside(c *program.Class) {
	unit := c.Unit
	if x.bundles[unit] == nil {
		x.bundles[unit] = map[string][]string{}
		for i := range unit.Root.Files {
			if base, ok := strings.CutSuffix(unit.Root.Files[i].Name, ".properties"); ok && !strings.Contains(path.Base(base), "_") {
				x.bundles[unit][program.Folder(base)] = append(x.bundles[unit][program.Folder(base)], base)
			}
		}
	}
	for _, base := range x.bundles[unit][c.Package()] {
		x.offer(func() needs.Appetite { return x.near[unit.ID] & needs.ReadsBundles }, func(appetite needs.Appetite) {
			if word := path.Base(base); x.solver.Text.Says(word, unit) {
				x.feed(unit, appetite)
				trace := reason.Start(reason.On(c), "a class in the package is in use, and its library has the constant %q", word)
				x.ledger.Bundle(program.Dotted(base), because(originConstant, trace, unit))
			}
		})
	}
	delete(x.bundles[unit], c.Package())
}

// isBuildFile reports whether every jar has a file of this name, so that a mention of it selects nothing in particular.
func isBuildFile(name string) bool {
	return name == "META-INF/MANIFEST.MF" || strings.HasPrefix(name, "META-INF/LICENSE") || strings.HasPrefix(name, "META-INF/NOTICE")
}

// isBasic reports whether a JDK class is in every image anyway, near enough. Naming any other could pull a whole module in.
func isBasic(c *program.Class) bool {
	return jdk.Module(c.Name) == "java.base" || jdk.Module(c.Name) == "java.logging"
}
