package sites

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
)

// maxLibraryProxies is the number of proxies that a library may ask of one call. More means that flow has merged
// unrelated classes, and each proxy is a class in the image.
const maxLibraryProxies = 32

// Shape is a proxy's interfaces, with nil in place of the one that flow lost.
type Shape struct {
	Site       *Site
	Interfaces []*program.Class
}

type shapeKey struct {
	site *Site
	text string
}

func (s *Site) proxy(e *flow.Eval, f *flow.Frame) {
	values := e.Tuples(e.At(s.Call, s.Rule.Class, f))
	lists := values.Where(func(item flow.Item) bool { return item.Kind == flow.Tuple })
	loose := values.Where(func(item flow.Item) bool { return item.IsClass() && item.Class().IsInterface() })
	if lost := values.Lost(); lost != nil {
		s.register(e, flow.Item{Trace: lost}, []string{"?"}, nil)
	}
	crowded := len(lists)+len(loose) > maxLibraryProxies
	single := flow.Operand(s.Call, s.Rule.Class).Type == program.ClassDesc
	for _, list := range lists {
		if crowded && !list.Trace.Own {
			s.lose(list.Trace)
			continue
		}
		s.register(e, list, flow.SplitTuple(list.Text), nil)
		if len(loose) > 0 && !crowded { // An array that was copied and then added to.
			s.register(e, list, flow.SplitTuple(list.Text), loose)
		}
	}
	if len(lists) > 0 || len(loose) == 0 {
		return
	}
	// The interfaces were gathered in a collection, most likely in the order of the code. Some may be optional.
	if !single && !crowded {
		for end := range loose {
			s.register(e, loose[end], nil, loose[:end+1])
		}
	}
	// Or one of them varies, and goes with those that this method names itself.
	fixed := func(item flow.Item) bool { return item.Trace.Length == 1 }
	for i, item := range loose {
		if !single && !crowded && !fixed(item) {
			s.register(e, item, nil, loose.Where(func(other flow.Item) bool { return fixed(other) || other.Value == item.Value }))
		}
		if (single || !f.Own()) && (!crowded || item.Trace.Own) {
			s.register(e, item, nil, loose[i:i+1])
		}
	}
}

func (s *Site) register(e *flow.Eval, item flow.Item, descs []string, more flow.Set) {
	var interfaces []*program.Class
	for _, desc := range descs {
		interfaces = append(interfaces, e.Program.ClassOf(desc))
	}
	for _, extra := range more {
		if !slices.Contains(interfaces, extra.Class()) {
			interfaces = append(interfaces, extra.Class())
		}
	}
	if gap := slices.Index(interfaces, nil); gap >= 0 {
		if item.Gap == nil {
			item.Gap = item.Trace
		}
		s.lose(item.Gap)
		if !s.accounted && !slices.Contains(interfaces[gap+1:], nil) && s.finder.once(shapeKey{s, strings.Join(descs, ",")}) {
			s.finder.Shapes = append(s.finder.Shapes, Shape{s, interfaces})
		}
		return
	}
	why := s.why(item)
	s.finder.ledger.Proxy(interfaces, why)
	for _, c := range interfaces {
		if s.Frame.Own() {
			e.Proxied(c, why.Trace)
		}
	}
	if s.finder.writes && s.Frame.Own() && slices.ContainsFunc(interfaces, needs.IsSerializable) {
		s.finder.ledger.SerialProxy(interfaces, why)
		s.finder.ledger.SerialType("Ljava/lang/reflect/Proxy;", why)
		s.finder.serialValues(e, e.Of(s.Call.Args[len(s.Call.Args)-1], s.Frame), func(flow.Item) needs.Why { return why }, 0)
	}
}
