package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

var mutators = [...]string{
	"add", "put", "push", "offer", "set", "insert", "compute", "merge", "replace", "complete", "compareAndSet", "update",
	"getAndSet", "lazySet", "append", "$plus$eq", "$plus$plus$eq",
}

// additions is what the code that holds the container n puts into it. An array's own stores are left to [Eval.Elements].
func (e *Eval) additions(n *summary.Node, f *Frame, steps int) Set {
	if steps > maxAliasSteps {
		return nil
	}
	var u union
	for _, use := range n.Uses {
		if e.steps < 0 {
			return join(u.items, lost(f.At(n), "takes too many steps to follow"))
		}
		switch use.Op {
		case summary.PutElement:
			if use.Args[0] == n && n.Op != summary.NewArray {
				u.addAll(e.Of(use.Args[2], f))
			} else if use.Args[2] == n && use.Args[0].Op == summary.NewArray {
				u.addAll(e.additions(use.Args[0], f, steps+1)) // It can be filled through the array that it is in.
			}
		case summary.Cast, summary.Phi:
			u.addAll(e.additions(use, f, steps+1))
		case summary.Element:
			if use.Args[0] == n && e.Holds(use.Type) {
				u.addAll(e.additions(use, f, steps+1))
			}
		case summary.PutField:
			if field := e.resolveField(use); field != nil && field.Class.Own() && use.Args[len(use.Args)-1] == n && program.IsContainer(field.Desc()) {
				u.addAll(e.fieldCell(filledCell, field, (*Eval).filled))
			}
		case summary.Call:
			e.steps--
			u.addAll(e.addedBy(use, n, f, steps))
		default:
		}
	}
	return u.items
}

// isView reports whether a call gives something through which its first operand can be changed.
func isView(method string) bool {
	switch method {
	case "asList", "subList", "listIterator", "iterator", "next", "entrySet":
		return true
	}
	return strings.HasPrefix(method, "synchronized") || strings.HasPrefix(method, "checked")
}

// initialContents is what the constructor of a subclass of a collection puts into it, as in new ArrayList<>() {{ add(x); }}.
func (e *Eval) initialContents(call *summary.Node, f *Frame) Set {
	var u union
	e.into(call, call.Args[0], f, func(this *summary.Node, constructor *Frame) {
		u.addAll(e.additions(this, constructor, 1))
		for _, use := range this.Uses {
			if owner := e.Program.ClassAt(use.Ref.Owner); use.Op == summary.Call && use.Text == "<init>" && owner != nil && owner.InJDK() {
				u.addAll(e.passed(use, constructor, owner))
			}
		}
	})
	return u.items
}

func (e *Eval) addedBy(call, n *summary.Node, f *Frame, steps int) Set {
	owner := e.Program.ClassAt(call.Ref.Owner)
	if owner == nil || call.Text == "<init>" && call.Args[0] == n {
		return nil
	}
	if declared := owner.Resolve(call.Ref.Sig); declared != nil && !declared.Class.InJDK() && !e.Calls.IsContainer(owner.Name) {
		var u union
		// A library does not fill the user's containers with anything that flow could name.
		if owner.Own() == f.Own() && steps < maxAliasSteps-1 {
			e.into(call, n, f, func(param *summary.Node, callee *Frame) { u.addAll(e.additions(param, callee, steps+2)) })
		}
		return u.items
	}
	mutates := slices.ContainsFunc(mutators[:], func(prefix string) bool { return strings.HasPrefix(call.Text, prefix) })
	switch {
	case call.Text == "arraycopy" && len(call.Args) == 5 && call.Args[2] == n:
		return e.Of(call.Args[0], f).Where(func(item Item) bool { return item.node != n })
	case call.Args[0] != n && (call.Text == "toArray" || call.Text == "drainTo"):
		return e.contentsOf(e.Of(call.Args[0], f))
	case call.Args[0] != n:
		return nil
	case isView(call.Text) && e.thorough(f.Method.Class):
		return e.additions(call, f, steps)
	case call.Static && n.Op == summary.NewArray && strings.HasSuffix(strings.ToLower(call.Text), "sort"):
		return e.Elements(Set{{Value: Value{Kind: Array, node: n, frame: f}}}) // Any of them may now be at any index.
	case call.Static && len(call.Args) == 2 && (call.Text == "addAll" || call.Text == "fill" || call.Text == "setAll"):
		return e.passed(call, f, owner)
	case call.Static:
		return nil
	case strings.HasPrefix(call.Text, "load") && len(call.Args) == 2:
		return e.properties(e.Of(call.Args[1], f))
	}
	var added Set
	if mutates {
		added = e.passed(call, f, owner)
	}
	if call.Type == program.ObjectDesc && (call.Text == "get" || call.Text == "computeIfAbsent") {
		// The result may be a container within the container.
		if inner := e.additions(call, f, steps+1); isMap(owner) {
			added = join(added, entries(nil, inner))
		} else {
			added = join(added, inner)
		}
	}
	return added
}
