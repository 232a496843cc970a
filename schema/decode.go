package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	// MaxFileSize is the most that [Decode] reads. The largest files in GraalVM's shared repository have about 1 MiB.
	MaxFileSize = 64 << 20
	// maxProblems keeps a file that is wrong throughout from costing more than one that is right.
	maxProblems = 200
	// maxQuoted is how many characters of a value a message repeats.
	maxQuoted = 200
)

// Document is what one metadata file says.
type Document struct {
	// Entries may repeat. Each registration of a named class starts with its Type entry.
	Entries []Entry
	// Lines holds the line of each entry, counted from 1.
	Lines []int
	// Problems are in file order. A malformed part gives no entries; the rest of the file still does.
	Problems []Problem
}

// Err returns the first problem for which native-image would refuse the file and Entries may be incomplete, or nil.
// A byte-order mark is not one, since nothing is lost by it.
func (d *Document) Err() error {
	for i := range d.Problems {
		if p := &d.Problems[i]; p.Fatal && p.Code != ByteOrderMark {
			return p
		}
	}
	return nil
}

// Decode reads a metadata file as native-image would. fileName is one of [FileNames], and says how.
//
// If the data is not JSON, the error is a [*Problem]. Whatever else is wrong is in [Document.Problems].
func Decode(fileName string, data []byte) (*Document, error) {
	if !slices.Contains(FileNames(), fileName) {
		return nil, fmt.Errorf("%q is not the name of a metadata file", fileName)
	}
	if len(data) > MaxFileSize {
		return nil, &Problem{Code: Unreadable, Message: fmt.Sprintf("the file is larger than %d MiB", MaxFileSize>>20)}
	}
	source, marked := strings.CutPrefix(string(data), "\uFEFF")
	root, problem := parseJSON(source)
	if problem != nil {
		return nil, problem
	}
	d := decoder{source: source, unified: fileName == UnifiedFile}
	likely := root.likelyEntries()
	d.Entries, d.Lines = slices.Grow(d.Entries, likely), slices.Grow(d.Lines, likely)
	if marked {
		d.Problems = append(d.Problems, Problem{
			Code: ByteOrderMark, Fatal: true, Line: 1, Column: 1,
			Message: "the file starts with a byte-order mark, which native-image cannot read", Fix: "save it as UTF-8 without one",
		})
	}
	switch fileName {
	case ReflectFile, JNIFile:
		d.each(&root, func(n *node) { d.legacyClass(n, fileName == JNIFile) })
	case ProxyFile:
		d.proxies(&root, Proxy)
	case ResourceFile:
		d.resourceFile(&root)
	case SerializationFile:
		d.serializationFile(&root, Serial)
	case DenyFile:
		d.serializationFile(&root, SerialDeny)
	case PredefinedFile:
		d.each(&root, d.predefined)
	case ForeignFile:
		d.foreign(&root, LegacyForeign)
	default:
		d.unifiedFile(&root)
	}
	slices.SortStableFunc(d.Problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return &d.Document, nil
}

// likelyEntries is about how many entries a value gives: one for each registration, member and flag.
func (n *node) likelyEntries() int {
	count := 0
	for i := range n.children {
		child := &n.children[i]
		if child.key == "" && child.kind == objectNode && len(child.children) > 0 || child.key == "type" || child.key != "" && child.text == "true" {
			count++
		}
		count += child.likelyEntries()
	}
	return count
}

// decoder walks a parsed file. Its methods take nil for an absent value, and report what is malformed and go on.
type decoder struct {
	Document
	source  string
	unified bool
	fatal   int // How many of the problems are.
}

func (d *decoder) add(n *node, e Entry) {
	d.Entries = append(d.Entries, e.canonical())
	d.Lines = append(d.Lines, int(n.line))
}

func (d *decoder) report(n *node, p Problem) {
	// Warnings must not crowd out the reason why the file fails.
	if p.Fatal && d.fatal >= maxProblems || !p.Fatal && len(d.Problems)-d.fatal >= maxProblems {
		return
	}
	if p.Fatal {
		d.fatal++
	}
	p.Line, p.Column = int(n.line), column(d.source, int(n.offset))
	d.Problems = append(d.Problems, p)
}

func (d *decoder) fail(n *node, code ProblemCode, message, fix string) {
	d.report(n, Problem{Code: code, Fatal: true, Message: message, Fix: fix})
}

func (d *decoder) warn(n *node, code ProblemCode, message, fix string) {
	d.report(n, Problem{Code: code, Message: message, Fix: fix})
}

func quote(text string) string { return fmt.Sprintf("%.*q", maxQuoted, text) }

// is reports whether n is present and of the kind that it must be.
func (d *decoder) is(n *node, kind nodeKind) bool {
	if n != nil && n.kind != kind {
		what := "this"
		if n.key != "" {
			what = quote(n.key)
		}
		d.fail(n, InvalidSchema, fmt.Sprintf("%s must be %s, not %s", what, kind, n.kind), "")
	}
	return n != nil && n.kind == kind
}

func (d *decoder) text(n *node) (string, bool) {
	if !d.is(n, stringNode) {
		return "", false
	}
	return n.text, true
}

func (d *decoder) isTrue(n *node) bool { return d.is(n, boolNode) && n.text == "true" }

func (d *decoder) each(array *node, visit func(*node)) {
	if d.is(array, arrayNode) {
		for i := range array.children {
			visit(&array.children[i])
		}
	}
}

// object checks the keys of n, the first few of which are required, and reports whether n can be read.
func (d *decoder) object(n *node, required int, keys ...string) bool {
	if !d.is(n, objectNode) {
		return false
	}
	var seen uint64
	for i := range n.children {
		child := &n.children[i]
		index := slices.Index(keys, child.key)
		if index < 0 {
			d.unknownKey(child, keys)
			continue
		}
		if seen&(1<<index) != 0 {
			d.warn(child, DuplicateKey, fmt.Sprintf("%s is given twice, and only this one counts", quote(child.key)), "join the two")
		}
		seen |= 1 << index
	}
	complete := true
	for index, key := range keys[:required] {
		if seen&(1<<index) == 0 {
			d.fail(n, InvalidSchema, fmt.Sprintf("the key %q is missing", key), d.otherFormatFix(n, key))
			complete = false
		}
	}
	return complete
}

func (d *decoder) otherFormatFix(n *node, missing string) string {
	switch {
	case missing == "name" && n.member("type") != nil:
		return fmt.Sprintf(`write "name": "type" belongs in %s`, UnifiedFile)
	case missing == "type" && n.member("name") != nil:
		return `write "type": "name" belongs in the legacy files`
	}
	return ""
}

func (d *decoder) unknownKey(n *node, known []string) {
	switch {
	case d.unified && n.key == "reason": // GraalVM's schema has it, and its tracing agent writes it.
	case d.unified && (n.key == "queriedMethods" || isQueryFlag(n.key)):
		d.warn(n, NoEffect, fmt.Sprintf(`%s is a legacy key, and "type" already grants it`, quote(n.key)), "remove it")
	case len(d.Problems) < 2*maxProblems:
		var fix string
		if closest := Closest(n.key, known); closest != "" {
			fix = fmt.Sprintf("did you mean %q?", closest)
		}
		d.warn(n, UnknownKey, "unknown key "+quote(n.key), fix)
	}
}

// condition returns the class that an entry depends on. As in native-image, a misspelt key means none.
func (d *decoder) condition(entry *node) string {
	n := entry.member("condition")
	right, wrong := "typeReachable", "typeReached"
	if d.unified {
		right, wrong = wrong, right
	}
	if !d.object(n, 0, right, wrong) {
		return ""
	}
	class := n.member(right)
	if misplaced := n.member(wrong); misplaced != nil {
		d.fail(misplaced, InvalidSchema, fmt.Sprintf("%q belongs to the other metadata format", wrong), fmt.Sprintf("write %q", right))
		class = cmp.Or(class, misplaced)
	}
	name, _ := d.text(class)
	return TypeName(name)
}

// typeList returns an array of type names joined by commas, or false if it can denote nothing.
func (d *decoder) typeList(n *node) (string, bool) {
	if !d.is(n, arrayNode) {
		return "", false
	}
	names := make([]string, len(n.children))
	for i := range n.children {
		name, ok := d.text(&n.children[i])
		if ok && (name == "" || name == AnyParams || strings.ContainsAny(TypeName(name), ",;")) {
			d.warn(&n.children[i], NoEffect, quote(name)+" is not the name of a type, so the entry registers nothing", "give each type as a string of its own")
			ok = false
		}
		if !ok {
			return "", false
		}
		names[i] = TypeName(name)
	}
	return strings.Join(names, ","), true
}
