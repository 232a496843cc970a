// Package analysis runs the parts of the analysis to a common fixed point. Reach finds code, flow and the rules
// register what that code needs, inference feeds what flow leaves open, and whatever is registered can make more code
// reachable.
package analysis

import (
	"iter"
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/internal/apply"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/hosted"
	"reachgen/scanner/internal/infer"
	"reachgen/scanner/internal/jni"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/sites"
	"reachgen/scanner/internal/text"
	"reachgen/scanner/rules"
)

// maxUnskimmed is the number of classes in the libraries that are inputs up to which all their code is searched as far
// as reached code is. In more, uses that never happen together meet at every helper, and long searches find only those.
const maxUnskimmed = 5000

// Analysis is the parts, wired together.
type Analysis struct {
	Program *program.Program
	Reach   *reach.Reach
	Ledger  *needs.Ledger
	Calls   *flow.Calls
	Rules   *apply.Engine

	*search
}

// search holds the parts that are done with once the fixed point is found.
type search struct {
	solver    *flow.Solver
	sites     *sites.Finder
	natives   *jni.Finder
	inference *infer.Inference
	assumed   *assumptions
	// How many of reach's methods and classes those have been told of.
	methods, classes int
}

// New prepares an analysis of the program under some packs.
func New(p *program.Program, packs []*rules.Pack, flags apply.Options, shipped *existing.Metadata) (*Analysis, error) {
	a := &Analysis{Program: p, Reach: reach.New(p, hosted.Detours(p))}
	buildTime := hosted.BuildTime(p)
	for _, c := range p.Own {
		a.Reach.Start(c, buildTime)
	}
	// What the annotations of a substitution name is for the builder, and no evidence of reflection.
	p.Own = slices.DeleteFunc(p.Own, func(c *program.Class) bool { return hosted.AsSubstitution(p, c) != nil })
	a.Ledger = needs.New(p, a.Reach, packs)
	a.Calls = flow.NewCalls(p, packs)
	a.search = &search{solver: flow.New(p, a.Reach, text.New(p), a.Calls)}
	var err error
	if a.Rules, err = apply.New(a.Ledger, packs, flags); err != nil {
		return nil, err
	}
	a.sites = sites.New(a.Ledger, a.solver, a.Rules)
	a.natives = jni.New(a.Ledger, a.solver, func(m *program.Method) bool { return a.Rules.Accounts(m) != nil })
	a.inference = infer.New(a.Ledger, a.solver, a.sites, packs)
	a.assumed = newAssumptions(a.Ledger, shipped)
	return a, nil
}

// Run analyses what the user's code reaches, and then the rest of the libraries that are inputs. Workers read those
// in the meantime.
func (a *Analysis) Run() error {
	if a.settle(); a.Program.GivenCount() > 0 {
		a.reachGiven()
		a.settle()
	}
	return a.Program.Err()
}

// reachGiven makes a root of every method in the libraries that are inputs.
func (a *Analysis) reachGiven() {
	if a.Program.GivenCount() > maxUnskimmed {
		a.solver.Skim()
	}
	methods := slices.DeleteFunc(slices.Clone(a.Reach.Visited()), func(m *program.Method) bool { return !a.isPutOff(m.Class) })
	classes := slices.DeleteFunc(slices.Clone(a.Reach.Classes[:a.classes]), func(c *program.Class) bool { return !a.isPutOff(c) })
	a.Ledger.TakeAllGiven()
	a.note(methods, classes)
	for c := range a.Program.Given() {
		a.Reach.Start(c, nil)
		a.advance()
	}
}

// isPutOff reports whether a class is in an input, but was passed over because a pack describes it.
func (a *Analysis) isPutOff(c *program.Class) bool { return c.Given() && a.Ledger.Described(c) }

// settle works until a whole round finds nothing new.
func (a *Analysis) settle() {
	for a.Program.Err() == nil {
		entries, methods := a.Ledger.Additions(), len(a.Reach.Methods)
		a.reach()
		a.sites.Step()
		solved := a.solver.Solve()
		a.natives.Step()
		a.inference.Step()
		if !solved && !a.solver.Solve() && a.Ledger.Additions() == entries && len(a.Reach.Methods) == methods && len(a.Reach.Classes) == a.classes {
			break
		}
	}
}

// reach finds all the code that can be found without flow, which is cheapest to run when it has the most to go on.
func (a *Analysis) reach() {
	a.advance()
	for more := true; more; more = a.advance() {
		a.Rules.Step()
		a.assumed.step()
	}
}

// advance follows calls until it finds no more, and reports whether it found any.
func (a *Analysis) advance() (found bool) {
	for more := true; more && a.Program.Err() == nil; found = found || more {
		more = a.Reach.Advance()
		methods, classes := a.Reach.Visited()[a.methods:], a.Reach.Classes[a.classes:]
		a.methods, a.classes = a.methods+len(methods), a.classes+len(classes)
		a.note(methods, classes)
		for _, m := range methods {
			a.natives.Note(m) // No pack describes native code, so it is never put off.
		}
	}
	return found
}

func (a *Analysis) note(methods []*program.Method, classes []*program.Class) {
	for _, m := range methods {
		a.sites.Note(m)
		a.inference.Note(m)
	}
	for _, c := range classes {
		a.inference.NoteClass(c)
	}
}

// Conclude returns what the analysis found, sorted, and lets go of the memory that finding it took. It can be called once.
func (a *Analysis) Conclude(withReasons bool) (iter.Seq[evidence.Need], []evidence.Site) {
	words := new(reason.Words)
	found := append(a.sites.Report(words, a.inference.Fed), a.natives.Report(words)...)
	evidence.SortSites(found)
	a.assumed.prefetchHeirs()
	if a.search, a.Ledger.OnResource = nil, nil; !withReasons {
		words = nil
	}
	return a.Ledger.Needs(words), found
}
