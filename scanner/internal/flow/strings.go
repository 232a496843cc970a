package flow

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/summary"
)

const (
	// maxCombinations bounds the strings that one concatenation or call makes. Past it, the widest operand becomes a hole.
	maxCombinations = 1500
	// maxLibraryCombinations is the same in a library, unless all operands but one are constants.
	maxLibraryCombinations = 48
	maxLibraryHoles        = 3
	// maxString bounds a string that is built. Names are far shorter, and doubling must not run away.
	maxString = 1 << 10
)

// appendText joins two strings, and two holes that meet into one.
func appendText(a, b string) string {
	if strings.HasSuffix(a, Hole) {
		b = strings.TrimPrefix(b, Hole)
	}
	if len(a)+len(b) > maxString {
		return Hole
	}
	return a + b
}

// matches reports whether text fits a pattern, where a hole stands for any text without the excluded characters.
func matches(pattern, text, excluded string) bool {
	first, rest, holed := strings.Cut(pattern, Hole)
	text, ok := strings.CutPrefix(text, first)
	if !ok || !holed {
		return ok && text == ""
	}
	for {
		part, more, holed := strings.Cut(rest, Hole)
		at := strings.Index(text, part)
		if !holed {
			at = len(text) - len(part)
		}
		if at < 0 || !strings.HasPrefix(text[at:], part) || strings.ContainsAny(text[:at], excluded) {
			return false
		}
		if text, rest = text[at+len(part):], more; !holed {
			return true
		}
	}
}

// hole is an unknown string, lost where item was.
func hole(item Item) Item { return Item{Value: stringValue(Hole), Trace: item.Trace, Gap: item.Trace} }

// texts is what the values in a set look like in a string.
func (e *Eval) texts(s Set) Set {
	if !slices.ContainsFunc(s, func(item Item) bool { return item.Value != stringValue(item.Text) }) {
		return s
	}
	u := union{items: make(Set, 0, len(s))}
	for _, item := range s {
		switch {
		case item.Kind == String:
			item.Value = stringValue(item.Text)
			u.add(item)
		case item.Kind == Int:
			u.addAll(item.becomes(stringValue(strconv.Itoa(int(item.Int)))))
		case (item.Kind == Object || item.Kind == Instance) && item.Class().Is("java/lang/Enum"):
			u.addAll(e.texts(e.enumText(item)))
		case (item.Kind == Object || item.Kind == Instance) && primitives[item.Class().Name] != "" && len(s) > 1:
			// The box around one of the set's numbers.
		default:
			u.add(hole(item))
		}
	}
	return u.items
}

// enumText is an enum constant's toString.
func (e *Eval) enumText(item Item) Set {
	if m := item.Class().Resolve(e.Program.Sig("toString", "()Ljava/lang/String;")); m != nil && m.HasCode() {
		if found, ok := e.ResultOf(m); ok {
			return found.only(String)
		}
	}
	return e.enumNames(item)
}

func (e *Eval) enumNames(item Item) Set {
	switch {
	case item.Text != "":
		return item.becomes(stringValue(item.Text))
	case item.node != nil && item.node.Link != nil && len(item.node.Link.Args) > 1:
		return e.Of(item.node.Link.Args[1], item.frame).only(String)
	}
	var u union
	for c := range item.Class().Chain() {
		for f := range c.AllFields() {
			if f.IsEnum() {
				u.addAll(item.becomes(stringValue(f.Name())))
			}
		}
	}
	return u.items.orElse(func() Set { return Set{{Trace: item.Trace}} })
}

func (e *Eval) concat(n *summary.Node, f *Frame) Set {
	parts := make([]Set, len(n.Args))
	for i, arg := range n.Args {
		parts[i] = e.Of(arg, f)
		// A null would print as "null", which names nothing, but the other operands should still count.
		if len(parts[i]) == 0 && arg.Op == summary.Null {
			parts[i] = Set{{Trace: reason.Start(f.At(n), "is null", nil)}}
		}
	}
	return e.joined(parts, f.At(n))
}

// joined is every concatenation of one value from each part.
func (e *Eval) joined(parts []Set, at reason.Place) Set {
	result := Set{{Value: stringValue("")}}
	for _, part := range parts {
		if part = e.texts(part); e.tooMany(len(result), len(part)) {
			part = Set{hole(Item{Trace: part[0].Trace.Then(at, "is one of too many combinations", nil)})}
		}
		u := union{items: make(Set, 0, len(result)*len(part))}
		for _, left := range result {
			for _, right := range part {
				u.add(Item{Value: stringValue(appendText(left.Text, right.Text)), Trace: farther(left, right), Gap: cmp.Or(left.Gap, right.Gap)})
			}
		}
		e.steps -= len(u.items) / 16
		result = u.items
	}
	return result.changed(func(item Item) (Item, bool) {
		// What a library makes of several unknown parts, or with spaces, is a message or a key and not a name.
		if item.Text == Hole || !e.cell.thorough && (strings.Count(item.Text, Hole) > maxLibraryHoles || strings.Contains(item.Text, " ")) {
			return Item{Trace: cmp.Or(item.Gap, item.Trace)}, true
		}
		item.Trace = item.Trace.Then(at, "becomes %q", shown(item.Text))
		return item, true
	})
}

func (e *Eval) tooMany(a, b int) bool {
	return a*b > maxCombinations || !e.cell.thorough && min(a, b) > 1 && a*b > maxLibraryCombinations
}

// farther is the reason of whichever known part came from farther away: it says more about who wants the result.
func farther(a, b Item) *reason.Trace {
	if a.Trace == nil || a.Text == Hole || b.Trace != nil && b.Text != Hole && b.Trace.Length > a.Trace.Length {
		return cmp.Or(b.Trace, a.Trace)
	}
	return a.Trace
}

// product applies compute to every combination of the operands' values. A combination that it refuses is lost.
func (e *Eval) product(n *summary.Node, f *Frame, operands []*summary.Node, compute func([]Value) (Value, bool)) Set {
	sets, combinations := make([]Set, len(operands)), 1
	for i, operand := range operands {
		sets[i] = e.Of(operand, f).Where(func(item Item) bool { return item.Kind <= Int })
		if e.tooMany(combinations, len(sets[i])) {
			return lost(f.At(n), "is one of too many combinations")
		}
		combinations *= len(sets[i])
	}
	e.steps -= combinations / 16
	var u union
	values := make([]Value, len(operands))
	for combination := range combinations {
		var result Item
		var missing *reason.Trace
		for i, s := range sets {
			item := s[combination%len(s)]
			combination /= len(s)
			values[i], result.Trace, result.Gap = item.Value, cmp.Or(result.Trace, item.Trace), cmp.Or(result.Gap, item.Gap)
			if item.Kind == Unknown {
				missing = item.Trace
			}
		}
		var ok bool
		if result.Value, ok = compute(values); !ok || missing != nil {
			result = Item{Trace: cmp.Or(missing, result.Gap, result.Trace.Then(f.At(n), "is changed in a way that flow does not follow", nil))}
		}
		if result.Kind != Int || result.Int != outOfRange {
			u.add(result)
		}
	}
	return u.items
}

// outOfRange is what a string operation gives where Java would throw: the operands did not belong together.
const outOfRange = -1 << 31

// format is String.format, or with braces MessageFormat.format.
func (e *Eval) format(patterns Set, arguments *summary.Node, f *Frame, at reason.Place, braces bool) Set {
	argument := func(i int) Set {
		return e.elementsAt(e.Of(arguments, f), &summary.Node{Op: summary.Int, Int: int32(i)})
	}
	return patterns.only(String).each(func(pattern Item) Set {
		var parts []Set
		literal := func(text string) { parts = append(parts, pattern.becomes(stringValue(text))) }
		open, ends := "%", "sSdcbBxXofegnhH%"
		if braces {
			open, ends = "{", "}"
		}
		for rest, next := pattern.Text, 0; ; {
			before, after, found := strings.Cut(rest, open)
			end := strings.IndexAny(after, ends)
			if !found || end < 0 {
				literal(rest)
				return e.joined(parts, at)
			}
			literal(before)
			flags, verb := after[:end], after[end]
			rest = after[end+1:]
			index := next
			if position, others, explicit := strings.Cut(flags, "$"); explicit || braces {
				index, _ = strconv.Atoi(position)
				if flags = others; !braces {
					index--
				}
			} else if verb != '%' && verb != 'n' {
				next++
			}
			switch {
			case verb == '%':
				literal("%")
			case verb == 'n':
				literal("\n")
			case flags == "" && (verb == 's' || verb == 'd' || verb == '}'):
				parts = append(parts, argument(index))
			default:
				parts = append(parts, Set{{Trace: pattern.Trace.Then(at, "has a formatted part", nil)}})
			}
		}
	})
}

// joinElements is String.join. The order of the parts is known only for an array that is filled at constant indexes.
func (e *Eval) joinElements(n *summary.Node, f *Frame) Set {
	delimiter := e.Of(n.Args[0], f)
	return e.Of(n.Args[1], f).each(func(item Item) Set {
		positions, ordered := e.positions(item)
		if !ordered {
			return lost(f.At(n), "is joined from a collection")
		}
		return e.joined(interleave(positions, delimiter), f.At(n))
	})
}

func interleave(parts []Set, delimiter Set) []Set {
	var all []Set
	for _, part := range parts {
		all = append(all, delimiter, part)
	}
	return all[min(1, len(all)):]
}

// joiner is the text of a StringJoiner, taking each add in the method to happen once.
func (e *Eval) joiner(n *summary.Node, f *Frame) Set {
	var parts []Set
	for chain := []*summary.Node{n}; len(chain) > 0; chain = chain[1:] {
		for _, use := range chain[0].Uses {
			if use.Op == summary.Call && use.Text == "add" && len(use.Args) == 2 && use.Args[0] == chain[0] {
				parts, chain = append(parts, e.Of(use.Args[1], f)), append(chain, use)
			}
		}
	}
	args := n.Link.Arguments()
	if len(args) == 0 || len(parts) == 0 {
		return lost(f.At(n), "is joined from a collection")
	}
	parts = interleave(parts, e.Of(args[0], f))
	if len(args) == 3 {
		parts = slices.Concat([]Set{e.Of(args[1], f)}, parts, []Set{e.Of(args[2], f)})
	}
	return e.joined(parts, f.At(n))
}

// positions are the values at each index of an array, if its length and the index of every store are constants.
func (e *Eval) positions(item Item) ([]Set, bool) {
	const maxPositions = 255
	if item.Kind != Array {
		return nil, false
	}
	length := item.node.Args[0]
	if length.Op != summary.Int || length.Int < 0 || length.Int > maxPositions {
		return nil, false
	}
	positions := make([]Set, length.Int)
	for _, use := range item.node.Uses {
		if use.Op != summary.PutElement || use.Args[0] != item.node {
			continue
		}
		at := use.Args[1]
		if at.Op != summary.Int || at.Int < 0 || at.Int >= length.Int {
			return nil, false
		}
		positions[at.Int] = join(positions[at.Int], e.Of(use.Args[2], item.frame))
	}
	return positions, true
}
