package flow

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
)

// textCall models the JDK's calls on strings, characters, numbers and enums.
func (e *Eval) textCall(n *summary.Node, f *Frame, class string) (Set, bool) {
	if len(n.Args) == 0 {
		return nil, false
	}
	switch class {
	case "java/lang/String", "java/lang/CharSequence", "java/lang/StringBuilder", "java/lang/StringBuffer", "java/lang/AbstractStringBuilder":
		return e.stringCall(n, f)
	case "java/text/MessageFormat":
		if n.Static && len(n.Args) == 2 {
			return e.format(e.Of(n.Args[0], f), n.Args[1], f, f.At(n), true), true
		}
	case "java/lang/System":
		if n.Text == "getProperty" && len(n.Args) == 2 {
			return join(e.Of(n.Args[1], f), e.opaque(n, f)), true
		}
	case "java/lang/Enum":
		return e.enumCall(n, f)
	case "java/lang/Object", "java/util/Objects":
		if n.Text == "toString" {
			return e.joined([]Set{e.Of(n.Args[0], f)}, f.At(n)), true
		}
	case "java/lang/Package", "java/util/StringJoiner", "java/net/URI":
		if n.Text == "getName" || n.Text == "toString" || n.Text == "add" || n.Text == "create" {
			return e.Of(n.Args[0], f).only(String), true
		}
	default:
		if primitives[class] != "" {
			return e.boxCall(n, f, class)
		}
	}
	return nil, false
}

func (e *Eval) enumCall(n *summary.Node, f *Frame) (Set, bool) {
	switch n.Text {
	case "name", "toString":
		return e.Of(n.Args[0], f).each(func(item Item) Set {
			if item.Kind != Object && item.Kind != Instance {
				return nil
			}
			return e.enumNames(item)
		}), true
	case "getDeclaringClass":
		return e.ClassesOf(e.Of(n.Args[0], f)), true
	case "valueOf":
		return instancesOf(e.Of(n.Args[0], f), Instance), true
	}
	return nil, false
}

func (e *Eval) boxCall(n *summary.Node, f *Frame, class string) (Set, bool) {
	character := class == "java/lang/Character"
	if len(n.Args) != 1 {
		return nil, false
	}
	number := func(change func(rune) rune) Set {
		return e.product(n, f, n.Args, func(v []Value) (Value, bool) { return Value{Kind: Int, Int: change(v[0].Int)}, v[0].Kind == Int })
	}
	switch {
	case n.Text == "valueOf" && n.Args[0].Type != program.StringDesc:
		box := e.Program.Class(class)
		boxed := Set{{Value: Value{Kind: Object, ref: box}, Trace: f.made(n, box)}}
		if character {
			return join(boxed, e.narrow(e.Of(n.Args[0], f), "C", f)), true
		}
		if class == "java/lang/Integer" && n.Args[0].Op != summary.Call {
			return join(boxed, e.Of(n.Args[0], f)), true
		}
		return boxed, true
	case n.Text == "intValue":
		return e.Of(n.Args[0], f).only(Int).orElse(func() Set { return e.opaque(n, f) }), true
	case n.Text == "toString" && character && n.Static:
		return e.narrow(e.Of(n.Args[0], f), "C", f), true
	case n.Text == "toString":
		return e.joined([]Set{e.Of(n.Args[0], f)}, f.At(n)), true
	case character && (n.Text == "toUpperCase" || n.Text == "toTitleCase"):
		return number(unicode.ToUpper), true
	case character && n.Text == "toLowerCase":
		return number(unicode.ToLower), true
	}
	return nil, false
}

func (e *Eval) stringCall(n *summary.Node, f *Frame) (Set, bool) {
	args, types := n.Args, e.argumentTypes(n)
	switch n.Text {
	case "toString", "intern":
		if strings.HasPrefix(args[0].Type, "Ljava/lang/StringBu") && args[0].Op != summary.Call {
			return openEnded(e.Of(args[0], f).only(String), 0), true // Other code may have appended to it.
		}
		return e.Of(args[0], f).only(String), true
	case "valueOf", "concat", "append":
		if len(types) != 1 {
			return nil, false
		}
		parts := make([]Set, len(args))
		for i, arg := range args {
			parts[i] = e.Of(arg, f)
		}
		if last := len(args) - 1; types[0] == "C" {
			parts[last] = e.narrow(parts[last], "C", f)
		}
		return e.joined(parts, f.At(n)), true
	case "format", "formatted":
		if len(args) >= 2 {
			return e.format(e.Of(args[len(args)-2], f), args[len(args)-1], f, f.At(n), false), true
		}
	case "join":
		if len(args) == 2 {
			return e.joinElements(n, f), true
		}
	case "split", "lines":
		return e.split(n, f), true
	case "toLowerCase", "toUpperCase":
		args = args[:1] // The locale makes no difference to a name.
	}
	if operation := stringOperations[n.Text+strconv.Itoa(len(args)-1)]; operation != nil && !n.Static {
		return e.product(n, f, args, func(v []Value) (Value, bool) {
			if v[0].Kind != String {
				return Value{}, false
			}
			return operation(v[0].Text, v[1:])
		}), true
	}
	return nil, false
}

// operand is a string or character argument as text.
func operand(v Value) string {
	if v.Kind == Int {
		return string(v.Int)
	}
	return v.Text
}

// betweenHoles applies a change that does not care where the text around it is.
func betweenHoles(change func(string, []Value) string) func(string, []Value) (Value, bool) {
	return func(text string, args []Value) (Value, bool) {
		parts := strings.Split(text, Hole)
		for i, part := range parts {
			parts[i] = change(part, args)
		}
		return stringValue(appendText("", strings.Join(parts, Hole))), true
	}
}

// lower is a string in lower case, with its holes intact.
func lower(text string) string {
	v, _ := stringOperations["toLowerCase0"](text, nil)
	return v.Text
}

// measure applies a function to a string without holes.
func measure(f func(string, []Value) int) func(string, []Value) (Value, bool) {
	return func(text string, args []Value) (Value, bool) {
		return Value{Kind: Int, Int: int32(f(text, args))}, !strings.Contains(text, Hole)
	}
}

func trim(text string, _ []Value) (Value, bool) { return stringValue(strings.TrimSpace(text)), true }

func substring(text string, args []Value) (Value, bool) {
	from, to, known := int(args[0].Int), len(text), len(text)
	if at := strings.Index(text, Hole); at >= 0 {
		known = at
	}
	if len(args) == 2 {
		to = int(args[1].Int)
	}
	switch {
	case known < len(text) && (from > known || len(args) == 2 && to > known):
		return Value{}, false
	case from < 0 || from > to || to > len(text):
		return Value{Kind: Int, Int: outOfRange}, true
	}
	return stringValue(text[from:to]), true
}

func replaceMatches(text string, args []Value) (Value, bool) {
	pattern, err := regexp.Compile(args[0].Text)
	if err != nil || !args[0].IsExact() || strings.Contains(text, Hole) {
		return Value{}, false
	}
	return stringValue(appendText("", pattern.ReplaceAllString(text, args[1].Text))), true
}

// stringOperations are the methods of String by name and number of arguments. They count bytes, which for the ASCII
// that names are made of is what Java counts.
var stringOperations = map[string]func(string, []Value) (Value, bool){
	"trim0": trim, "strip0": trim, "stripLeading0": trim, "stripTrailing0": trim,
	"substring1": substring, "substring2": substring,
	"replaceAll2": replaceMatches, "replaceFirst2": replaceMatches,
	"toLowerCase0": betweenHoles(func(s string, _ []Value) string { return strings.ToLower(s) }),
	"toUpperCase0": betweenHoles(func(s string, _ []Value) string { return strings.ToUpper(s) }),
	"replace2":     betweenHoles(func(s string, a []Value) string { return strings.ReplaceAll(s, operand(a[0]), operand(a[1])) }),
	"length0":      measure(func(s string, _ []Value) int { return len(s) }),
	"indexOf1":     measure(func(s string, a []Value) int { return strings.Index(s, operand(a[0])) }),
	"lastIndexOf1": measure(func(s string, a []Value) int { return strings.LastIndex(s, operand(a[0])) }),
	"charAt1": measure(func(s string, a []Value) int {
		if at := int(a[0].Int); at >= 0 && at < len(s) {
			return int(s[at])
		}
		return outOfRange
	}),
}

// split gives the pieces of a string. They stand side by side, as a collection's elements do.
func (e *Eval) split(n *summary.Node, f *Frame) Set {
	separator := `\r?\n`
	if len(n.Args) > 1 {
		separators := e.Of(n.Args[1], f)
		if len(separators) != 1 || !separators[0].IsExact() {
			return e.opaque(n, f)
		}
		separator = strings.ReplaceAll(separators[0].Text, `\R`, separator)
	}
	pattern, err := regexp.Compile(separator)
	if err != nil {
		return e.opaque(n, f)
	}
	return e.Of(n.Args[0], f).only(String).each(func(item Item) Set {
		if !item.IsExact() {
			return Set{{Trace: item.Gap}}
		}
		return item.pieces(pattern.Split(item.Text, -1))
	})
}

func (item Item) pieces(texts []string) Set {
	var u union
	for _, text := range texts {
		if text != "" {
			u.addAll(item.becomes(stringValue(text)))
		}
	}
	return u.items
}
