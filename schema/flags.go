package schema

import "slices"

// The values of [Entry.Member] in a Flag entry.
const (
	AllDeclaredConstructors      = "allDeclaredConstructors"
	AllPublicConstructors        = "allPublicConstructors"
	AllDeclaredMethods           = "allDeclaredMethods"
	AllPublicMethods             = "allPublicMethods"
	AllDeclaredFields            = "allDeclaredFields"
	AllPublicFields              = "allPublicFields"
	UnsafeAllocated              = "unsafeAllocated"
	QueryAllDeclaredConstructors = "queryAllDeclaredConstructors"
	QueryAllPublicConstructors   = "queryAllPublicConstructors"
	QueryAllDeclaredMethods      = "queryAllDeclaredMethods"
	QueryAllPublicMethods        = "queryAllPublicMethods"
	AllDeclaredClasses           = "allDeclaredClasses"
	AllPublicClasses             = "allPublicClasses"
	AllRecordComponents          = "allRecordComponents"
	AllPermittedSubclasses       = "allPermittedSubclasses"
	AllNestMembers               = "allNestMembers"
	AllSigners                   = "allSigners"

	// Complete is what the unified file's "type" grants beyond the legacy "name": every query, and no access.
	Complete = "type"
)

var (
	// accessFlags are keys in both formats.
	accessFlags = []string{
		AllDeclaredConstructors, AllPublicConstructors, AllDeclaredMethods, AllPublicMethods,
		AllDeclaredFields, AllPublicFields, UnsafeAllocated,
	}
	// queryFlags are keys in the legacy format only, as [Complete] implies them.
	queryFlags = []string{
		QueryAllDeclaredConstructors, QueryAllPublicConstructors, QueryAllDeclaredMethods, QueryAllPublicMethods,
		AllDeclaredClasses, AllPublicClasses, AllRecordComponents, AllPermittedSubclasses, AllNestMembers, AllSigners,
	}
)

func isQueryFlag(flag string) bool { return slices.Contains(queryFlags, flag) }

// completeFlags are the legacy flags that add up to [Complete]. Fields cannot be listed without being accessible.
func completeFlags() []string {
	return slices.Concat(queryFlags, []string{AllDeclaredFields, AllPublicFields})
}

// isQuery reports whether e lets members be looked up or listed, and not used.
func (e *Entry) isQuery() bool {
	return e.Kind == QueriedMethod || e.Kind == Flag && (e.Member == Complete || isQueryFlag(e.Member))
}

// accessFlag returns the flag that grants access to the members that a queryAll flag lists, or "".
func accessFlag(query string) string {
	switch query {
	case QueryAllDeclaredConstructors:
		return AllDeclaredConstructors
	case QueryAllPublicConstructors:
		return AllPublicConstructors
	case QueryAllDeclaredMethods:
		return AllDeclaredMethods
	case QueryAllPublicMethods:
		return AllPublicMethods
	}
	return ""
}

// declaredQueryFlag returns the flag that lists a method or constructor in the class that declares it.
func declaredQueryFlag(member string) string {
	if member == Constructor {
		return QueryAllDeclaredConstructors
	}
	return QueryAllDeclaredMethods
}

// typeEntry returns the Type entry of the registration that e is part of.
func (e *Entry) typeEntry() Entry {
	return Entry{Kind: Type, Shape: e.Shape, JNI: e.JNI, Name: e.Name, Condition: e.Condition}
}

// flagEntry returns a Flag entry in the registration that e is part of.
func (e *Entry) flagEntry(flag string) Entry {
	f := e.typeEntry()
	f.Kind, f.Member = Flag, flag
	return f
}

// appendWider appends the entries, in the same registration, that grant all that e does whatever the class declares.
func (e *Entry) appendWider(wider []Entry) []Entry {
	switch e.Kind {
	case Flag:
		if access := accessFlag(e.Member); access != "" {
			wider = append(wider, e.flagEntry(access))
		}
		if !e.JNI && isQueryFlag(e.Member) {
			wider = append(wider, e.flagEntry(Complete))
		}
	case Method, QueriedMethod:
		query, overloads := declaredQueryFlag(e.Member), *e
		wider = append(wider, e.flagEntry(accessFlag(query)))
		if overloads.Params = AnyParams; overloads != *e {
			wider = append(wider, overloads)
		}
		if e.Kind == QueriedMethod {
			access := *e
			access.Kind, overloads.Kind = Method, Method
			wider = append(wider, access, overloads, e.flagEntry(query), e.flagEntry(Complete))
		}
	case Field:
		if !e.Write {
			writable := *e
			writable.Write = true
			wider = append(wider, writable, e.flagEntry(AllDeclaredFields))
		}
	case Serial:
		if !e.KeepCondition && e.Condition != "" {
			kept := *e
			kept.KeepCondition = true
			wider = append(wider, kept)
		}
	default:
	}
	return wider
}
