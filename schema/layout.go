package schema

import (
	"cmp"
	"slices"
	"strings"
)

// layout turns lowered entries into objects, and distributes those over the files.
type layout struct {
	format    Format
	documents map[string]*document

	// One object is made at a time, in memory that serves again for the next.
	object node
	nodes  []node
	text   []byte
}

// layOut returns each file that has entries.
func layOut(entries []Entry, format Format) map[string]*document {
	l := &layout{format: format, documents: map[string]*document{}, object: objectOf("")}
	sameObject := func(a, b *Entry) bool { return a.Condition == b.Condition && a.Module == b.Module }
	for subject := range reduce(entries) {
		for run := range runs(subject, sameObject) {
			switch first := &run[0]; {
			case !first.onClass() && first.Kind != Serial:
				l.other(run)
			case format == Unified:
				l.unifiedClass(run)
			default:
				l.legacyClass(run)
			}
		}
	}
	return l.documents
}

// add gives the present object more members.
func (l *layout) add(members ...node) { l.object.children = append(l.object.children, members...) }

// put ends the present object with the members and the condition of e, and appends it to an array.
func (l *layout) put(at place, e *Entry, members ...node) {
	l.add(members...)
	if e.Condition != "" {
		key := "typeReachable"
		if at.file == UnifiedFile {
			key = "typeReached"
		}
		l.object.set(objectOf("condition", append(l.room(1), stringOf(key, e.Condition))...))
	}
	if l.documents[at.file] == nil {
		l.documents[at.file] = &document{name: at.file, arrays: map[place]*array{}}
	}
	l.text = appendValue(l.text[:0], &l.object, at.depth())
	l.documents[at.file].add(at, &l.object, l.text)
	l.object.children, l.nodes = l.object.children[:0], l.nodes[:0]
}

// room returns an empty slice for n values within the present object.
func (l *layout) room(n int) []node {
	start := len(l.nodes)
	l.nodes = slices.Grow(l.nodes, n)[:start+n]
	return l.nodes[start:start:len(l.nodes)]
}

// splitJNI splits the entries of one class and condition into those for reflection or serialization, and for JNI.
func splitJNI(run []Entry) (reflection, jni []Entry) {
	if i := slices.IndexFunc(run, func(e Entry) bool { return e.JNI }); i >= 0 {
		return run[:i], run[i:]
	}
	return run, nil
}

func (l *layout) legacyClass(run []Entry) {
	first := &run[0]
	name := stringOf("name", first.Name)
	reflection, jni := splitJNI(run)
	if len(reflection) > 0 && reflection[0].Kind != Serial {
		l.addMembers(reflection)
		l.put(place{file: ReflectFile}, first, name)
	}
	if jni != nil {
		l.addMembers(jni)
		l.put(place{file: JNIFile}, first, name)
	}
	for i := range reflection {
		if e := &reflection[i]; e.Kind == Serial {
			l.addUnlessEmpty("customTargetConstructorClass", e.Member)
			l.put(place{file: SerializationFile, key: "types"}, e, name)
		}
	}
}

// unifiedClass gives JNI an object of its own, because jniAccessible opens every member listed beside it.
func (l *layout) unifiedClass(run []Entry) {
	first, at := &run[0], place{file: UnifiedFile, key: "reflection"}
	reflection, jni := splitJNI(run)
	if jni != nil {
		reflection = slices.DeleteFunc(slices.Clone(reflection), func(e Entry) bool {
			e.JNI = true
			_, found := slices.BinarySearchFunc(jni, e, Compare)
			return found || e.Kind == Type
		})
	}
	if len(reflection) > 0 {
		l.addMembers(reflection)
		if reflection[len(reflection)-1].Kind == Serial {
			l.add(trueOf("serializable"))
		}
		l.put(at, first, l.typeOf(first))
	}
	if jni != nil {
		l.addMembers(jni)
		l.put(at, first, l.typeOf(first), trueOf("jniAccessible"))
	}
}

func (l *layout) addUnlessEmpty(key, text string) {
	if text != "" {
		l.add(stringOf(key, text))
	}
}

func (l *layout) addMembers(entries []Entry) {
	for run := range runs(entries, func(a, b *Entry) bool { return a.Kind == b.Kind }) {
		switch run[0].Kind {
		case Flag:
			for i := range run {
				l.add(trueOf(run[i].Member))
			}
		case Method:
			l.add(l.memberList("methods", run))
		case QueriedMethod:
			l.add(l.memberList("queriedMethods", run))
		case Field:
			l.add(l.memberList("fields", run))
		default:
		}
	}
}

func (l *layout) memberList(key string, members []Entry) node {
	list := l.room(len(members))
	for i := range members {
		e := &members[i]
		if e.Kind == Field {
			list = append(list, objectOf("", append(l.room(1), stringOf("name", e.Member))...))
		} else {
			list = append(list, l.method("", e.Member, e.Params))
		}
	}
	return arrayOf(key, list...)
}

func (l *layout) method(key, name, params string) node {
	members := append(l.room(2), stringOf("name", name))
	if params != AnyParams {
		members = append(members, l.typeList("parameterTypes", params))
	}
	return objectOf(key, members...)
}

func (l *layout) typeList(key, list string) node {
	if list == "" {
		return arrayOf(key)
	}
	names := l.room(1 + strings.Count(list, ","))
	for name := range strings.SplitSeq(list, ",") {
		names = append(names, stringOf("", name))
	}
	return arrayOf(key, names...)
}

func (l *layout) typeOf(e *Entry) node {
	switch e.Shape {
	case ProxyClass:
		return objectOf("type", l.typeList("proxy", e.Name))
	case LambdaClass:
		of := parseLambda(e.Name)
		o := objectOf("lambda", stringOf("declaringClass", of.class), l.typeList("interfaces", of.interfaces))
		if of.method != "" {
			o.set(l.method("declaringMethod", of.method, of.params))
		}
		return objectOf("type", o)
	default:
		return stringOf("type", e.Name)
	}
}

// other lays out entries of one kind, name, module and condition that are not about a class's members.
func (l *layout) other(run []Entry) {
	first := &run[0]
	switch first.Kind {
	case Proxy:
		l.put(place{file: ProxyFile}, first, l.typeList("interfaces", first.Name))
	case SerialProxy:
		l.put(place{file: SerializationFile, key: "proxies"}, first, l.typeList("interfaces", first.Name))
	case SerialLambda:
		// A lambda type in the unified file would miss the lambdas in constructors and static initializers.
		l.put(place{file: SerializationFile, key: "lambdaCapturingTypes"}, first, stringOf("name", first.Name))
	case SerialDeny:
		l.put(place{file: DenyFile, key: "types"}, first, stringOf("name", first.Name))
	case Resource, Glob, Pattern, Exclude:
		l.resource(first)
	case Bundle, BundleClass:
		l.bundle(run)
	case Predefined:
		for i := range run {
			l.addUnlessEmpty("nameInfo", first.Name)
			l.put(place{file: PredefinedFile}, first, stringOf("hash", run[i].Member))
		}
	case Foreign:
		for i := range run {
			l.put(place{UnifiedFile, "foreign", run[i].Member}, first, foreignCall(first).children...)
		}
	case LegacyForeign:
		for i := range run {
			l.put(place{file: ForeignFile, key: run[i].Member}, first, foreignCall(first).children...)
		}
	default:
	}
}

func (l *layout) resource(e *Entry) {
	if l.format == Unified {
		glob := e.Name
		if e.Kind == Resource {
			glob = cmp.Or(escapeGlob(e.Name), "/")
		}
		l.addUnlessEmpty("module", e.Module)
		l.put(place{file: UnifiedFile, key: "resources"}, e, stringOf("glob", glob))
		return
	}
	at, regex := place{ResourceFile, "resources", "includes"}, e.Name
	if e.Kind == Exclude {
		at.subkey = "excludes"
	}
	if e.Kind == Resource {
		regex = literalRegex(e.Name)
	}
	l.put(at, e, stringOf("pattern", inModule(e.Module, regex)))
}

func (l *layout) bundle(run []Entry) {
	first := &run[0]
	name := inModule(first.Module, first.Name)
	if l.format == Unified {
		l.put(place{file: UnifiedFile, key: "resources"}, first, stringOf("bundle", name))
		return
	}
	at := place{file: ResourceFile, key: "bundles"}
	// Naming locales replaces the image's own, so asking for both takes two objects.
	if first.Member == "" {
		l.put(at, first, stringOf("name", name))
		run = run[1:]
	}
	if len(run) == 0 {
		return
	}
	list := arrayOf("locales")
	if first.Kind == BundleClass {
		list.key = "classNames"
	}
	for i := range run {
		list.children = append(list.children, stringOf("", run[i].Member))
	}
	l.put(at, first, stringOf("name", name), list)
}

func inModule(module, name string) string {
	if module == "" {
		return name
	}
	return module + ":" + name
}

// foreignCall returns the JSON value that a foreign entry holds, or null if it holds none.
func foreignCall(e *Entry) node {
	call, problem := parseJSON(e.Name)
	if problem != nil {
		return node{}
	}
	return call
}
