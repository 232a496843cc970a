package schema

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// UnsupportedError lists the entries that a format cannot express.
type UnsupportedError struct {
	Format  Format
	Entries []Entry // Sorted.
}

// maxNamedEntries keeps an [UnsupportedError] to one screen.
const maxNamedEntries = 20

func (e *UnsupportedError) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "the %s format cannot express:", e.Format)
	for _, entry := range e.Entries[:min(len(e.Entries), maxNamedEntries)] {
		fmt.Fprintf(&text, "\n  %s", entry)
	}
	if more := len(e.Entries) - maxNamedEntries; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return text.String()
}

// lowering restates entries in what one format, and GraalVM's JSON Schema for it, can say. Where there is no exact
// spelling it takes the smallest one that grants more, and never one that grants less.
type lowering struct {
	entries     []Entry
	unsupported []Entry
}

// lower returns canonical entries that have a spelling in the format and cover the given ones.
func lower(entries []Entry, format Format) ([]Entry, error) {
	l := lowering{entries: make([]Entry, 0, len(entries)+len(entries)/8)}
	for _, e := range entries {
		e = e.canonical()
		if err := e.check(); err != nil {
			return nil, fmt.Errorf("%s: %w", e, err)
		}
		if format == Unified {
			l.unified(e)
		} else {
			l.legacy(e)
		}
	}
	if l.unsupported != nil {
		slices.SortFunc(l.unsupported, Compare)
		return nil, &UnsupportedError{Format: format, Entries: slices.Compact(l.unsupported)}
	}
	return l.entries, nil
}

// check refuses an entry that would fail the build in any format.
func (e *Entry) check() error {
	switch {
	case e.Kind < Type || e.Kind > LegacyForeign:
		return errors.New("no such kind of entry")
	case e.Kind == Flag && e.Member != Complete && !slices.Contains(accessFlags, e.Member) && !isQueryFlag(e.Member):
		return errors.New("no such flag")
	case e.Kind == Predefined && !isHash(e.Member):
		return errors.New("the hash is not a plain file name")
	case (e.Kind == Foreign || e.Kind == LegacyForeign) && foreignCall(e).kind != objectNode:
		return errors.New("the call is not a JSON object")
	case e.Kind == Glob:
		return CheckGlob(e.Name)
	}
	return nil
}

func (l *lowering) add(e Entry) { l.entries = append(l.entries, e.canonical()) }

func (l *lowering) legacy(e Entry) {
	e.KeepCondition = false
	switch {
	case e.Shape != NamedClass || e.Kind == Foreign:
		l.unsupported = append(l.unsupported, e)
	case e.Kind == Flag && e.Member == Complete:
		for _, flag := range completeFlags() {
			l.add(e.flagEntry(flag))
		}
	case e.Write:
		// GraalVM's schemas have no allowWrite. A field that is also open to reflection counts as written.
		e.Write = false
		l.add(e)
		e.JNI = false
		l.add(e)
	case e.Kind == SerialProxy:
		l.add(e)
		e.Kind = Proxy
		l.add(e)
	case e.Kind == Glob:
		l.add(patternForGlob(e))
	case e.Kind == Pattern || e.Kind == Exclude:
		l.add(safePattern(e))
	default:
		l.add(e)
	}
}

func patternForGlob(e Entry) Entry {
	if first, _, _ := strings.Cut(e.Name, "/"); e.Module == "" && strings.Contains(first, "*") {
		e.Module = Unnamed // Or else it would match all over the JDK's modules.
	}
	e.Kind, e.Name = Pattern, globRegex(e.Name)
	return e
}

// safePattern respells a Pattern or Exclude that native-image would misread.
func safePattern(e Entry) Entry {
	if e.Module != "" {
		return e
	}
	if text, ok := quotedBlock(e.Name); ok && e.Kind == Exclude {
		e.Name = escapeRegex(text) // As a single block it crashes GraalVM 23 to 25.
	}
	if strings.Contains(e.Name, ":") {
		e.Module = Unnamed // The first colon ends the name of a module.
	}
	return e
}

func (l *lowering) unified(e Entry) {
	if !e.Resolvable() {
		return // It registers nothing, and the schema forbids the name.
	}
	if e.Condition != "" && (e.Shape == ProxyClass || e.Kind == Proxy || e.Kind == SerialProxy) && alwaysReached(e.Condition) {
		e.Condition = "" // It aborts the build in GraalVM 25.
	}
	if e.Shape == LambdaClass && parseLambda(e.Name).params == AnyParams {
		e.Name = parseLambda(e.Name).inAnyMethod().name() // The schema demands parameter types.
	}
	switch e.Kind {
	case Type, Flag, Method, QueriedMethod, Field:
		l.unifiedMember(e)
	case Serial:
		// Any class might be a record, and GraalVM 25 registers every superclass constructor unasked.
		if e.Member = ""; e.Shape == NamedClass && !e.KeepCondition {
			e.Condition = ""
		}
		l.add(e)
		l.add(e.typeEntry())
	case Proxy, SerialProxy:
		l.add(Entry{Kind: Type, Shape: ProxyClass, Name: e.Name, Condition: e.Condition})
		if e.Kind == SerialProxy {
			l.add(Entry{Kind: Serial, Shape: ProxyClass, Name: e.Name, Condition: e.Condition})
		}
	case Bundle:
		e.Member = "" // The locale goes to [Args].
		l.add(e)
	case BundleClass:
		l.add(Entry{Kind: Method, Name: e.Member, Member: Constructor, Condition: e.Condition})
		e.Kind, e.Member = Bundle, ""
		l.add(e)
	case Pattern:
		globs, ok := patternGlobs(e)
		if !ok {
			l.unsupported = append(l.unsupported, e)
		}
		for _, glob := range globs {
			l.add(Entry{Kind: Glob, Name: glob, Module: e.Module, Condition: e.Condition})
		}
	case Exclude, SerialDeny, LegacyForeign:
		l.unsupported = append(l.unsupported, e)
	default:
		l.add(e)
	}
}

func (l *lowering) unifiedMember(e Entry) {
	switch {
	case e.isQuery():
		e = e.typeEntry()
	case e.Kind == Method && e.Params == AnyParams:
		e = e.flagEntry(accessFlag(declaredQueryFlag(e.Member))) // The schema demands parameter types.
	}
	e.Write = false
	l.add(e)
	if e.JNI {
		e.JNI = false // What jniAccessible opens is open to reflection too.
		l.add(e)
	}
}

// patternGlobs returns the globs that a Pattern entry amounts to.
func patternGlobs(e Entry) ([]string, bool) {
	if text, ok := quotedBlock(e.Name); ok && e.Module == "" && CheckGlob(text) == nil {
		return []string{text}, true // GraalVM 23 and later read it so.
	}
	return regexGlobs(e.Name)
}
