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
	for _, to := range l.appendLinks(nil, link{}, t) {
		w.enter(to, why)
	}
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

func (w *walk) work(c *program.Class, t task) classWork { return classWork{c.ID, w.appetite, t} }

func (w *walk) push(c *program.Class, why Why, withSubtypes bool) {
	if admitted := why; c.Linkable && w.walked.Admit(w.work(c, binding), &admitted) {
		w.queue = append(w.queue, Logged[*program.Class]{c, admitted})
	}
	if withSubtypes && !c.IsAnnotation() && w.walked.Admit(w.work(c, bindingSubtypes), &why) {
		for _, sub := range w.Program.OwnSubtypes(c) {
			if sub != c && w.walked.IsNew(w.work(sub, binding), why) {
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
		w.follow(c, w.supertypesOf(c), why)
		if !w.IsData(c) {
			machinery++
		}
		if w.appetite.Has(Walks) && (machinery <= w.maxMachinery(why) || w.IsData(c)) {
			w.follow(c, w.propertiesOf(c), why)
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
		{ListsClasses, AllClasses, w.appetite.Has(ListsClasses) && !c.InJDK() && len(c.Source.Root.Under(c.Name+"$")) > 0},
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

// follow goes on from a class along its links. Most lead to what is done, and then cost no step in a reason.
func (w *walk) follow(from *program.Class, links []link, why Why) {
	for _, to := range links {
		if to.dims > 0 || w.isNew(to, why) {
			w.enter(to, why.Then(reason.On(from), to.format, to.subject))
		}
	}
}

func (w *walk) isNew(to link, why Why) bool {
	isNew := func(t task) bool { return w.walked.IsNew(w.work(to.class, t), why) }
	if !to.exact && !w.enters(to.class) {
		return isNew(findingCompanions)
	}
	return isNew(binding) || !to.exact && isNew(bindingSubtypes)
}

func (w *walk) enter(to link, why Why) {
	if to.class == nil {
		if w.appetite.Has(MakesArrays) {
			w.Array(strings.Repeat("[", to.dims)+string(to.primitive), why)
		}
		return
	}
	for dims := to.dims; dims > 0; dims-- {
		w.Array(strings.Repeat("[", dims)+to.class.Descriptor(), why)
	}
	if to.exact || w.enters(to.class) {
		w.push(to.class, why, !to.exact)
	} else {
		w.Companions(to.class, w.appetite, why)
	}
}
