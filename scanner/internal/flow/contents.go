package flow

import (
	"strings"

	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/properties"
)

// maxContentBytes bounds a resource whose text flows on as strings. Larger ones are left to inference.
const maxContentBytes = 64 << 10

// isStream reports whether a class of the JDK only carries a resource's bytes or text.
func isStream(class string) bool {
	switch class {
	case "java/net/URL", "java/net/URLConnection", "java/util/Scanner", "java/util/StringTokenizer", "java/util/PropertyResourceBundle":
		return true
	}
	return strings.HasPrefix(class, "java/io/") && (strings.HasSuffix(class, "Reader") ||
		strings.HasSuffix(class, "InputStream") && !strings.Contains(class, "Object") && !strings.Contains(class, "File"))
}

// streamCall follows a resource's text into the program.
func (e *Eval) streamCall(n *summary.Node, f *Frame) (Set, bool) {
	if n.Static {
		return nil, false
	}
	source := func() Set { return e.Of(n.Args[0], f) }
	switch n.Text {
	case "openStream", "openConnection", "getInputStream", "readAllBytes", "useDelimiter":
		return source(), true
	case "readLine", "nextLine", "lines":
		return e.decoded(source(), n, f).each(func(item Item) Set {
			return item.pieces(strings.FieldsFunc(item.Text, func(r rune) bool { return r == '\n' || r == '\r' }))
		}), true
	case "next", "nextToken":
		return e.decoded(source(), n, f).each(func(item Item) Set {
			return item.pieces(strings.FieldsFunc(item.Text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(",;:=|", r) }))
		}), true
	case "getString", "getObject":
		if len(n.Args) == 2 {
			return valuesOf(e.properties(source()), func() Set { return e.Of(n.Args[1], f) }), true
		}
	case "keySet", "getKeys":
		return keysOf(e.properties(source())), true
	}
	return nil, false
}

// decoded is the whole text of each resource in a set. Strings stay, and anything else is lost.
func (e *Eval) decoded(s Set, n *summary.Node, f *Frame) Set {
	return s.each(func(item Item) Set {
		switch {
		case item.Kind == String:
			return Set{item}
		case item.Kind != Resource || item.File().Size > maxContentBytes:
			return lost(f.At(n), "is read from a stream")
		}
		item.Trace = item.Trace.Then(reason.InFile(item.File(), 0), "its text", nil)
		return item.becomes(stringValue(strings.ToValidUTF8(string(e.Program.Bytes(item.File())), "")))
	})
}

// properties is the entries of the properties files in a set.
func (e *Eval) properties(s Set) Set {
	return s.each(func(item Item) Set {
		if item.Kind != Resource || item.File().Size > maxContentBytes || strings.HasSuffix(item.File().Name, ".xml") {
			return Set{{Trace: item.Trace.Then(reason.Place{}, "is loaded from outside the class path", nil)}}
		}
		var u union
		parsed, _ := properties.Parse(e.Program.Bytes(item.File())) // The program fails on a malformed file, and needs nothing.
		e.steps -= len(parsed)
		for _, p := range parsed {
			trace := item.Trace.Then(reason.InFile(item.File(), p.Line), "its property %q", p.Key)
			u.addAll(entries(Set{{Value: stringValue(p.Key), Trace: trace}}, Set{{Value: stringValue(p.Value), Trace: trace}}))
		}
		return u.items
	})
}
