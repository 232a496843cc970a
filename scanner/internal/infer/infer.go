// Package infer supplies the dynamic calls that flow leaves open. Flow does not cross a library's caches and parsers, so
// inference comes from the other side: it starts at the user's classes and text, and at the library's own constants.
//
// An open site gives its unit an appetite, and without an appetite nothing here registers anything. The sources are
// the classes that the user's code hands over, the bearers of annotations that code looks for, the classes and files
// that live text mentions, and the constants in a library's reached code. Inference is generous with the user's
// classes and mean with a library's, where each method drags its call tree into the image.
package infer

import (
	"slices"

	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/sites"
	"reachgen/scanner/rules"
)

// Inference holds what has been found, and what still waits for an appetite.
type Inference struct {
	program *program.Program
	ledger  *needs.Ledger
	solver  *flow.Solver
	finder  *sites.Finder

	// By unit: its appetite with that of the units that it uses directly, and with all that it leads to.
	near, far  []needs.Appetite
	everywhere needs.Appetite
	blind      []bool // By unit: its code is not seen, so it may do anything that a binder does.
	fed        []needs.Appetite
	fedAll     needs.Appetite // What was offered to every library.
	fedSites   map[*sites.Site]bool

	hasLibraries bool
	offers       []offer
	once         needs.Once[any]
	belongings   map[*program.Class]*belongings
	inert        map[string]bool
	read         struct{ resources, constructed, listed, bound int }

	namedByLibraries
	mentions
	textsAhead textsAhead
	annotations
	choices
	lostReceivers
	evaluated
	libraryModels
	services
}

// offer is something to register as soon as, and whenever, there is more appetite for it.
type offer struct {
	appetite func() needs.Appetite
	take     func(needs.Appetite)
	taken    needs.Appetite
}

// New starts from the user's classes.
func New(ledger *needs.Ledger, solver *flow.Solver, finder *sites.Finder, packs []*rules.Pack) *Inference {
	p := ledger.Program
	x := &Inference{
		program: p, ledger: ledger, solver: solver, finder: finder, once: needs.Once[any]{}, inert: map[string]bool{},
		near: make([]needs.Appetite, len(p.Units)), far: make([]needs.Appetite, len(p.Units)),
		blind: make([]bool, len(p.Units)), fed: make([]needs.Appetite, len(p.Units)), fedSites: map[*sites.Site]bool{},
	}
	for _, pack := range packs {
		for _, name := range pack.Inert {
			x.inert[program.Slashed(name)] = true
		}
	}
	x.hasLibraries = slices.ContainsFunc(p.Units, func(u *program.Unit) bool { return !u.Own })
	ledger.OnResource = x.readAhead
	x.indexServices()
	x.crossings, x.keeps = make([][]crossing, len(p.Units)), map[program.Ref]bool{}
	x.indexOwnResources()
	x.waiting, x.bundles = map[string][]*program.Class{}, map[*program.Unit]map[string][]string{}
	x.belongings, x.valued, x.choosing = map[*program.Class]*belongings{}, needs.Once[*program.Class]{}, needs.Once[choosing]{}
	x.named = map[*program.Class]namedMembers{}
	x.tables = map[*program.Class][]constant{}
	x.seekers = map[*program.Class][]*program.Unit{}
	for _, c := range p.Own {
		x.ownClass(c)
	}
	return x
}

// Note takes in a reached method. It comes before flow, which consults the text.
func (x *Inference) Note(m *program.Method) {
	if x.constants(m); m.Class.Own() {
		x.handOvers(m)
	}
}

// NoteClass takes in a class that is in use.
func (x *Inference) NoteClass(c *program.Class) {
	if x.ledger.Described(c) {
		return
	}
	if x.madeAnnotations(c); !c.Own() {
		x.bundlesBeside(c)
		x.libraryToken(c)
		for name := range c.MemberAnnotationTypes() {
			x.waiting[name] = append(x.waiting[name], c)
		}
	}
}

// Step feeds the appetites that flow has left.
func (x *Inference) Step() {
	x.spreadAppetites()
	x.resourceTexts()
	x.offerTables()
	x.bindLibraryModels()
	x.annotatedLibraryClasses()
	for i := 0; i < len(x.offers); i++ {
		if appetite := x.offers[i].appetite(); appetite&^x.offers[i].taken != 0 {
			x.offers[i].taken |= appetite
			x.offers[i].take(x.offers[i].taken)
		}
	}
	x.followLedger()
	x.chooseMembers()
	x.matchExpressions()
}

func (x *Inference) offer(appetite func() needs.Appetite, take func(needs.Appetite)) {
	x.offers = append(x.offers, offer{appetite: appetite, take: take})
}

// spreadAppetites gives each library the appetites of the libraries that it calls, or is implemented by.
func (x *Inference) spreadAppetites() {
	units, callees := x.program.Units, x.ledger.Reach.Callees
	for _, unit := range units {
		x.everywhere |= x.finder.Appetites[unit.ID]
		x.near[unit.ID] = x.finder.Appetites[unit.ID]
		for _, callee := range callees(unit) {
			if callee.Own == unit.Own {
				x.near[unit.ID] |= x.finder.Appetites[callee.ID]
			}
		}
		if x.far[unit.ID] |= x.near[unit.ID]; x.blind[unit.ID] {
			x.far[unit.ID] |= needs.Binds
		}
	}
	for changed := true; changed; {
		changed = false
		for _, unit := range units {
			for _, callee := range callees(unit) {
				if callee.Own == unit.Own && x.far[callee.ID]&^x.far[unit.ID] != 0 {
					x.far[unit.ID] |= x.far[callee.ID]
					changed = true
				}
			}
		}
	}
}

// libraries is the appetite of all the code that is not the user's.
func (x *Inference) libraries() (appetite needs.Appetite) {
	for _, unit := range x.program.Units {
		if !unit.Own {
			appetite |= x.finder.Appetites[unit.ID]
		}
	}
	return appetite
}

// feed records that inference has given a unit, and so the units behind it, something of these kinds.
func (x *Inference) feed(unit *program.Unit, kinds needs.Appetite) {
	if kinds&^x.fed[unit.ID] == 0 {
		return
	}
	x.fed[unit.ID] |= kinds
	for _, callee := range x.ledger.Reach.Callees(unit) {
		if callee.Own == unit.Own {
			x.feed(callee, kinds)
		}
	}
}

// Fed reports whether inference has supplied a site that flow left open.
func (x *Inference) Fed(s *sites.Site) bool {
	fed := x.fed[s.Unit().ID]
	if !s.Unit().Own {
		fed |= x.fedAll
	}
	return x.fedSites[s] || s.Wants != 0 && fed.Has(s.Wants)
}

// because is the reason for an inferred entry. Its condition is the class whose code supplied the evidence.
func because(origin string, trace *reason.Trace, asker *program.Unit) needs.Why {
	return needs.Why{Trace: trace, Status: evidence.Inferred, Origin: origin, Condition: trace.Supplier, Asker: asker}
}
