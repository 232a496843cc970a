package schema

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// object is a JSON object in the form that the validator takes, so that what is validated is what is printed.
type object = map[string]any

// A place is an array in a file: the file itself, or one under a key or two.
type place struct{ file, key, subkey string }

// layout distributes lowered entries over the arrays of the files.
type layout struct {
	format Format
	arrays map[place][]any
}

// layOut returns the JSON value of each file that has entries.
func layOut(entries []Entry, format Format) map[string]any {
	l := layout{format: format, arrays: map[place][]any{}}
	sameObject := func(a, b *Entry) bool { return sameSubject(a, b) && a.Condition == b.Condition && a.Module == b.Module }
	for run := range runs(entries, sameObject) {
		switch first := &run[0]; {
		case !first.onClass() && first.Kind != Serial:
			l.other(run)
		case format == Unified:
			l.unifiedClass(run)
		default:
			l.legacyClass(run)
		}
	}
	return l.documents()
}

func (l *layout) documents() map[string]any {
	documents := map[string]any{}
	for at, array := range l.arrays {
		switch {
		case at.file == PredefinedFile:
			documents[at.file] = []any{object{"type": "agent-extracted", "classes": array}}
			continue
		case at.key == "":
			documents[at.file] = array
			continue
		}
		if at.key == "resources" || at.key == "bundles" {
			sortResources(array)
		}
		top, ok := documents[at.file].(object)
		if !ok {
			top = emptyDocument(at.file)
			documents[at.file] = top
		}
		if at.subkey == "" {
			top[at.key] = array
		} else if inner, ok := top[at.key].(object); ok {
			inner[at.subkey] = array
		} else {
			top[at.key] = object{at.subkey: array}
		}
	}
	return documents
}

// sortResources orders by what is written, so that a file does not change when it is read and written again, although
// its globs come back as patterns.
func sortResources(array []any) {
	type keyed struct {
		key   [4]string
		value any
	}
	all := make([]keyed, len(array))
	for i, value := range array {
		o, _ := value.(object)
		condition, _ := o["condition"].(object)
		text := func(o object, key string) string { s, _ := o[key].(string); return s }
		all[i] = keyed{value: value, key: [...]string{
			text(o, "bundle"), text(o, "glob") + text(o, "pattern") + text(o, "name"), text(o, "module"),
			text(condition, "typeReached") + text(condition, "typeReachable"),
		}}
	}
	slices.SortStableFunc(all, func(a, b keyed) int { return slices.Compare(a.key[:], b.key[:]) })
	for i := range all {
		array[i] = all[i].value
	}
}

// emptyDocument has the keys that GraalVM demands even when there is nothing to put under them.
func emptyDocument(file string) object {
	switch file {
	case ResourceFile:
		return object{"resources": object{"includes": []any{}}, "bundles": []any{}}
	case SerializationFile, DenyFile:
		return object{"types": []any{}, "lambdaCapturingTypes": []any{}, "proxies": []any{}}
	}
	return object{}
}

// put appends an object, with the condition of e, to an array.
func (l *layout) put(at place, e *Entry, o object) {
	if e.Condition != "" {
		key := "typeReachable"
		if at.file == UnifiedFile {
			key = "typeReached"
		}
		o["condition"] = object{key: e.Condition}
	}
	l.arrays[at] = append(l.arrays[at], o)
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
	reflection, jni := splitJNI(run)
	if len(reflection) > 0 && reflection[0].Kind != Serial {
		l.put(place{file: ReflectFile}, first, addMembers(object{"name": first.Name}, reflection))
	}
	if jni != nil {
		l.put(place{file: JNIFile}, first, addMembers(object{"name": first.Name}, jni))
	}
	for i := range reflection {
		if e := &reflection[i]; e.Kind == Serial {
			o := object{"name": e.Name}
			if e.Member != "" {
				o["customTargetConstructorClass"] = e.Member
			}
			l.put(place{file: SerializationFile, key: "types"}, e, o)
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
		o := addMembers(object{"type": typeValue(first)}, reflection)
		if reflection[len(reflection)-1].Kind == Serial {
			o["serializable"] = true
		}
		l.put(at, first, o)
	}
	if jni != nil {
		l.put(at, first, addMembers(object{"type": typeValue(first), "jniAccessible": true}, jni))
	}
}

func addMembers(o object, entries []Entry) object {
	for run := range runs(entries, func(a, b *Entry) bool { return a.Kind == b.Kind }) {
		switch run[0].Kind {
		case Flag:
			for i := range run {
				o[run[i].Member] = true
			}
		case Method:
			o["methods"] = memberList(run)
		case QueriedMethod:
			o["queriedMethods"] = memberList(run)
		case Field:
			o["fields"] = memberList(run)
		default:
		}
	}
	return o
}

func memberList(members []Entry) []any {
	list := make([]any, len(members))
	for i := range members {
		if e := &members[i]; e.Kind == Field {
			list[i] = object{"name": e.Member}
		} else {
			list[i] = methodValue(e.Member, e.Params)
		}
	}
	return list
}

func methodValue(name, params string) object {
	if params == AnyParams {
		return object{"name": name}
	}
	return object{"name": name, "parameterTypes": listValue(params)}
}

func listValue(list string) []any {
	values := []any{}
	for _, name := range SplitList(list) {
		values = append(values, name)
	}
	return values
}

func typeValue(e *Entry) any {
	switch e.Shape {
	case ProxyClass:
		return object{"proxy": listValue(e.Name)}
	case LambdaClass:
		l := parseLambda(e.Name)
		o := object{"declaringClass": l.class, "interfaces": listValue(l.interfaces)}
		if l.method != "" {
			o["declaringMethod"] = methodValue(l.method, l.params)
		}
		return object{"lambda": o}
	default:
		return e.Name
	}
}

// other lays out entries of one kind, name, module and condition that are not about a class's members.
func (l *layout) other(run []Entry) {
	first := &run[0]
	switch first.Kind {
	case Proxy:
		l.put(place{file: ProxyFile}, first, object{"interfaces": listValue(first.Name)})
	case SerialProxy:
		l.put(place{file: SerializationFile, key: "proxies"}, first, object{"interfaces": listValue(first.Name)})
	case SerialLambda:
		// A lambda type in the unified file would miss the lambdas in constructors and static initializers.
		l.put(place{file: SerializationFile, key: "lambdaCapturingTypes"}, first, object{"name": first.Name})
	case SerialDeny:
		l.put(place{file: DenyFile, key: "types"}, first, object{"name": first.Name})
	case Resource, Glob, Pattern, Exclude:
		l.resource(first)
	case Bundle, BundleClass:
		l.bundle(run)
	case Predefined:
		for i := range run {
			o := object{"hash": run[i].Member}
			if first.Name != "" {
				o["nameInfo"] = first.Name
			}
			l.put(place{file: PredefinedFile}, first, o)
		}
	case Foreign:
		for i := range run {
			l.put(place{UnifiedFile, "foreign", run[i].Member}, first, foreignCall(first))
		}
	case LegacyForeign:
		for i := range run {
			l.put(place{file: ForeignFile, key: run[i].Member}, first, foreignCall(first))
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
		o := object{"glob": glob}
		if e.Module != "" {
			o["module"] = e.Module
		}
		l.put(place{file: UnifiedFile, key: "resources"}, e, o)
		return
	}
	at, regex := place{ResourceFile, "resources", "includes"}, e.Name
	if e.Kind == Exclude {
		at.subkey = "excludes"
	}
	if e.Kind == Resource {
		regex = literalRegex(e.Name)
	}
	l.put(at, e, object{"pattern": inModule(e.Module, regex)})
}

func (l *layout) bundle(run []Entry) {
	first := &run[0]
	name := inModule(first.Module, first.Name)
	if l.format == Unified {
		l.put(place{file: UnifiedFile, key: "resources"}, first, object{"bundle": name})
		return
	}
	at := place{file: ResourceFile, key: "bundles"}
	// Naming locales replaces the image's own, so asking for both takes two objects.
	if first.Member == "" {
		l.put(at, first, object{"name": name})
		run = run[1:]
	}
	if len(run) == 0 {
		return
	}
	values := make([]any, len(run))
	for i := range run {
		values[i] = run[i].Member
	}
	if first.Kind == Bundle {
		l.put(at, first, object{"name": name, "locales": values})
	} else {
		l.put(at, first, object{"name": name, "classNames": values})
	}
}

func inModule(module, name string) string {
	if module == "" {
		return name
	}
	return module + ":" + name
}

// foreignCall returns the JSON object of a foreign call, or nil if the entry holds none.
func foreignCall(e *Entry) object {
	decoder := json.NewDecoder(strings.NewReader(e.Name))
	decoder.UseNumber()
	var call object
	if err := decoder.Decode(&call); err != nil {
		return nil
	}
	return call
}
