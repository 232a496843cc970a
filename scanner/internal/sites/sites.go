// Package sites finds the dynamic calls in reached code, asks flow what each one looks up, and registers that.
//
// A call whose operand flow loses stays open, and leaves a record for inference: its unit's appetite, a member name
// without a class, or a proxy with a gap among its interfaces. Calls that only use a member, such as Method.invoke,
// are no sites: the lookup that found the member accounts for them.
package sites

import (
	"cmp"
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
)

// Packs is the part of the rule engine that sites drive.
type Packs interface {
	Select(rule *rules.Rule, c *program.Class, why needs.Why)
	Accounts(m *program.Method) *rules.Rule
}

// Finder holds the sites. Its lists only grow.
type Finder struct {
	Sites     []*Site
	Appetites []needs.Appetite // By unit.
	Lookups   []Lookup
	Shapes    []Shape
	// Loaded are the classes that each method is seen to load by name.
	Loaded map[*program.Method][]needs.Logged[*program.Class]
	// Listed are the library classes whose members are listed, or asked for by any name. Inference chooses among them.
	Listed []needs.Logged[needs.Binding]

	ledger     *needs.Ledger
	solver     *flow.Solver
	packs      Packs
	serialized int // Into the ledger's log.
	pending    []*program.Method
	dormant    map[*program.Class][]*program.Method
	recorded   map[any]bool
	listed     needs.Once[any]
	writes     bool // The user's code writes objects to a stream.
}

// Site is one dynamic call.
type Site struct {
	Rule  *rules.Rule
	Frame *flow.Frame // The root frame of the method that makes the call.
	Call  *summary.Node
	// Lost is where an operand was lost, or nil.
	Lost *reason.Trace
	// Wants is what inference would have to supply.
	Wants needs.Appetite
	// Inferred is true if some of the site's entries rest on a match or a bound, or if inference has fed it.
	Inferred bool

	finder    *Finder
	accounted bool
	folded    bool
}

// New makes a finder that has seen no code yet.
func New(ledger *needs.Ledger, solver *flow.Solver, packs Packs) *Finder {
	return &Finder{
		ledger: ledger, solver: solver, packs: packs, Appetites: make([]needs.Appetite, len(ledger.Program.Units)),
		Loaded:  map[*program.Method][]needs.Logged[*program.Class]{},
		dormant: map[*program.Class][]*program.Method{}, recorded: map[any]bool{}, listed: needs.Once[any]{},
	}
}

// Note takes in a reached method. If it has a dynamic call, workers start reading it.
func (f *Finder) Note(m *program.Method) {
	if f.isDynamic(m) {
		f.solver.Prepare(m)
		f.pending = append(f.pending, m)
	}
}

// Step gives the solver a task for each dynamic call that was noted since the last step.
func (f *Finder) Step() {
	for _, m := range f.pending {
		if needs.IsSerialMethod(m) && !f.ledger.IsSerialized(m.Class) {
			f.dormant[m.Class] = append(f.dormant[m.Class], m)
		} else {
			f.add(m)
		}
	}
	f.pending = nil
	for log := f.ledger.Serialized; f.serialized < len(log); f.serialized++ {
		c := log[f.serialized].Subject
		for _, m := range f.dormant[c] {
			f.add(m)
		}
		delete(f.dormant, c)
		f.serialContents(c, log[f.serialized].Why)
	}
}

// isDynamic reports whether a method has a call to evaluate. Its other dynamic calls only add to the appetite.
func (f *Finder) isDynamic(m *program.Method) (dynamic bool) {
	for _, use := range m.Uses() {
		ref := m.Class.Ref(use)
		if use.Op == program.Read && m.Class.Own() {
			f.localeConstant(m, ref)
		}
		if use.Op != program.CallVirtual && use.Op != program.CallDirect {
			continue
		}
		for _, rule := range f.solver.Calls.Rules(ref) {
			if f.matters(rule, m) {
				dynamic = true
			} else {
				f.Appetites[m.Class.Unit.ID] |= actions[rule.Does].appetite
			}
		}
	}
	return dynamic
}

// matters reports whether a rule's calls in m are worth evaluating. A builder option holds for the whole image, so a
// library earns one only with a charset that it cannot be initialized without.
func (f *Finder) matters(rule *rules.Rule, m *program.Method) bool {
	switch rule.Does {
	case rules.Nothing, rules.ReadTypes, rules.LoadNamed:
		return false
	case rules.FindCharset:
		return m.Class.Own() || m.Name() == "<clinit>" && !f.ledger.Described(m.Class)
	case rules.OpenURL, rules.FindLocale:
		return m.Class.Own()
	default:
		return !f.ledger.Described(m.Class)
	}
}

func (f *Finder) add(m *program.Method) {
	root := f.solver.Root(m)
	// An override of loadClass or getResource that passes the name on is not a site: its callers are.
	overridden := f.solver.Calls.Rules(program.Ref{Owner: f.ledger.Program.Sym(m.Class.Name), Sig: m.Sig})
	for _, call := range root.Calls {
		for _, rule := range f.solver.Calls.Rules(call.Ref) {
			name := flow.Operand(call, rule.Name)
			delegates := name != nil && name.Op == summary.Param && !m.IsConstructor() &&
				slices.ContainsFunc(overridden, func(outer *rules.Rule) bool { return outer.Does == rule.Does })
			if !f.matters(rule, m) || delegates {
				continue
			}
			site := &Site{Rule: rule, Frame: root, Call: call, finder: f, accounted: f.packs.Accounts(m) != nil}
			site.folded = site.isFolded()
			f.Sites = append(f.Sites, site)
			f.writes = f.writes || rule.Does == rules.Serialize && m.Class.Own()
			f.solver.Task(m.Class.Unit, site.evaluate)
		}
	}
	if root.Partial {
		f.Appetites[m.Class.Unit.ID] |= needs.Loads | needs.Binds | needs.ReadsResources
		lost := reason.Start(reason.In(m, 0), "%s is too large to follow", m)
		f.Sites = append(f.Sites, &Site{Rule: &rules.Rule{Call: rules.Call{Does: rules.LoadClass}}, Frame: root, Call: &summary.Node{}, Lost: lost, finder: f})
	}
}

func (s *Site) evaluate(e *flow.Eval) {
	s.Lost = nil
	action := actions[s.Rule.Does]
	if action.register == nil {
		s.finder.Appetites[s.Unit().ID] |= action.appetite
		return
	}
	var operands []*summary.Node
	for _, place := range []rules.Operand{s.Rule.Class, s.Rule.Value, s.Rule.Name, s.Rule.Parameters} {
		operands = append(operands, flow.Operand(s.Call, place))
	}
	for _, frame := range e.Contexts(s.Frame, operands...) {
		action.register(s, e, frame)
	}
}

// Unit is the code that the site is in.
func (s *Site) Unit() *program.Unit { return s.Frame.Method.Class.Unit }

// Name is the method that the site calls.
func (s *Site) Name() string {
	if s.Call.Text == "" {
		return "a dynamic call"
	}
	return s.callee().String()
}

func (s *Site) callee() program.RefName { return s.finder.ledger.Program.NameOf(s.Call.Ref) }

// lose records that an operand was lost, and that inference should supply what the action wants.
func (s *Site) lose(trace *reason.Trace) { s.loseWanting(trace, actions[s.Rule.Does].appetite) }

func (s *Site) loseWanting(trace *reason.Trace, appetite needs.Appetite) {
	if !s.accounted {
		s.Lost, s.Wants = cmp.Or(s.Lost, trace), s.Wants|appetite
		s.finder.Appetites[s.Unit().ID] |= appetite
	}
}

// why is the reason for an entry that item makes the site need.
func (s *Site) why(item flow.Item) needs.Why {
	why := needs.Why{
		Trace:  item.Trace.Then(s.Frame.At(s.Call), "reaches %s", s.callee()),
		Origin: "flow", Asker: s.Unit(), Folded: s.folded,
	}
	why.Condition = why.Trace.Supplier
	if item.Gap != nil {
		why.Status, s.Inferred = evidence.Inferred, true
	}
	return why
}

// each calls register with the known values in a set, and records the loss of any other.
func (s *Site) each(values flow.Set, register func(flow.Item, needs.Why)) {
	for _, item := range values {
		if item.Kind == flow.Unknown {
			s.lose(item.Trace)
		} else {
			register(item, s.why(item))
		}
	}
}

// once reports whether this is the first time that it is given key.
func (f *Finder) once(key any) bool {
	first := !f.recorded[key]
	f.recorded[key] = true
	return first
}
