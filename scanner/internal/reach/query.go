package reach

import "reachgen/scanner/internal/program"

// Reached reports whether a method can run.
func (r *Reach) Reached(m *program.Method) bool { return r.methods.at(m.ID).reached }

// Entered reports whether a method is called from outside the bytecode.
func (r *Reach) Entered(m *program.Method) bool { return r.methods.at(m.ID).outside }

// LookedUp reports whether [Reach.LookUp] was called for a method.
func (r *Reach) LookedUp(m *program.Method) bool { return r.methods.at(m.ID).lookedUp }

// Used reports whether a class is initialized or has an instantiated subtype.
func (r *Reach) Used(c *program.Class) bool {
	state := r.classes.at(c.ID)
	return state.initialized || len(state.instances) > 0
}

// Instances are the instantiated subtypes of a class. An interface among them stands for lambdas and proxies.
func (r *Reach) Instances(c *program.Class) []*program.Class { return r.classes.at(c.ID).instances }

// Field says which methods use a field.
func (r *Reach) Field(f *program.Field) *FieldUses { return r.fields.at(f.ID) }

// Virtual is the calls of a method on a static type. It is nil if there are none, as for most types of the JDK.
func (r *Reach) Virtual(owner *program.Class, sig program.Sig) *Virtual {
	return r.virtuals[virtualKey{owner.ID, sig}]
}

// Callees are the units that a unit's code uses, or that implement its types.
func (r *Reach) Callees(u *program.Unit) []*program.Unit { return r.callees[u.ID] }

// Callers are the methods with a call that can run m. One may be listed more than once.
func (r *Reach) Callers(m *program.Method) []*program.Method {
	state := r.methods.at(m.ID)
	callers := state.callers[:len(state.callers):len(state.callers)]
	for _, v := range state.via {
		callers = append(callers, v.Callers...)
	}
	return callers
}

// Version is a number that grows whenever more is known of the callers of a method, the users of a field, the
// instances of a class, or a virtual call.
func (r *Reach) Version(subject any) int {
	switch s := subject.(type) {
	case *program.Method:
		state := r.methods.at(s.ID)
		version := len(state.callers)
		for _, v := range state.via {
			version += len(v.Callers)
		}
		return version + count(state.outside) + count(state.lookedUp)
	case *program.Field:
		return len(r.Field(s).Readers) + len(r.Field(s).Writers) + count(r.Field(s).Outside)
	case *program.Class:
		return len(r.Instances(s))
	case *Virtual:
		return len(s.Callers) + len(s.Targets)
	}
	return 0
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
