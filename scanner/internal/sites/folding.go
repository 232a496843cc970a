package sites

import (
	"slices"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
)

// isFolded reports whether native-image is sure to resolve the call itself: it is of a kind that the builder
// evaluates, and its operands are constants within the method.
func (s *Site) isFolded() bool { return s.finder.folds(s.Rule, s.Call) }

func (f *Finder) folds(rule *rules.Rule, call *summary.Node) bool {
	switch rule.Does {
	case rules.LoadClass:
		if call.Text == "loadClass" || call.Text == "findSystemClass" || rule.Name != rules.Argument(0) {
			return false
		}
	case rules.FindMethod, rules.FindField, rules.FindConstructor:
		if call.Text == "newInstance" || call.Text == "bind" {
			return false
		}
	case rules.ReadResource, rules.MakeProxy, rules.NewArray:
		if rule.Class == 0 {
			return false
		}
	default:
		return false
	}
	return !slices.ContainsFunc([]rules.Operand{rule.Class, rule.Name, rule.Parameters}, func(place rules.Operand) bool {
		n := flow.Operand(call, place)
		return n != nil && !f.isConstant(n)
	})
}

func (f *Finder) isConstant(n *summary.Node) bool {
	switch n.Op {
	case summary.String, summary.Class, summary.Null, summary.Int:
		return true
	case summary.GetField:
		return n.Static && n.Text == "TYPE"
	case summary.NewArray:
		stores := slices.DeleteFunc(slices.Clone(n.Uses), func(use *summary.Node) bool { return use.Op != summary.PutElement })
		return n.Args[0].Op == summary.Int && len(n.Uses) == len(stores)+1 && !slices.ContainsFunc(stores, func(store *summary.Node) bool {
			return store.Args[1].Op != summary.Int || store.Args[2].Op == summary.NewArray || !f.isConstant(store.Args[2])
		})
	case summary.Call:
		if n.Text == "methodType" {
			return !slices.ContainsFunc(n.Args, func(arg *summary.Node) bool { return !f.isConstant(arg) })
		}
		return slices.ContainsFunc(f.solver.Calls.Rules(n.Ref), func(rule *rules.Rule) bool { return rule.Does == rules.LoadClass && f.folds(rule, n) })
	default:
		return false
	}
}
