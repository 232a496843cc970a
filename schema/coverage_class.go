package schema

import (
	"slices"
)

func (q *query) coversOnClass(e Entry) bool {
	if q.granted(e) || q.coversInAnyMethod(e) {
		return true
	}
	switch {
	case e.Shape != NamedClass && e.isQuery():
		return q.has(e.typeEntry()) // Only the unified format has such classes, and there every type is complete.
	case e.Write:
		// A field that is open to reflection counts as written.
		e.Write = false
		reflective := e
		reflective.JNI = false
		return q.coversOnClass(reflective) && q.coversOnClass(e)
	case e.Kind == Flag && e.Member == Complete:
		return !slices.ContainsFunc(completeFlags(), func(flag string) bool { return !q.granted(e.flagEntry(flag)) })
	case e.Kind == Type || e.Kind == Flag || e.Shape != NamedClass || e.Params == AnyParams || q.env.Hierarchy == nil:
		return false
	case q.env.Declared:
		return q.coversPublic(e) && q.isPublic(e)
	case !q.hasGrantor(e):
		return false
	}
	declaring, public, ok := q.resolve(e)
	if !ok {
		return false
	}
	if declaring != e.Name {
		if e.Name = declaring; q.granted(e) {
			return true
		}
	}
	return public && q.coversPublic(e)
}

func (q *query) isPublic(e Entry) bool {
	_, public := q.env.Hierarchy.Member(e)
	return public
}

// hasGrantor reports whether a class that the metadata says anything of declares the member. Few do, and this spares
// looking for it in all the others.
func (q *query) hasGrantor(e Entry) bool {
	if e.Member == Constructor {
		return len(q.grantsOn(e.Name)) > 0
	}
	if len(q.grants) == 0 {
		return false
	}
	grantors := q.grantors.of(e.Name, func() []string {
		q.findHeirs.Do(q.indexHeirs)
		return slices.DeleteFunc(slices.Clone(q.ancestry(e.Name)), func(class string) bool {
			return q.grants[class] == nil && q.heirs[class] == nil
		})
	})
	for _, e.Name = range grantors {
		if declared, _ := q.env.Hierarchy.Member(e); declared {
			return true
		}
	}
	return false
}

// granted reports whether e, or an entry that includes it whatever the class declares, is there.
func (q *query) granted(e Entry) bool {
	if len(q.grantsOn(e.Name)) == 0 {
		return false
	}
	if q.has(e) {
		return true
	}
	var room [8]Entry
	wider := append(e.appendWider(room[:0]), e)
	if slices.ContainsFunc(wider[:len(wider)-1], q.has) {
		return true
	}
	// Serialization opens all that a Serializable class declares.
	opened := func(w Entry) bool {
		return w.Kind == Flag && (w.Member == AllDeclaredConstructors || w.Member == AllDeclaredMethods || w.Member == AllDeclaredFields)
	}
	return !e.JNI && slices.ContainsFunc(wider, opened) && len(q.grantsOf(&Entry{Kind: SerialDeny, Name: e.Name})) == 0 &&
		q.has(Entry{Kind: Serial, Shape: e.Shape, Name: e.Name}) && q.isSubtype(e.Name, "java.io.Serializable")
}

// resolve finds the class that declares a member, as the JVM would.
func (q *query) resolve(e Entry) (declaring string, public, ok bool) {
	classes := []string{e.Name}
	if e.Member != Constructor {
		classes = q.ancestry(e.Name)
	}
	for _, e.Name = range classes {
		if declared, public := q.env.Hierarchy.Member(e); declared {
			return e.Name, public, true
		}
	}
	return "", false, false
}

// coversPublic looks for a flag over the public members of the declaring class, or of one that inherits this member.
func (q *query) coversPublic(e Entry) bool {
	flag := AllPublicFields
	if e.Kind != Field {
		if flag = QueryAllPublicMethods; e.Member == Constructor {
			flag = QueryAllPublicConstructors
		}
		if e.Kind == Method {
			flag = accessFlag(flag)
		}
	}
	if q.granted(e.flagEntry(flag)) {
		return true
	}
	if e.Member == Constructor {
		return false
	}
	q.findHeirs.Do(q.indexHeirs)
	return slices.ContainsFunc(q.heirs[e.Name], func(heir string) bool {
		inherited := e
		inherited.Name = heir
		if !q.granted(inherited.flagEntry(flag)) {
			return false
		}
		declaring, _, _ := q.resolve(inherited)
		return declaring == e.Name || e.Kind == Field // getFields lists hidden fields too.
	})
}

func (q *query) indexHeirs() {
	var flagged []string
	for name, grants := range q.grants {
		if slices.ContainsFunc(grants, func(g grant) bool { return g.granted.IsFlagOnInherited() }) {
			flagged = append(flagged, name)
		}
	}
	slices.Sort(flagged)
	q.heirs = map[string][]string{}
	for _, class := range flagged {
		for _, super := range q.ancestry(class)[1:] {
			q.heirs[super] = append(q.heirs[super], class)
		}
	}
}

// IsFlagOnInherited reports whether e is a flag that takes in the public members of a class's supertypes.
func (e *Entry) IsFlagOnInherited() bool {
	return e.Kind == Flag && e.Shape == NamedClass &&
		(e.Member == AllPublicMethods || e.Member == AllPublicFields || e.Member == QueryAllPublicMethods || e.Member == Complete)
}
