package flow

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

// Calls finds the rules that are about a call.
type Calls struct {
	program    *program.Program
	byName     program.SymMap[map[string][]calleeRule] // And then by owner.
	byOwner    program.SymMap[[]calleeRule]            // Constructors, and rules for every method of a class.
	matched    map[program.Ref][]*rules.Rule
	containers []string
	count      int
}

type calleeRule struct {
	rules.Callee
	rule  *rules.Rule
	order int
}

// NewCalls indexes the call rules of some packs.
func NewCalls(p *program.Program, packs []*rules.Pack) *Calls {
	c := &Calls{program: p, matched: map[program.Ref][]*rules.Rule{}}
	for _, pack := range packs {
		for _, prefix := range pack.Containers {
			c.containers = append(c.containers, program.Slashed(prefix))
		}
		for _, rule := range pack.Rules {
			for _, callee := range rule.Callees {
				c.add(calleeRule{callee, rule, c.count})
			}
		}
	}
	return c
}

func (c *Calls) add(r calleeRule) {
	c.count++
	if r.Name == "*" || r.Name == "<init>" {
		owner := c.program.Sym(r.Owner)
		c.byOwner.Set(owner, append(c.byOwner.Get(owner), r))
		return
	}
	name := c.program.Sym(r.Name)
	if c.byName.Get(name) == nil {
		c.byName.Set(name, map[string][]calleeRule{})
	}
	owners := c.byName.Get(name)
	owners[r.Owner] = append(owners[r.Owner], r)
}

// Rules are those that match a call.
func (c *Calls) Rules(ref program.Ref) []*rules.Rule {
	named, owned := c.byName.Get(ref.Name), c.byOwner.Get(ref.Owner)
	if named == nil && owned == nil {
		return nil
	}
	matched, known := c.matched[ref]
	if known {
		return matched
	}
	var candidates []calleeRule
	if owner := c.program.ClassAt(ref.Owner); owner != nil {
		for _, super := range owner.Supertypes() {
			candidates = append(candidates, named[super.Name]...)
		}
		slices.SortFunc(candidates, func(a, b calleeRule) int { return a.order - b.order })
		candidates = append(candidates, owned...)
	}
	name, desc := c.program.Text(ref.Name), c.program.Text(ref.Desc)
	for _, r := range candidates {
		if strings.HasPrefix(desc, r.Prefix) && (r.Name == name || r.Name == "*") && !slices.Contains(matched, r.rule) {
			matched = append(matched, r.rule)
		}
	}
	c.matched[ref] = matched
	return matched
}

// IsContainer reports whether a pack names the class as a collection, or as a set of helpers for collections.
func (c *Calls) IsContainer(name string) bool {
	return slices.ContainsFunc(c.containers, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
