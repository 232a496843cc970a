package needs

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

// Binding is a class that a binder inspects, and what the binder does with it.
type Binding struct {
	Class    *program.Class
	Appetite Appetite
}

// Bind registers the wanted kinds of member of a class, and walks on as a data binder or an injector would: to its
// supertypes, to the types of its properties and to their subtypes. Of a library's classes, the walk enters only models.
func (l *Ledger) Bind(c *program.Class, appetite Appetite, why Why) {
	if why.Cause == "" {
		why.Cause = c.String()
	}
	w := &walk{Ledger: l, appetite: appetite, home: c.Unit, binder: why.Asker}
	w.push(c, why, c.IsAbstract())
	w.run()
}

// BindType is Bind for the classes in a generic type.
func (l *Ledger) BindType(t classfile.GenericType, appetite Appetite, why Why) {
	w := &walk{Ledger: l, appetite: appetite, binder: why.Asker}
	w.property(t, why)
	w.run()
}

// walk is breadth first, so that each class gets its shortest reason.
type walk struct {
	*Ledger
	appetite Appetite
	home     *program.Unit // Of the class that the walk starts from.
	binder   *program.Unit
	queue    []Logged[*program.Class]
}

type subtypesOf Binding

// IsData reports whether a class is a model and not machinery: it has state, and its methods do next to
// nothing but hold it. Registering all of such a class brings little else into an image.
func (l *Ledger) IsData(c *program.Class) bool {
	data, known := l.data[c]
	if !known {
		data = isData(c)
		l.data[c] = data
	}
	return data
}

func isData(c *program.Class) bool {
	if c.InJDK() || c.IsInterface() || c.IsAnonymous() || c.Is("java/lang/Throwable") || c.Is("java/lang/AutoCloseable") ||
		c.Is("java/lang/Iterable") || c.Is("java/util/Map") {
		return false
	}
	state, plain, active := false, 0, 0
	for class := range c.Chain() {
		for f := range class.AllFields() {
			state = state || !f.IsStatic() && !class.InJDK()
		}
	}
	for m := range c.AllMethods() {
		switch name := m.Name(); {
		case !m.IsOrdinary() || m.IsSynthetic() || name == "equals" || name == "hashCode" || name == "toString":
		case callsOut(m):
			active++
		default:
			plain++
		}
	}
	return state && active*3 <= plain
}

// callsOut reports whether a method calls anything but the JDK and its own class.
func callsOut(m *program.Method) bool {
	return slices.ContainsFunc(m.Uses(), func(use program.Use) bool {
		owner := m.Class.OwnerOf(use)
		return use.Op <= program.CallDirect && owner != m.Class.Name && !strings.HasPrefix(owner, "java/")
	})
}

// maxLibraryModel is the number of classes after which a walk enters no more of a library's.
const maxLibraryModel = 200

func (w *walk) enters(c *program.Class) bool {
	return c.Own() || len(w.queue) < maxLibraryModel && (w.IsData(c) && c.Unit != w.binder || c.IsEnum() && !c.InJDK() && c.Unit == w.home)
}

func (w *walk) push(c *program.Class, why Why, withSubtypes bool) {
	if admitted := why; c.Linkable && w.walked.Admit(Binding{c, w.appetite}, &admitted) {
		w.queue = append(w.queue, Logged[*program.Class]{c, admitted})
	}
	if withSubtypes && !c.IsAnnotation() && w.walked.Admit(subtypesOf{c, w.appetite}, &why) {
		for _, sub := range w.Program.OwnSubtypes(c) {
			if sub != c {
				w.push(sub, why.Then(reason.On(sub), "is a subtype of %s", c), false)
			}
		}
	}
}

// maxMachinery is the number of classes other than models that one walk goes on from. Past that it has left the data
// behind, and would go through the whole program. A class that is merely named is seldom more than a plug-in.
func (w *walk) maxMachinery(why Why) int {
	if why.Origin == OriginText {
		return 8
	}
	return 300
}

// OriginText is the origin of the entries for classes and files that text names.
const OriginText = "text"

func (w *walk) run() {
	machinery := 0
	for i := 0; i < len(w.queue); i++ {
		c, why := w.queue[i].Subject, w.queue[i].Why
		w.members(c, why)
		w.Bound = append(w.Bound, Logged[Binding]{Binding{c, w.appetite}, why})
		w.supertypes(c, why)
		if !w.IsData(c) {
			machinery++
		}
		if w.appetite.Has(Walks) && (machinery <= w.maxMachinery(why) || w.IsData(c)) {
			w.properties(c, why)
		}
	}
}

func (w *walk) members(c *program.Class, why Why) {
	w.Class(c, why)
	for _, grant := range []struct {
		appetite Appetite
		flag     string
		applies  bool
	}{
		{Constructs, AllConstructors, !c.IsInterface() && !c.IsEnum()},
		{UsesFields, AllFields, len(c.Fields) > 0},
		{UsesMethods, AllMethods, true},
		{UsesComponents | UsesMethods | UsesFields, RecordComponents, c.IsRecord()},
		{Allocates, UnsafeAllocated, !c.IsEnum() && !c.IsRecord()},
		{ListsClasses, AllClasses, !c.InJDK() && len(c.Source.Root.Under(c.Name+"$")) > 0},
		{UsesMethods, PermittedSubclasses, c.IsSealed()},
	} {
		if grant.applies && w.appetite.Has(grant.appetite) {
			w.Flag(c, grant.flag, why)
		}
	}
	if c.IsRecord() && w.appetite.Has(UsesComponents|UsesFields) {
		w.Components(c, why)
	}
	if w.appetite.Has(Serializes) {
		w.Serial(c, why)
	}
}

// Components registers a record's components and their accessors.
func (l *Ledger) Components(c *program.Class, why Why) {
	l.Flag(c, RecordComponents, why)
	for _, f := range c.Components() {
		if m := c.Method(f.Name(), "()"+f.Desc()); m != nil {
			l.Method(m, why)
		}
	}
}

func (w *walk) supertypes(c *program.Class, why Why) {
	for _, super := range c.Supertypes()[1:] {
		if super.Own() || !super.InJDK() && super.Unit == c.Unit && !super.IsInterface() {
			w.push(super, why.Then(reason.On(c), "extends %s", super), false)
		}
	}
	// The A of "extends Page<A>" is the type of an inherited property.
	for _, super := range c.Signature().Params {
		for _, argument := range super.Args {
			w.property(argument, why.Then(reason.On(c), "is a type argument of a supertype of %s", c))
		}
	}
}

func (w *walk) properties(c *program.Class, why Why) {
	for f := range c.AllFields() {
		if !f.Has(classfile.AccStatic|classfile.AccTransient|classfile.AccSynthetic) && len(f.Desc()) > 1 {
			w.Reach.Expose(f)
			w.property(f.Type(), why.Then(reason.On(c), "is in the type of the field %s", f))
		}
	}
	for m := range c.AllMethods() {
		if !carriesData(m) {
			continue
		}
		signature, why := m.Signature(), why.Then(reason.On(c), "is in the signature of %s", m)
		for _, t := range append(signature.Params, signature.Result) {
			w.property(t, why)
		}
		if c.IsInterface() {
			w.thrown(m, why)
		}
	}
}

// thrown registers the exceptions that the method of a client interface declares: the client has to make them.
func (w *walk) thrown(m *program.Method, why Why) {
	file, raw := m.Raw()
	for _, name := range file.Exceptions(raw) {
		if c := w.Program.Class(name); c != nil && c.Own() {
			w.push(c, why, false)
		}
	}
}

// carriesData reports whether a binder or injector would look at the types in a method's signature.
func carriesData(m *program.Method) bool {
	name, params := m.Name(), m.Params()
	switch {
	case m.IsSynthetic() || name == "<clinit>":
		return false
	case m.IsConstructor():
		return !m.Class.IsAnonymous() && !m.Class.IsEnum()
	case m.IsAbstract() && m.Class.IsInterface(), len(m.Annotations()) > 0:
		return true
	}
	return !m.IsStatic() && !m.Has(classfile.AccPrivate) && (len(params) == 0 || len(params) == 1 && strings.HasPrefix(name, "set"))
}

func (w *walk) property(t classfile.GenericType, why Why) {
	if t.Primitive != 0 && t.Dims > 0 && w.appetite.Has(MakesArrays) {
		w.Array(strings.Repeat("[", t.Dims)+string(t.Primitive), why)
	}
	w.Program.Mentioned(t, func(c *program.Class, dims, _ int) {
		for ; dims > 0; dims-- {
			w.Array(strings.Repeat("[", dims)+c.Descriptor(), why)
		}
		if w.enters(c) {
			w.push(c, why, true)
		} else {
			w.Companions(c, w.appetite, why)
		}
	})
}
