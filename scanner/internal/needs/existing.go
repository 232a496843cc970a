package needs

import (
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// Assume tells reach about the code that an entry of existing metadata makes callable. It registers nothing.
func (l *Ledger) Assume(entry schema.Entry) {
	if entry.Kind != schema.Flag && entry.Kind != schema.Method || strings.HasPrefix(entry.Member, "query") {
		return
	}
	switch c := l.Program.Named(entry.Name); {
	case c == nil || !c.Linkable:
	case entry.Kind == schema.Flag:
		l.enterFlagged(c, entry.Member)
	default:
		for _, m := range l.MethodsNamed(c, entry) {
			l.Reach.Enter(m)
		}
	}
}

// MethodsNamed are the methods of a class that an entry means by its member and parameters.
func (l *Ledger) MethodsNamed(c *program.Class, entry schema.Entry) []*program.Method {
	named := l.named[c]
	if named == nil {
		named = make(map[string]*overloads, len(c.Methods))
		for m := range c.AllMethods() {
			if named[m.Name()] == nil {
				named[m.Name()] = &overloads{}
			}
			named[m.Name()].all = append(named[m.Name()].all, m)
		}
		l.named[c] = named
	}
	return named[entry.Member].with(entry.Params)
}

// overloads are a class's methods of one name.
type overloads struct {
	all      []*program.Method
	byParams map[string][]*program.Method
}

func (o *overloads) with(params string) []*program.Method {
	switch {
	case o == nil:
		return nil
	case params == schema.AnyParams:
		return o.all
	case o.byParams == nil:
		o.byParams = map[string][]*program.Method{}
		for _, m := range o.all {
			names := ParamNames(m.Params())
			o.byParams[names] = append(o.byParams[names], m)
		}
	}
	return o.byParams[params]
}
