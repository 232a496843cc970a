package flow

import (
	"math/bits"
	"slices"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

const (
	// splitLevels is how many levels of callers are told apart for one set of operands.
	splitLevels = 4
	// maxContexts bounds the chains of callers that are told apart for them.
	maxContexts = 600

	// A helper that more of the user's methods call than this has a crowd. No fixed budget would do for what they pass,
	// so each is told apart and brings its own steps. A large program then gets the answer that a small one does.
	crowdSize  = 200
	crowdSteps = 40
	// crowdsPerMethod bounds all crowds together by the size of the user's code, which keeps the time linear where many
	// dynamic calls lie below one helper.
	crowdsPerMethod = 12
	// maxBelowCrowd is the number of methods above a dynamic call that are searched for a crowd.
	maxBelowCrowd = 32
)

// Contexts are the frames in which to evaluate some nodes of a root frame so that their values stay together: one
// for each chain of callers that supplies them. Without this, getMethod(c, n) would pair every class with every name.
func (e *Eval) Contexts(root *Frame, nodes ...*summary.Node) []*Frame {
	var params uint32
	for _, n := range nodes {
		if n != nil {
			params |= n.Params
		}
	}
	s := splitter{Eval: e}
	if slices.ContainsFunc(root.Params, func(p *summary.Node) bool { return p.Params&params != 0 && carriesNames(p.Type) }) {
		s.findCrowds(root.Method)
	}
	return s.contexts(root, params, splitLevels, maxContexts)
}

// splitter tells chains of callers apart.
type splitter struct {
	*Eval
	crowded []*program.Method
}

// findCrowds looks for helpers with a crowd at and above m, and takes the steps that those bring.
func (s *splitter) findCrowds(m *program.Method) {
	if s.Reach.OwnMethods() <= crowdSize || s.skimming {
		return
	}
	for level, above, searched := 0, []*program.Method{m}, 0; level < splitLevels && len(above) > 0; level++ {
		methods := above[:min(len(above), maxBelowCrowd-searched)]
		above, searched = nil, searched+len(methods)
		for _, helper := range methods {
			if calls := s.Reach.CallCount(helper); calls <= maxOtherCallers {
				above = append(above, s.Reach.Callers(helper)...)
			} else if calls > crowdSize && !slices.Contains(s.crowded, helper) {
				s.admit(helper, calls)
			}
		}
	}
}

// admit takes the steps of a helper's crowd, if it has one.
func (s *splitter) admit(helper *program.Method, calls int) {
	if s.crowds+calls > s.Reach.OwnMethods()*crowdsPerMethod || !slices.ContainsFunc(helper.Params(), carriesNames) {
		return
	}
	s.crowds += calls
	own := slices.DeleteFunc(s.Reach.Callers(helper), func(caller *program.Method) bool { return !s.thorough(caller.Class) })
	if len(own) > crowdSize {
		s.crowded, s.steps = append(s.crowded, helper), s.steps+crowdSteps*len(own)
	}
}

func (s splitter) contexts(root *Frame, params uint32, levels, budget int) []*Frame {
	worthwhile := params != 0
	if !s.thorough(root.Method.Class) {
		// In a library, a lone value needs no company, and a receiver is too hard to trace.
		if !root.Method.IsStatic() {
			params &^= 1
		}
		worthwhile = bits.OnesCount32(params) > 1 || params != 0 && s.crowded != nil
	}
	if !worthwhile || levels == 0 {
		return []*Frame{root}
	}
	sites, missing := s.callSites(root.Method, maxNameCallers)
	if len(sites) == 0 || len(sites) > budget && !slices.Contains(s.crowded, root.Method) {
		return []*Frame{root}
	}
	var frames []*Frame
	merged := false // The root is among them.
	for _, site := range sites {
		var supplied uint32
		for i, arg := range site.node.Args {
			if params&(1<<min(i, 31)) != 0 {
				supplied |= arg.Params
			}
		}
		for _, caller := range s.contexts(site.frame, supplied, levels-1, max(budget/len(sites), 1)) {
			if f := s.enter(root.Method, site.node, caller); f != root || !merged {
				frames, merged = append(frames, f), merged || f == root
			}
		}
	}
	if missing != "" {
		frames = append(frames, s.intern(frameKey{method: root.Method, caller: root}, root.Graph))
	}
	return frames
}
