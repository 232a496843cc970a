// Package apply decides which rule packs apply to a program, and carries out their rules. Calls are the one thing that
// it does not find by itself: flow finds them, and hands the classes at them to [Engine.Select].
//
// The user's rules search the whole class path. All others look only at the user's classes, at library classes that
// are reached and at classes that they name, so they never cause the rest to be read.
package apply

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// Options are the flags that stand for rules.
type Options struct {
	Annotations []string // --annotation
	Resources   []string // --resource
}

// Engine applies rules as the analysis reaches more of the program.
type Engine struct {
	ledger  *needs.Ledger
	program *program.Program

	rules   []*rule
	byRule  map[*rules.Rule]*rule
	waiting []*rule // Those that have not been started.
	sites   index   // By the classes of their sites.
	batches []*batch

	seen      []*program.Class // The user's classes, then the library classes in the order of reach.
	reached   int              // How much of Reach.Classes is in seen.
	metas     map[string][]*classfile.Annotation
	classData map[string][]byte
	notes     []string // From rules that have one.
}

// rule is a rule with its progress.
type rule struct {
	*rules.Rule
	flag       string    // The flag that the rule stands for, if any.
	why        needs.Why // The first step of every reason.
	when       *program.Class
	predefined []schema.Entry
	deferred   []needs.Logged[*program.Class] // What flow selected before the rule could start.
	started    bool
	matched    bool
	found      map[string]bool // The names and globs in a user's rule that matched something.
}

// New prepares the rules. Nothing is registered before the first step.
func New(l *needs.Ledger, packs []*rules.Pack, o Options) (*Engine, error) {
	e := &Engine{
		ledger: l, program: l.Program, byRule: map[*rules.Rule]*rule{}, seen: slices.Clone(l.Program.Own),
		metas: map[string][]*classfile.Annotation{}, classData: map[string][]byte{},
	}
	if err := e.addFlags(o); err != nil {
		return nil, err
	}
	shippers := e.shippers()
	for _, pack := range packs {
		why := needs.Why{Origin: "pack " + pack.Name, Asker: cmp.Or(shippers[pack.Source], e.library(pack))}
		text := "a rule of the pack " + pack.Name
		if pack.Name == "" {
			why.Origin, text = "rule", "a rule"
		}
		for _, r := range pack.Rules {
			if r.Does != rules.Select && len(r.Sites) == 0 {
				continue // Flow carries out all of it.
			}
			source := pack.Source
			if pack.Kind == rules.Embedded {
				source = pack.Name + ".yaml"
			}
			why.Trace = reason.Start(reason.InRules(source, r.Line), text, nil)
			if err := e.readPredefined(e.add(r, why)); err != nil {
				return nil, err
			}
		}
	}
	e.waiting = slices.Clone(e.rules)
	return e, nil
}

func (e *Engine) add(written *rules.Rule, why needs.Why) *rule {
	r := &rule{Rule: written, why: why}
	if r.Pack.Kind == rules.User {
		r.found = map[string]bool{}
	}
	if r.When != "" {
		r.when = e.program.Named(r.When)
		r.why.Condition = r.when
	}
	e.rules, e.byRule[written] = append(e.rules, r), r
	for _, site := range r.Sites {
		e.sites.add(r, site.Class)
	}
	return r
}

func (e *Engine) addFlags(o Options) error {
	pack := &rules.Pack{Kind: rules.User}
	add := func(flag, glob string, r *rules.Rule) error {
		text := fmt.Sprintf("--%s %s", flag, glob)
		if !doublestar.ValidatePattern(glob) {
			return fmt.Errorf("%s: not a valid glob", text)
		}
		r.Pack = pack
		e.add(r, needs.Why{Origin: flag, Trace: reason.Start(reason.Place{}, "the flag %s", text)}).flag = text
		return nil
	}
	var err error
	for _, name := range o.Annotations {
		err = cmp.Or(err, add("annotation", name, &rules.Rule{
			Annotation: []string{strings.TrimPrefix(name, "@")}, Register: rules.Constructors | rules.Methods | rules.Fields,
		}))
	}
	for _, glob := range o.Resources {
		err = cmp.Or(err, add("resource", glob, &rules.Rule{Resources: []string{glob}}))
	}
	return err
}

// shippers maps the source of each pack in a jar to the unit that ships it.
func (e *Engine) shippers() map[string]*program.Unit {
	units := map[string]*program.Unit{}
	for _, root := range e.program.Path.Roots {
		for _, file := range slices.Concat(packFiles(root), keepFiles(root)) {
			units[file.String()] = e.program.UnitOf(file)
		}
	}
	return units
}

// library is the unit that a built-in pack speaks for, or nil.
func (e *Engine) library(pack *rules.Pack) *program.Unit {
	for _, name := range pack.Trigger {
		if file := e.program.Path.FindClass(program.Slashed(name)); file != nil && pack.Kind == rules.Embedded {
			return e.program.UnitOf(file)
		}
	}
	return nil
}

// Step applies the rules to what has been reached since the last step.
func (e *Engine) Step() {
	for reach := e.ledger.Reach; e.reached < len(reach.Classes); e.reached++ {
		if c := reach.Classes[e.reached]; !c.Own() && !c.InJDK() && !e.program.Excluded(c.Name) {
			e.seen = append(e.seen, c)
		}
	}
	own, near, far := newBatch(e), newBatch(e), newBatch(e)
	e.waiting = slices.DeleteFunc(e.waiting, func(r *rule) bool {
		if r.started = e.isDue(r); r.started {
			e.start(r, own, near, far)
		}
		return r.started
	})
	if !own.isEmpty() {
		for _, c := range e.program.Own {
			own.visit(c)
		}
	}
	if !far.isEmpty() {
		for _, c := range e.load("**") {
			far.visit(c)
		}
	}
	if !near.isEmpty() {
		e.batches = append(e.batches, near)
	}
	for _, b := range e.batches {
		for ; b.visited < len(e.seen); b.visited++ {
			b.visit(e.seen[b.visited])
		}
	}
}

// isDue reports whether the class that a rule waits for is reached. The JDK's code is not analysed, so its classes are.
func (e *Engine) isDue(r *rule) bool {
	return r.When == "" || r.when != nil && (r.when.InJDK() || r.when.Own() || e.ledger.Reach.Used(r.when))
}

// start applies a rule that needs no search. One that does joins own, for the user's classes, near, for the classes
// seen, or far, for all.
func (e *Engine) start(r *rule, own, near, far *batch) {
	switch {
	case r.SelectsCalls():
		for _, call := range r.deferred {
			e.Select(r.Rule, call.Subject, call.Why)
		}
	case !r.HasSelector():
		e.match(r, r.why)
	case len(r.File) > 0:
		e.selectFiles(r)
	case r.OwnOnly:
		own.add(r)
	case len(r.Annotation) == 0 && len(r.Classes) > 0 && !r.IfUsed && (r.Pack.Kind != rules.Embedded || !slices.ContainsFunc(r.Classes, rules.IsGlob)):
		e.selectNamed(r)
	case r.Pack.Kind == rules.User:
		far.add(r)
	default:
		near.add(r)
	}
}

// load reads the scanned classes whose internal name matches a glob.
func (e *Engine) load(glob string) []*program.Class {
	// A glob such as a/b/** matches the class a/b too.
	return e.program.LoadAll(strings.TrimSuffix(literalStart(glob), "/"), func(file *classpath.File) bool {
		name, _ := program.ClassName(file)
		return rules.MatchName(glob, name) && e.program.Scanned(name)
	})
}

func (e *Engine) selectNamed(r *rule) {
	for _, glob := range r.Classes {
		var classes []*program.Class
		switch c := e.program.Named(glob); {
		case c != nil:
			classes = append(classes, c)
		case rules.IsGlob(glob):
			classes = e.load(program.Slashed(glob))
		case strings.HasSuffix(glob, "[]") && e.array(glob, r.Register, r.why):
			r.find(glob)
			e.match(r, r.why)
		}
		for _, c := range classes {
			if r.find(glob); r.extendsSupertype(c) {
				e.selectClass(r, c, r.whyFor(c).Then(reason.On(c), "names %s", c))
			}
		}
	}
}

// Select applies the effects of a call rule to a class that flow found at the call.
func (e *Engine) Select(written *rules.Rule, c *program.Class, why needs.Why) {
	r := e.byRule[written]
	switch {
	case r == nil || !r.admits(c):
		return
	case !e.isDue(r):
		r.deferred = append(r.deferred, needs.Logged[*program.Class]{Subject: c, Why: why})
		return
	}
	why.Origin, why.Condition = r.why.Origin, cmp.Or(r.when, why.Condition)
	why = why.Then(reason.On(c), "is selected by the rule at %s", r.Rule)
	// A library is handed String.class and List.class as often as any model, and does not look inside them.
	if c.InJDK() && !r.Register.Has(rules.Proxy|rules.Serializable) {
		if e.match(r, why); r.Register.Has(rules.Bind) {
			e.ledger.Companions(c, needs.Binds, why)
		}
		return
	}
	e.selectClass(r, c, why)
}

// whyFor starts the reason for what a rule finds in or on a class.
func (r *rule) whyFor(c *program.Class) needs.Why {
	why := r.why
	if r.Pack.Kind != rules.User && (c.Own() || why.Asker == nil) {
		why.Asker = c.Unit
	}
	return why
}

// admits reports whether a class passes all that narrows the rule.
func (r *rule) admits(c *program.Class) bool {
	named := func(glob string) bool { return rules.MatchClass(glob, c.Name) }
	return (c.Own() || !r.OwnOnly) && (len(r.Classes) == 0 || slices.ContainsFunc(r.Classes, named)) && r.extendsSupertype(c)
}

func (r *rule) extendsSupertype(c *program.Class) bool {
	return len(r.Subtypes) == 0 || slices.ContainsFunc(c.Supertypes()[1:], func(super *program.Class) bool {
		return slices.Contains(r.Subtypes, super.String())
	})
}

// ClassData holds the class files of the predefined classes, by the hash in their entries.
func (e *Engine) ClassData() map[string][]byte { return e.classData }
