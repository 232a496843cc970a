// Package reach finds the methods that can run, by rapid type analysis: a virtual call goes to the overriding methods
// of the classes that reached code instantiates.
//
// The JDK's code is not there, so every method that overrides one of the JDK's counts as called once its class is
// instantiated. What only reflection calls is not found here: the analysis adds it with [Reach.Enter] as it learns of it.
package reach

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/slab"
)

// Reach is the call graph. It only grows, and its lists keep the order in which things were found, so a reader can
// remember how far it has read.
type Reach struct {
	Methods []*program.Method // The reached methods that have code.
	Classes []*program.Class  // The classes that are initialized.

	program  *program.Program
	detours  map[*program.Method]Detour
	next     int32 // Methods before this one have been visited.
	methods  slab.Table[methodState]
	fields   slab.Table[fieldState]
	classes  slab.Table[classState]
	virtuals virtuals
	links    links
	own      int               // How many of Methods are the user's.
	listed   slab.Table[bool]  // By method, while Callers runs.
	calls    map[[2]int32]bool // From one unit into another,
	lastCall [2]*program.Unit  // and the latest such.
	targets  slab.Slab[*program.Method]
	unmade   []*program.Class
	callees  [][]*program.Unit // By unit.
}

// In the states, a list of methods holds their places in Reach.Methods.
type methodState struct {
	callers                    list
	via                        int32 // The last link in a list of virtual calls,
	vias                       uint8 // and its length, as far as that fits.
	reached, outside, lookedUp bool
}

type fieldState struct {
	readers, writers list
	outside          bool
	reassigned       bool // One of the writers is no constructor of the field's class.
}

type classState struct {
	initialized, instantiated bool
	lambdas                   bool // An interface is among its instances.
	virtuals                  []int32
	instances                 []*program.Class // The instantiated subtypes.
	callbacks                 []program.Sig    // Of a JDK class, the methods that can be overridden.
}

// Detour is what a substitution makes of the calls to a method.
type Detour struct {
	To      *program.Method // The method that they run, if any.
	Instead bool            // The method's own code does not run.
}

// New makes an empty call graph.
func New(p *program.Program, detours map[*program.Method]Detour) *Reach {
	return &Reach{program: p, detours: detours, calls: map[[2]int32]bool{}, callees: make([][]*program.Unit, len(p.Units))}
}

// Start adds every method of a class: an injected class has no constructor call to find it by. The methods in except
// are left to be found by their callers.
func (r *Reach) Start(c *program.Class, except map[*program.Method]bool) {
	if !allOf(c, except) {
		r.Initialize(c)
		if !c.IsAbstract() {
			r.Instantiate(c)
		}
	}
	for m := range c.AllMethods() {
		if !except[m] {
			r.reach(m)
		}
	}
}

func allOf(c *program.Class, set map[*program.Method]bool) bool {
	for m := range c.AllMethods() {
		if !set[m] {
			return false
		}
	}
	return len(c.Methods) > 0
}

// Call is Enter for a method that is known to run, whatever classes have instances.
func (r *Reach) Call(m *program.Method) {
	if !m.Class.InJDK() {
		r.Enter(m)
		r.reach(m)
	}
}

// stride is the number of methods that Advance visits. Others then read those while they are in the processor's cache.
const stride = 256

// Visited are the methods whose calls are in the graph, which loads the classes that they use.
func (r *Reach) Visited() []*program.Method { return r.Methods[:r.next] }

// Run visits methods until no more are found.
func (r *Reach) Run() {
	for more := true; more; {
		more = r.Advance()
	}
}

// Advance visits some more methods, and reports whether there were any.
func (r *Reach) Advance() bool {
	start := r.next
	for ; int(r.next) < len(r.Methods) && r.next < start+stride; r.next++ {
		if r.visit(r.Methods[r.next]); int(r.next) == len(r.Methods)-1 {
			r.supply()
		}
	}
	return r.next > start
}

// Enter adds a method that is called from outside the bytecode: by reflection, by native code or by the JDK.
func (r *Reach) Enter(m *program.Method) {
	if m.Class.InJDK() || r.methods.At(m.ID()).outside {
		return
	}
	r.methods.At(m.ID()).outside = true
	switch {
	case m.IsConstructor() && !m.Class.IsAbstract():
		r.Instantiate(m.Class)
	case m.IsStatic():
		r.Initialize(m.Class)
	case m.IsOrdinary() && !m.Has(classfile.AccPrivate):
		// Invoking a method reflectively dispatches as a call does, so it runs only on a class that has instances.
		if r.Virtual(m.Class, m.Sig) == nil {
			r.addVirtual(m.Class, m.Sig)
		}
		return
	}
	r.reach(m)
}

// Expose adds a field that is set from outside the bytecode.
func (r *Reach) Expose(f *program.Field) { r.fields.At(f.ID()).outside = true }

// LookUp notes that code asks for a method by name, and so surely calls it by reflection. A method that is merely
// among those listed may never be.
func (r *Reach) LookUp(m *program.Method) { r.methods.At(m.ID()).lookedUp = true }

// Initialize runs a class's static initializer and those of its superclasses.
func (r *Reach) Initialize(c *program.Class) {
	for ; c != nil && !c.InJDK() && !r.classes.At(c.ID).initialized; c = c.Super {
		r.classes.At(c.ID).initialized = true
		r.Classes = append(r.Classes, c)
		if m := c.Initializer(); m != nil {
			r.reach(m)
		}
	}
}

// Instantiate adds a class that has instances. An interface has them if a lambda or a proxy implements it.
func (r *Reach) Instantiate(c *program.Class) {
	if c.InJDK() || !c.Linkable || r.classes.At(c.ID).instantiated {
		return
	}
	r.classes.At(c.ID).instantiated = true
	r.Initialize(c)
	for _, super := range c.Supertypes() {
		state := r.classes.At(super.ID)
		state.instances, state.lambdas = append(state.instances, c), state.lambdas || c.IsInterface()
		for _, v := range state.virtuals {
			r.dispatch(v, c)
		}
		if !super.InJDK() {
			continue
		}
		for _, sig := range state.overridable(super) {
			if m := c.Resolve(sig); m != nil && m.HasCode() {
				r.reach(m)
			}
		}
	}
}

func (s *classState) overridable(c *program.Class) []program.Sig {
	if s.callbacks == nil {
		s.callbacks = []program.Sig{}
		for m := range c.AllMethods() {
			if m.IsOrdinary() && !m.Has(classfile.AccStatic|classfile.AccPrivate|classfile.AccFinal) {
				s.callbacks = append(s.callbacks, m.Sig)
			}
		}
	}
	return s.callbacks
}

func (r *Reach) reach(m *program.Method) *methodState {
	state := r.methods.At(m.ID())
	if !state.reached && !m.IsAbstract() {
		state.reached = true
		detour := r.detours[m]
		if detour.To != nil {
			r.Call(detour.To)
		}
		if detour.Instead {
			return state
		}
		if len(r.Methods) == cap(r.Methods) {
			r.Methods = slices.Grow(r.Methods, len(r.Methods)) // Append alone would copy them four times as often.
		}
		r.Methods, r.own = append(r.Methods, m), r.own+count(m.Class.Own())
		for _, use := range m.Uses() {
			if use.Op != program.String { // Inference reads the classes of literals.
				r.program.Prefetch(m.Class.Ref(use).Owner)
			}
		}
	}
	return state
}

// visit adds what a method uses. It is the one at r.next, which is how the edges name it.
func (r *Reach) visit(m *program.Method) {
	for _, use := range m.Uses() {
		if use.Op > program.Write {
			continue
		}
		ref := r.program.Called(m.Class.Ref(use))
		if name := r.program.Text(ref.Owner); strings.HasPrefix(name, "java/") && !isFollowed(name) {
			continue
		}
		owner := r.program.ClassAt(ref.Owner)
		if owner == nil || !owner.Linkable {
			continue
		}
		r.depend(m.Class, owner)
		switch use.Op {
		case program.New:
			r.Instantiate(owner)
		case program.CallVirtual:
			r.callVirtual(m, owner, ref.Sig)
		case program.CallDirect:
			r.callDirect(owner.Resolve(ref.Sig))
		default:
			r.access(m, owner.ResolveField(ref.Sig), use.Op)
		}
	}
}

// isFollowed reports whether calls on a type of the JDK are kept, because flow follows them into the program's own
// implementations of it.
func isFollowed(class string) bool {
	return strings.HasPrefix(class, "java/util/function/") || class == "java/lang/ClassValue" || class == "java/lang/ClassLoader"
}

func (r *Reach) callDirect(to *program.Method) {
	if to == nil || to.Class.InJDK() {
		return
	}
	if to.IsStatic() {
		r.Initialize(to.Class)
	}
	r.links.push(&r.reach(to).callers, r.next)
}

// supply constructs the library classes that the user's code calls although nothing is seen to make them. An injector
// must be doing that, or the caller of a library that is being scanned by itself.
func (r *Reach) supply() {
	for _, c := range r.unmade {
		if len(r.Instances(c)) > 0 {
			continue
		}
		for _, m := range c.Constructors() {
			if m.IsPublic() && (c.DefaultConstructor() == nil || m == c.DefaultConstructor()) {
				r.Enter(m)
			}
		}
		r.Instantiate(c)
	}
	r.unmade = nil
}

func (r *Reach) access(from *program.Method, f *program.Field, op program.Op) {
	if f == nil || f.Class.InJDK() {
		return
	}
	if f.IsStatic() {
		r.Initialize(f.Class)
	}
	if op == program.Write {
		state := r.fields.At(f.ID())
		state.reassigned = state.reassigned || from.Class != f.Class || !from.IsConstructor()
		r.links.push(&state.writers, r.next)
	} else if program.IsContainer(f.Desc()) {
		r.links.push(&r.fields.At(f.ID()).readers, r.next)
	}
}

func (r *Reach) depend(from, to *program.Class) {
	units := [2]*program.Unit{from.Unit, to.Unit}
	if from.Unit == to.Unit || from.InJDK() || to.InJDK() || units == r.lastCall {
		return
	}
	r.lastCall = units
	if key := [2]int32{int32(from.Unit.ID), int32(to.Unit.ID)}; !r.calls[key] {
		r.calls[key] = true
		r.callees[from.Unit.ID] = append(r.callees[from.Unit.ID], to.Unit)
	}
}
