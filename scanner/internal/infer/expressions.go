package infer

import (
	"slices"

	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

const originExpression = "expression"

// maxReceivers is the number of library classes that one property in an expression may select. A name such as "name"
// fits far more, and then says nothing.
const maxReceivers = 16

// evaluated are the objects that a template or script engine may be given besides the user's: the JDK's values in the
// user's classes, and the helpers that the engine makes for itself.
type evaluated struct {
	values    []needs.Logged[*program.Class]
	valued    needs.Once[*program.Class]
	receivers map[string]int
	// What has been compared with what.
	seenWords, seenValues, seenClasses int
}

// value notes a class of the JDK whose instances a binder or an engine meets.
func (x *Inference) value(c *program.Class, why needs.Why) {
	if c == nil || !x.valued.IsNew(c, why) || !isValue(c) || !x.valued.Admit(c, &why) {
		return
	}
	x.values = append(x.values, needs.Logged[*program.Class]{Subject: c, Why: why})
	x.chosen = append(x.chosen, choice{class: c, why: why, isValue: true})
	for _, usual := range x.ledger.Implementations(c) {
		x.values = append(x.values, needs.Logged[*program.Class]{Subject: usual, Why: why})
	}
}

func isValue(c *program.Class) bool {
	return c.InJDK() && (c.Super != nil || c.IsInterface()) && isBasic(c)
}

// matchExpressions registers the methods that the user's expressions may mean.
func (x *Inference) matchExpressions() {
	words := x.solver.Text.Expressions()
	if words == 0 || !x.libraries().Has(needs.UsesMethods) {
		return
	}
	if x.seenWords == 0 {
		x.scopeProperties()
	}
	if words != x.seenWords {
		x.seenWords, x.seenValues, x.seenClasses, x.receivers = words, 0, 0, map[string]int{}
	}
	for ; x.seenValues < len(x.values); x.seenValues++ {
		value := x.values[x.seenValues]
		for _, m := range value.Subject.ListMethods(false) {
			if x.solver.Text.Calls(m.Name()) || len(m.Params()) == 0 && !m.IsStatic() && x.solver.Text.Reads(m.Name()) {
				x.ledger.Method(m, x.inferred(value.Why, originExpression).Then(reason.On(m.Class), "an expression in the text may call %s", m))
			}
		}
	}
	for classes := x.ledger.Reach.Classes; x.seenClasses < len(classes); x.seenClasses++ {
		c := classes[x.seenClasses]
		if c.Own() || !c.IsPublic() || !x.near[c.Unit.ID].Has(needs.UsesMethods) || x.ledger.Described(c) || len(x.ledger.Reach.Instances(c)) == 0 {
			continue
		}
		for m := range c.AllMethods() {
			if m.IsPublic() && x.isExpressed(m) {
				x.ledger.Method(m, because(originExpression, reason.OfInstances(c, "an expression in the text may call %s", m), c.Unit))
			}
		}
	}
}

// scopeProperties registers the properties of a map. Engines keep their variables in one, and read every property of an
// object when they copy it, whether or not an expression names it.
func (x *Inference) scopeProperties() {
	scope := x.program.Class("java/util/Map")
	why := because(originExpression, reason.Start(reason.On(scope), "the engine that evaluates expressions may read the properties of %s", scope), x.program.Units[0])
	for m := range scope.AllMethods() {
		if m.Name() == "size" || m.Name() == "isEmpty" {
			x.ledger.Method(m, why)
		}
	}
}

// isExpressed reports whether an expression may mean a library's method. A property counts only if its getter calls
// nothing, and so brings nothing with it into the image.
func (x *Inference) isExpressed(m *program.Method) bool {
	name := m.Name()
	calls := func(use program.Use) bool { return use.Op <= program.CallDirect }
	if !x.solver.Text.Calls(name) && (m.Desc()[1] != ')' || m.IsStatic() || !m.HasCode() || slices.ContainsFunc(m.Uses(), calls) || !x.solver.Text.Reads(name)) {
		return false
	}
	x.receivers[name]++
	return x.receivers[name] <= maxReceivers || x.solver.Text.Calls(name) && x.receivers[name] <= 4*maxReceivers
}
