package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

// maxAliasSteps is how many casts, merges and calls a container is followed through to find what is put into it.
const maxAliasSteps = 4

// Holds reports whether a static type is a collection, an array or another holder of objects.
func (s *Solver) Holds(desc string) bool {
	return program.IsContainer(desc) || len(desc) > 2 && s.Calls.IsContainer(desc[1:])
}

// isHolder reports whether a class of the JDK only keeps values, or passes them along.
func isHolder(name string) bool {
	switch name {
	case "java/util/Arrays", "java/util/Collections", "java/util/Objects", "java/util/Spliterators", "java/util/ServiceLoader",
		"java/security/AccessController", "java/util/concurrent/ExecutorService":
		return true
	}
	return program.IsContainer("L"+name+";") || strings.HasPrefix(name, "java/util/stream/")
}

// isFunction reports whether a parameter of this type is called, rather than kept.
func isFunction(desc string) bool {
	return strings.HasPrefix(desc, "Ljava/util/function/") || strings.HasPrefix(desc, "Ljava/security/Privileged") ||
		desc == "Ljava/util/concurrent/Callable;" || strings.Contains(desc, "/Function")
}

func isMap(c *program.Class) bool { return c.Is("java/util/Map") || c.Is("java/util/Dictionary") }

// Elements is a set with its arrays replaced by what they hold.
func (e *Eval) Elements(s Set) Set { return e.elementsAt(s, nil) }

func (e *Eval) elementsAt(s Set, index *summary.Node) Set {
	if !slices.ContainsFunc(s, func(item Item) bool { return item.Kind == Array || item.Kind == Tuple }) {
		return s
	}
	constant := index != nil && index.Op == summary.Int
	return s.each(func(item Item) Set {
		var u union
		switch item.Kind {
		case Array:
			for _, use := range item.node.Uses {
				if use.Op != summary.PutElement || use.Args[0] != item.node {
					continue
				}
				if at := use.Args[1]; !constant || at.Op != summary.Int || at.Int == index.Int {
					u.addAll(e.Of(use.Args[2], item.frame))
				}
			}
		case Tuple:
			for i, desc := range SplitTuple(item.Text) {
				if v, exists := typeValue(e.Program, desc); desc == anyType {
					u.add(Item{Trace: item.Trace})
				} else if exists && (!constant || int32(i) == index.Int) {
					u.addAll(item.becomes(v))
				}
			}
		default:
			return Set{item}
		}
		return u.items
	})
}

// contentsOf is a set without the objects that are its collections.
func (e *Eval) contentsOf(s Set) Set {
	return s.Where(func(item Item) bool {
		return item.Kind != Object && item.Kind != Instance || item.Class().Own() || !e.Holds(item.Class().Descriptor())
	})
}

// entries makes map entries of keys and values.
func entries(keys, values Set) Set {
	var key string
	if len(keys) == 1 && keys[0].IsExact() {
		key = "=" + lower(keys[0].Text) // Some maps ignore case.
	}
	return join(
		keys.changed(func(item Item) (Item, bool) { item.level, item.key = 1, ""; return item, true }),
		values.changed(func(item Item) (Item, bool) {
			if item.key = key; item.level > 0 {
				item.level++
			}
			return item, true
		}))
}

// keysOf are a map's keys. A library's collections do not tell keys from values here, so without keys it is everything.
func keysOf(m Set) Set {
	if !slices.ContainsFunc(m, func(item Item) bool { return item.level == 1 }) {
		return m
	}
	return m.changed(func(item Item) (Item, bool) {
		isKey := item.level == 1
		item.level = 0
		return item, isKey
	})
}

// valuesOf are a map's values under the given keys, or under any if keys is nil.
func valuesOf(m Set, keys func() Set) Set {
	var wanted Set
	if keys != nil && slices.ContainsFunc(m, func(item Item) bool { return item.key != "" }) {
		wanted = keys()
	}
	anyKey := len(wanted) == 0 || slices.ContainsFunc(wanted, func(key Item) bool { return key.Kind != String })
	return m.changed(func(item Item) (Item, bool) {
		if item.level == 1 || item.key != "" && !anyKey &&
			!slices.ContainsFunc(wanted, func(key Item) bool { return matches(lower(key.Text), item.key[1:], "") }) {
			return item, false
		}
		item.level, item.key = max(item.level, 1)-1, ""
		return item, true
	})
}

// argumentTypes are the declared types of a call's arguments, without the receiver's.
func (e *Eval) argumentTypes(call *summary.Node) []string {
	types, _ := classfile.SplitDescriptor(e.Program.Text(call.Ref.Desc))
	return types
}

// passed is what a call on a holder takes in through its arguments: objects, the contents of other holders, and what
// functions return.
func (e *Eval) passed(call *summary.Node, f *Frame, owner *program.Class) Set {
	var u union
	var key Set
	types := e.argumentTypes(call)
	pairs := (isMap(owner) || owner.Is("java/util/Map$Entry") || strings.HasSuffix(call.Text, "Map") && owner.InJDK()) && len(types) >= 2
	for i, arg := range call.Arguments() {
		var s Set
		switch desc := types[i]; {
		case isFunction(desc):
			s = e.applyAll(arg, call, f)
		case desc[0] == '[':
			s = e.Elements(e.Of(arg, f))
		case desc == program.ObjectDesc || desc == program.StringDesc || desc == "Ljava/lang/Enum;" || desc == program.ClassDesc && !owner.InJDK():
			s = e.Of(arg, f)
		case desc == "Ljava/util/Comparator;" && call.Text == "<init>":
			u.addAll(entries(e.Of(arg, f), nil)) // It is serialized with the collection.
			continue
		case e.Holds(desc) && !strings.HasSuffix(desc, "ReferenceQueue;"):
			u.addAll(e.contentsOf(e.Of(arg, f)))
			continue
		default:
			continue
		}
		switch {
		case !pairs:
			u.addAll(s)
		case i == 0 || i%2 == 0 && call.Static:
			key = s
		default:
			u.addAll(entries(key, s))
		}
	}
	return u.items
}

// containerCall is the result of a call on a collection, a stream or one of their helpers. The receiver's contents
// pass through unless the method's name says otherwise.
func (e *Eval) containerCall(n *summary.Node, f *Frame, owner *program.Class) Set {
	if len(n.Type) == 1 || strings.HasSuffix(n.Text, "String") {
		return e.opaque(n, f)
	}
	var s Set
	if n.Static {
		s = e.helperCall(n, f, owner)
	} else {
		s = e.holderCall(n, f, owner)
	}
	if !e.Holds(n.Type) && n.Text != "collect" && owner.Name != "java/util/Objects" {
		return e.contentsOf(s)
	}
	if c := e.Program.ClassOf(n.Type); c != nil && c.Is("java/lang/Iterable") && n.Type[0] != '[' || c != nil && isMap(c) {
		return join(s, e.unknown(n.Type, f.made(n, c))[:1]) // The collection itself, for whoever serializes it.
	}
	return s
}

func (e *Eval) helperCall(n *summary.Node, f *Frame, owner *program.Class) Set {
	switch {
	case owner.Name == "java/util/ServiceLoader":
		return e.Of(n.Args[len(n.Args)-1], f).only(Type).each(func(item Item) Set {
			return item.becomes(Value{Kind: Instance, ref: item.ref}).Where(func(Item) bool { return item.IsClass() })
		}).orElse(func() Set { return e.opaque(n, f) })
	case n.Text == "requireNonNull", n.Text == "copyOf" && n.Type[0] == '[':
		return e.Of(n.Args[0], f)
	case owner.Name == "java/util/stream/Collectors":
		return nil // See collected.
	case strings.HasPrefix(n.Text, "allOf"), strings.HasPrefix(n.Text, "noneOf"):
		return e.opaque(n, f)
	case !owner.InJDK() && len(n.Args) > 1 && isMapping(n.Text):
		return e.applyAll(n.Args[len(n.Args)-1], n, f)
	}
	return e.passed(n, f, owner)
}

func (s Set) orElse(other func() Set) Set {
	if len(s) == 0 {
		return other()
	}
	return s
}

func isMapping(name string) bool {
	switch name {
	case "map", "flatMap", "mapToObj", "thenApply", "thenApplyAsync", "thenCompose", "submit":
		return true
	}
	return false
}

func (e *Eval) holderCall(n *summary.Node, f *Frame, owner *program.Class) Set {
	args := n.Arguments()
	if isMapping(n.Text) && len(args) > 0 && isFunction(e.argumentTypes(n)[0]) {
		return e.applyAll(args[0], n, f)
	}
	held := e.Of(n.Args[0], f)
	if owner.Name == "java/lang/ThreadLocal" {
		held = held.each(e.initialValue)
	}
	if owner.Own() { // A subclass of a collection is its own object, so what it holds is not in the set.
		held = join(held, e.opaque(n, f))
	}
	switch n.Text {
	case "keySet", "keys", "getKey", "firstKey", "lastKey", "navigableKeySet", "stringPropertyNames", "propertyNames":
		return keysOf(e.contentsOf(held))
	case "values", "elements", "getValue":
		return valuesOf(e.contentsOf(held), nil)
	case "reduce":
		return join(e.contentsOf(held), e.opaque(n, f))
	case "collect":
		if len(args) == 1 {
			return e.collected(args[0], n, f, held)
		}
	case "toArray", "filter", "sorted", "peek", "takeWhile", "dropWhile", "min", "max", "orElseThrow", "entrySet":
		return e.contentsOf(held)
	}
	if !isMap(owner) || len(args) == 0 || e.Holds(n.Type) {
		return join(held, e.passed(n, f, owner))
	}
	found := valuesOf(held, func() Set { return e.Of(args[0], f) })
	if len(args) == 2 && (strings.HasPrefix(n.Text, "get") || strings.HasPrefix(n.Text, "compute")) {
		found = join(found, valuesOf(e.passed(n, f, owner), nil))
	}
	return found
}

// initialValue is what a subclass of ThreadLocal starts with, and any other value itself.
func (e *Eval) initialValue(item Item) Set {
	if c := item.Class(); item.Kind == Object && c.Is("java/lang/ThreadLocal") {
		if m := c.Method("initialValue", "()"+program.ObjectDesc); m != nil && m.HasCode() {
			found, _ := e.ResultOf(m)
			return found
		}
	}
	return Set{item}
}

// collected is what a stream's elements become under a collector that is made at the call.
func (e *Eval) collected(collector, n *summary.Node, f *Frame, held Set) Set {
	held = e.contentsOf(held)
	if collector.Op != summary.Call || !collector.Static {
		return join(held, e.opaque(n, f))
	}
	switch args := collector.Args; {
	case collector.Text == "joining":
		return e.opaque(n, f)
	case strings.HasSuffix(collector.Text, "Map") && len(args) >= 2:
		return entries(e.applyAll(args[0], n, f), e.applyAll(args[1], n, f))
	case collector.Text == "groupingBy" && len(args) > 0:
		return entries(e.applyAll(args[0], n, f), held)
	}
	return held
}
