package hosted

import (
	"maps"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/internal/text"
	"reachgen/schema"
)

// Registrations are the entries that a Feature registers with values that flow can follow, sorted. Conditions in its
// code are not followed, so a loop that registers some of a class's methods counts for all of them.
//
// The Feature gets a call graph of its own: what it calls is not in the image.
func Registrations(p *program.Program, calls *flow.Calls, feature *program.Class) []schema.Entry {
	if !slices.ContainsFunc(AbsentSupertypes(p, feature), func(name string) bool { return !InBuilder(name) }) {
		for _, super := range feature.Supertypes() {
			super.Linkable = true // The builder supplies all that is absent.
		}
	}
	graph := reach.New(p, nil)
	graph.Instantiate(feature)
	for _, super := range feature.Supertypes() {
		for m := range super.AllMethods() {
			if m.HasCode() && (m.IsConstructor() || m.IsPublic() && !m.IsStatic() && feature.Resolve(m.Sig) == m) {
				graph.Call(m)
			}
		}
	}
	graph.Run()

	solver := flow.New(p, graph, text.New(p), calls)
	found := map[schema.Entry]bool{}
	for _, m := range graph.Methods {
		if !callsAPI(p, m) {
			continue
		}
		root := solver.Root(m)
		for _, call := range root.Calls {
			owner, isAPI := strings.CutPrefix(p.Text(call.Ref.Owner), apiPackage)
			switch {
			case !isAPI:
			case call.Text == "findClassByName":
				// It is ClassLoader.loadClass by another name, and flow knows that one.
				call.Text = "loadClass"
				call.Ref = program.Ref{Owner: p.Sym("java/lang/ClassLoader"), Name: p.Sym(call.Text), Desc: call.Ref.Desc}
			case call.Static && len(call.Args) > 0:
				solver.Task(m.Class.Unit, func(e *flow.Eval) {
					for _, frame := range e.Contexts(root, call.Args...) {
						registration{e, call, frame, found}.record(owner)
					}
				})
			}
		}
	}
	solver.Solve()
	return slices.SortedFunc(maps.Keys(found), schema.Compare)
}

// registration is one call of the builder's API, from one chain of callers.
type registration struct {
	*flow.Eval
	call  *summary.Node
	frame *flow.Frame
	found map[schema.Entry]bool
}

// known is the values of an argument, or its elements, that do not rest on a guess.
func (r registration) known(argument int) flow.Set {
	if argument >= len(r.call.Args) {
		return nil
	}
	return r.Elements(r.Of(r.call.Args[argument], r.frame)).Where(func(item flow.Item) bool { return item.Gap == nil })
}

func (r registration) texts(argument int) []string {
	var texts []string
	for _, item := range r.known(argument).Where(flow.Item.IsExact) {
		texts = append(texts, item.Text)
	}
	return texts
}

// onClasses records an entry for each class in the first argument.
func (r registration) onClasses(entry schema.Entry) {
	for _, item := range r.known(0) {
		if item.Kind == flow.Type {
			entry.Name = classfile.TypeName(item.Descriptor())
			r.found[entry] = true
		}
	}
}

// elements records the classes and members in the last argument.
func (r registration) elements(methods schema.Kind, jni bool) {
	for _, item := range r.known(len(r.call.Args) - 1) {
		var entry schema.Entry
		switch {
		case item.Kind == flow.Type:
			entry = schema.Entry{Kind: schema.Type, Name: classfile.TypeName(item.Descriptor())}
		case item.Method() != nil:
			entry = needs.MethodEntry(item.Method())
			entry.Kind = methods
		case item.Field() != nil:
			entry = schema.Entry{Kind: schema.Field, Name: item.Field().Class.String(), Member: item.Field().Name(), Write: jni}
		default:
			continue
		}
		entry.JNI = jni
		r.found[entry] = true
	}
}

func (r registration) proxies(kind schema.Kind) {
	for _, item := range r.Tuples(r.Of(r.call.Args[0], r.frame)) {
		if item.Kind == flow.Tuple && item.Gap == nil {
			r.found[schema.Entry{Kind: kind, Name: needs.ParamNames(flow.SplitTuple(item.Text))}] = true
		}
	}
}

// bulkFlags are the keys that the registerAll methods amount to. Those for executables allow only queries.
var bulkFlags = map[string]string{
	"registerAllMethods": schema.QueryAllPublicMethods, "registerAllDeclaredMethods": schema.QueryAllDeclaredMethods,
	"registerAllConstructors": schema.QueryAllPublicConstructors, "registerAllDeclaredConstructors": schema.QueryAllDeclaredConstructors,
	"registerAllFields": schema.AllPublicFields, "registerAllDeclaredFields": schema.AllDeclaredFields,
	"registerAllClasses": schema.AllPublicClasses, "registerAllDeclaredClasses": schema.AllDeclaredClasses,
	"registerAllRecordComponents": schema.AllRecordComponents, "registerAllPermittedSubclasses": schema.AllPermittedSubclasses,
	"registerAllNestMembers": schema.AllNestMembers, "registerAllSigners": schema.AllSigners,
}

func (r registration) record(owner string) {
	switch owner + "." + r.call.Text {
	case "RuntimeReflection.register":
		r.elements(schema.Method, false)
	case "RuntimeReflection.registerAsQueried":
		r.elements(schema.QueriedMethod, false)
	case "RuntimeJNIAccess.register":
		r.elements(schema.Method, true)
	case "RuntimeReflection.registerForReflectiveInstantiation":
		r.onClasses(schema.Entry{Kind: schema.Method, Member: schema.Constructor})
	case "RuntimeReflection.registerClassLookup":
		for _, name := range r.texts(0) {
			r.found[schema.Entry{Kind: schema.Type, Name: schema.TypeName(name)}] = true
		}
	case "RuntimeReflection.registerFieldLookup":
		for _, name := range r.texts(1) {
			r.onClasses(schema.Entry{Kind: schema.Field, Member: name})
		}
	case "RuntimeResourceAccess.addResource":
		for _, name := range r.texts(1) {
			r.found[schema.Entry{Kind: schema.Resource, Name: strings.TrimPrefix(name, "/")}] = true
		}
	case "RuntimeResourceAccess.addResourceBundle":
		for _, name := range r.texts(1) {
			r.found[schema.Entry{Kind: schema.Bundle, Name: name}] = true
		}
	case "RuntimeProxyCreation.register":
		r.proxies(schema.Proxy)
	case "RuntimeSerialization.registerProxyClass":
		r.proxies(schema.SerialProxy)
	case "RuntimeSerialization.register", "RuntimeSerialization.registerWithTargetConstructorClass":
		r.onClasses(schema.Entry{Kind: schema.Serial})
	case "RuntimeSerialization.registerLambdaCapturingClass":
		r.onClasses(schema.Entry{Kind: schema.SerialLambda})
	case "RuntimeSerialization.registerIncludingAssociatedClasses":
		for _, item := range r.known(0).Where(flow.Item.IsClass) {
			r.associated(item.Descriptor())
		}
	default:
		if flag := bulkFlags[r.call.Text]; flag != "" && owner == "RuntimeReflection" {
			r.onClasses(schema.Entry{Kind: schema.Flag, Member: flag})
		}
	}
}

// associated records a serializable type with its superclasses and the types of its fields.
func (r registration) associated(desc string) {
	entry, c := schema.Entry{Kind: schema.Serial, Name: classfile.TypeName(desc)}, r.Program.ClassOf(desc)
	switch {
	case r.found[entry]:
	case strings.HasPrefix(desc, "["):
		r.found[entry] = true
		r.associated(desc[1:])
	case c != nil && !c.IsInterface() && needs.IsSerializable(c):
		r.found[entry] = true
		if c.Super != nil {
			r.associated(c.Super.Descriptor())
		}
		for _, f := range needs.SerialFields(c) {
			r.associated(f.Desc())
		}
	}
}
