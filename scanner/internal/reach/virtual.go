package reach

import (
	"math"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/slab"
)

// Virtual is all the calls of one method on one static type.
type Virtual struct {
	Owner   *program.Class
	Sig     program.Sig
	Targets []*program.Method
	callers list
}

// virtuals numbers the virtual calls. Every call instruction looks here, and an open-addressed table is quicker
// than a map.
type virtuals struct {
	slab.Table[Virtual]
	slots []slot
}

const firstSlots = 1 << 10

type slot struct {
	hash  uint32
	index int32
}

func hashCall(owner *program.Class, sig program.Sig) uint32 {
	return uint32(((uint64(sig.Name)<<32|uint64(sig.Desc))*program.Scatter + uint64(owner.ID)<<20) * program.Scatter >> 32)
}

// find is the number of a call, or 0.
func (t *virtuals) find(owner *program.Class, sig program.Sig) int32 {
	hash := hashCall(owner, sig)
	for at := hash; len(t.slots) > 0; at++ {
		s := t.slots[at&uint32(len(t.slots)-1)]
		if s.index == 0 || s.hash == hash && t.At(s.index).Owner == owner && t.At(s.index).Sig == sig {
			return s.index
		}
	}
	return 0
}

// insert numbers a call that is not there yet.
func (t *virtuals) insert(owner *program.Class, sig program.Sig) int32 {
	if old := t.slots; 8*t.Len() >= 5*len(old) {
		t.slots = make([]slot, max(2*len(old), firstSlots))
		for _, s := range old {
			if s.index != 0 {
				t.place(s)
			}
		}
	}
	index := t.Add(Virtual{Owner: owner, Sig: sig})
	t.place(slot{hashCall(owner, sig), index})
	return index
}

func (t *virtuals) place(s slot) {
	at, mask := s.hash, uint32(len(t.slots)-1)
	for t.slots[at&mask].index != 0 {
		at++
	}
	t.slots[at&mask] = s
}

func (r *Reach) callVirtual(from *program.Method, owner *program.Class, sig program.Sig) {
	index := r.virtuals.find(owner, sig)
	if index == 0 {
		if m := owner.Declared(sig); m != nil && m.Has(classfile.AccPrivate) {
			r.callDirect(m)
			return
		}
		index = r.addVirtual(owner, sig)
	}
	r.links.push(&r.virtuals.At(index).callers, r.next)
	if from.Class.Own() && !owner.Own() && !owner.InJDK() && !owner.IsAbstract() && len(r.Instances(owner)) == 0 {
		r.unmade = append(r.unmade, owner)
	}
}

func (r *Reach) addVirtual(owner *program.Class, sig program.Sig) int32 {
	index, state := r.virtuals.insert(owner, sig), r.classes.At(owner.ID)
	state.virtuals = append(state.virtuals, index)
	for _, c := range state.instances {
		r.dispatch(index, c)
	}
	return index
}

func (r *Reach) dispatch(index int32, receiver *program.Class) {
	v := r.virtuals.At(index)
	m := receiver.Resolve(v.Sig)
	if m == nil || m.Class.InJDK() || m.IsAbstract() {
		return
	}
	state := r.reach(m)
	if r.Runs(v, m) {
		return
	}
	if v.Targets == nil { // Most calls never get a second.
		v.Targets = r.targets.Make(1)[:0]
	}
	v.Targets = append(v.Targets, m)
	state.via, state.vias = r.links.Add(link{index, state.via}), min(state.vias, math.MaxUint8-1)+1
	r.depend(v.Owner, m.Class)
}
