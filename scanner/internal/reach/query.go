package reach

import (
	"slices"

	"reachgen/scanner/internal/program"
)

// Reached reports whether a method can run.
func (r *Reach) Reached(m *program.Method) bool { return r.methods.At(m.ID()).reached }

// Entered reports whether a method is called from outside the bytecode.
func (r *Reach) Entered(m *program.Method) bool { return r.methods.At(m.ID()).outside }

// LookedUp reports whether [Reach.LookUp] was called for a method.
func (r *Reach) LookedUp(m *program.Method) bool { return r.methods.At(m.ID()).lookedUp }

// Used reports whether a class is initialized or has an instantiated subtype.
func (r *Reach) Used(c *program.Class) bool {
	state := r.classes.At(c.ID)
	return state.initialized || len(state.instances) > 0
}

// Instances are the instantiated subtypes of a class. An interface among them stands for lambdas and proxies.
func (r *Reach) Instances(c *program.Class) []*program.Class { return r.classes.At(c.ID).instances }

// Writers are the reached methods that assign a field.
func (r *Reach) Writers(f *program.Field) []*program.Method {
	return r.appendMethods(nil, r.fields.At(f.ID()).writers)
}

// Readers are the reached methods that read a field, if it holds a container.
func (r *Reach) Readers(f *program.Field) []*program.Method {
	return r.appendMethods(nil, r.fields.At(f.ID()).readers)
}

// SetByConstructors reports whether the constructors of a field's class assign it, and nothing else does.
func (r *Reach) SetByConstructors(f *program.Field) bool {
	state := r.fields.At(f.ID())
	return state.writers.length > 0 && !state.reassigned && !state.outside
}

// Exposed reports whether [Reach.Expose] was called for a field.
func (r *Reach) Exposed(f *program.Field) bool { return r.fields.At(f.ID()).outside }

// Virtual is the calls of a method on a static type. It is nil if there are none, as for most types of the JDK.
func (r *Reach) Virtual(owner *program.Class, sig program.Sig) *Virtual {
	if index := r.virtuals.find(owner, sig); index != 0 {
		return r.virtuals.At(index)
	}
	return nil
}

// Runs reports whether a method is among the targets of a virtual call.
func (r *Reach) Runs(v *Virtual, m *program.Method) bool {
	state := r.methods.At(m.ID())
	if v == nil || len(v.Targets) <= 8*int(state.vias) { // Either list may be thousands long, but seldom both.
		return v != nil && slices.Contains(v.Targets, m)
	}
	for via := range r.links.backward(state.via) {
		if r.virtuals.At(via) == v {
			return true
		}
	}
	return false
}

// HasLambdas reports whether a lambda or a proxy is among the instances of a class.
func (r *Reach) HasLambdas(c *program.Class) bool { return r.classes.At(c.ID).lambdas }

// CallersOf are the methods that make a virtual call.
func (r *Reach) CallersOf(v *Virtual) []*program.Method { return r.appendMethods(nil, v.callers) }

// Callees are the units that a unit's code uses, or that implement its types.
func (r *Reach) Callees(u *program.Unit) []*program.Unit { return r.callees[u.ID] }

// Callers are the methods with a call that can run m.
func (r *Reach) Callers(m *program.Method) []*program.Method {
	state := r.methods.At(m.ID())
	callers := r.appendMethods(nil, state.callers)
	via := slices.Collect(r.links.backward(state.via))
	for _, v := range slices.Backward(via) {
		callers = r.appendMethods(callers, r.virtuals.At(v).callers)
	}
	callers = slices.DeleteFunc(callers, func(caller *program.Method) (repeated bool) {
		listed := r.listed.At(caller.ID())
		repeated, *listed = *listed, true
		return repeated
	})
	for _, caller := range callers {
		*r.listed.At(caller.ID()) = false
	}
	return callers
}

// CallCount is the number of methods that call m, where one that calls it in several ways counts for each.
func (r *Reach) CallCount(m *program.Method) int {
	state := r.methods.At(m.ID())
	calls := int(state.callers.length)
	for v := range r.links.backward(state.via) {
		calls += int(r.virtuals.At(v).callers.length)
	}
	return calls
}

// OwnMethods is the number of the user's methods that are reached.
func (r *Reach) OwnMethods() int { return r.own }

func (r *Reach) appendMethods(to []*program.Method, of list) []*program.Method {
	start := len(to)
	to = slices.Grow(to, int(of.length))
	for at := range r.links.backward(of.last) {
		to = append(to, r.Methods[at])
	}
	slices.Reverse(to[start:])
	return to
}

// Version is a number that grows whenever more is known of the callers of a method, the users of a field, the
// instances of a class, or a virtual call.
func (r *Reach) Version(subject any) int {
	switch s := subject.(type) {
	case *program.Method:
		state := r.methods.At(s.ID())
		return r.CallCount(s) + count(state.outside) + count(state.lookedUp)
	case *program.Field:
		state := r.fields.At(s.ID())
		return int(state.readers.length+state.writers.length) + count(state.outside)
	case *program.Class:
		return len(r.Instances(s))
	case *Virtual:
		return int(s.callers.length) + len(s.Targets)
	}
	return 0
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
