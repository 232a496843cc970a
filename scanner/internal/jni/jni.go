// Package jni finds what native code calls back into. Those calls are not in any bytecode, but FindClass, GetMethodID
// and GetFieldID take string literals, and these lie in the libraries that the jars carry. A member is registered if
// its class is named there, or is given to a native method, and both its name and its descriptor are among the strings.
package jni

import (
	"fmt"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

const origin = "jni"

// Finder follows the native methods that reach finds.
type Finder struct {
	ledger    *needs.Ledger
	solver    *flow.Solver
	accounted func(*program.Method) bool
	near      map[*classpath.Root][]*library
	libraries map[*classpath.File]*library // By their first build.
	pending   []*program.Method
	classes   []*nativeClass
	byClass   map[*program.Class]*nativeClass
	once      needs.Once[any]
}

// nativeClass is a class with reached native methods, and the libraries that may implement them.
type nativeClass struct {
	first     *program.Method
	libraries []*library
}

// New makes a finder. accounted reports whether a rule says what a method's native code needs.
func New(ledger *needs.Ledger, solver *flow.Solver, accounted func(*program.Method) bool) *Finder {
	return &Finder{
		ledger: ledger, solver: solver, accounted: accounted, once: needs.Once[any]{},
		near: map[*classpath.Root][]*library{}, libraries: map[*classpath.File]*library{}, byClass: map[*program.Class]*nativeClass{},
	}
}

// Note takes in a reached method. If it is native, workers start reading the libraries that may implement it.
func (f *Finder) Note(m *program.Method) {
	if m.Has(classfile.AccNative) {
		f.librariesNear(m.Class.Unit.Root)
		f.pending = append(f.pending, m)
	}
}

// Step registers the upcalls of the native methods that were noted since the last step.
func (f *Finder) Step() {
	for _, m := range f.pending {
		f.nativeMethod(m)
	}
	f.pending = nil
}

func (f *Finder) nativeMethod(m *program.Method) {
	why := needs.Why{
		Trace: reason.Start(reason.In(m, 0), "the native method %s", m), Status: evidence.Inferred, Origin: origin,
		Condition: m.Class, Asker: m.Class.Unit, Cause: m.Class.String(),
	}
	owner := f.byClass[m.Class]
	if owner == nil {
		owner = &nativeClass{first: m, libraries: f.librariesFor(m.Class)}
		f.byClass[m.Class], f.classes = owner, append(f.classes, owner)
		for _, lib := range owner.libraries {
			f.embed(lib, why)
			f.named(lib, why.Then(reason.InFile(lib.read().file, 0), "its library names it", nil))
		}
	}
	if result := m.Result(); strings.HasPrefix(result, "[L") || strings.HasPrefix(result, "[[") {
		f.ledger.Array(result, why)
	}
	// Native code can ask any object that it is given for its class.
	f.solver.Task(m.Class.Unit, func(e *flow.Eval) {
		classes := []*program.Class{m.Class, e.Program.ClassOf(m.Result())}
		for _, desc := range m.Params() {
			classes = append(classes, e.Program.ClassOf(desc))
		}
		if m.Class.Own() {
			classes = append(classes, passedTo(e, m)...)
		}
		for _, c := range classes {
			if c != nil && (len(owner.libraries) > 0 || !f.accounted(m)) {
				f.given(c, owner, why.Then(reason.On(c), "can be given a %s", c))
			}
		}
	})
}

// passedTo are the classes of the objects that flow sees a method called with.
func passedTo(e *flow.Eval, m *program.Method) []*program.Class {
	var classes []*program.Class
	root := e.Root(m)
	for _, param := range root.Params {
		if len(param.Type) > 1 {
			for _, item := range e.Carried(e.Of(param, root)) {
				classes = append(classes, item.Class())
			}
		}
	}
	return classes
}

func (f *Finder) given(c *program.Class, owner *nativeClass, why needs.Why) {
	for _, lib := range owner.libraries {
		f.members(c, lib, why)
	}
	// Without the library, all that can be said is that it may use whatever the user's types in its signatures declare.
	if len(owner.libraries) == 0 && c.Own() {
		f.ledger.JNIClass(c, why)
		for field := range c.AllFields() {
			f.ledger.JNIField(field, why)
		}
		for m := range c.AllMethods() {
			if !m.Has(classfile.AccNative | classfile.AccSynthetic) {
				f.ledger.JNIMethod(m, why)
			}
		}
	}
}

// named registers the classes that a library's strings name.
func (f *Finder) named(lib *library, why needs.Why) {
	if !f.once.Admit(lib, &why) {
		return
	}
	p := f.ledger.Program
	var classes []*program.Class
	for _, primitive := range "ZBCSIJFD" {
		// These are so short that a linker stores them as the end of some descriptor.
		if desc := "[" + string(primitive); lib.read().Has(desc) {
			f.ledger.Add(schema.Entry{Kind: schema.Type, JNI: true, Name: classfile.TypeName(desc)}, why)
		}
	}
	for _, s := range lib.read().Strings {
		if strings.HasPrefix(s, "[") && classfile.TypeName(s) != "" && (p.ClassOf(s) != nil || !strings.HasSuffix(s, ";")) {
			f.ledger.Add(schema.Entry{Kind: schema.Type, JNI: true, Name: classfile.TypeName(s)}, why)
		}
		// FindClass takes a descriptor too.
		if name := strings.TrimSuffix(strings.TrimPrefix(s, "L"), ";"); strings.HasSuffix(s, ";") && p.Exists(name) {
			s = name
		}
		if p.Exists(s) && p.Class(s) != nil {
			classes = append(classes, p.Class(s))
		}
	}
	for _, c := range classes {
		f.ledger.JNIClass(c, why)
		f.members(c, lib, why)
		// ThrowNew looks this constructor up without any string, and AllocObject needs none.
		if m := c.Method("<init>", "(Ljava/lang/String;)V"); m != nil && c.Is("java/lang/Throwable") {
			f.ledger.JNIMethod(m, why)
		} else if c.Own() {
			f.ledger.Flag(c, needs.UnsafeAllocated, why)
		}
	}
}

// members registers the members of a class, inherited ones too, that a library has the strings for.
func (f *Finder) members(c *program.Class, lib *library, why needs.Why) {
	if !f.once.Admit([2]any{c, lib}, &why) {
		return
	}
	// What a field holds or a method returns is the next object that native code has in its hands.
	follow := func(desc string) {
		if next := f.ledger.Program.ClassOf(desc); next != nil && (!next.InJDK() || !c.InJDK()) {
			f.members(next, lib, why)
		}
	}
	f.solver.Task(why.Asker, func(e *flow.Eval) {
		read := lib.read()
		has := func(m *program.Member) bool { return read.Has(m.Name()) && read.Has(m.Desc()) }
		for _, super := range c.Supertypes() {
			for field := range super.AllFields() {
				if has(&field.Member) {
					f.ledger.JNIField(field, why)
					follow(field.Desc())
				}
			}
			// A library also has the names of the native methods that it implements, and does not call those.
			implemented := !super.InJDK() && read.exports(super)
			for m := range super.AllMethods() {
				if (m.IsOrdinary() || super == c) && (!implemented || !m.Has(classfile.AccNative)) && has(&m.Member) {
					f.method(e, m, c, why)
					follow(m.Result())
				}
			}
		}
	})
}

// method registers a method with its overrides: GetMethodID on a subclass finds the override, not the original.
func (f *Finder) method(e *flow.Eval, m *program.Method, of *program.Class, why needs.Why) {
	f.ledger.JNIMethod(m, why)
	if m.IsStatic() || !m.IsOrdinary() || of.InJDK() {
		return
	}
	e.Watch(of)
	for _, sub := range e.Reach.Instances(of) {
		if override := sub.Resolve(m.Sig); override != nil {
			f.ledger.JNIMethod(override, why)
		}
	}
}

// Report has a site for each class with native methods. It is open if their library is not on the class path.
func (f *Finder) Report(words *reason.Words) []evidence.Site {
	var report []evidence.Site
	for _, c := range f.classes {
		at := reason.In(c.first, 0)
		site := evidence.Site{Location: at.Location(), Call: c.first.String(), Kind: "jni", Status: evidence.Inferred, Own: c.first.Class.Own()}
		if len(c.libraries) == 0 && !f.accounted(c.first) {
			site.Status = evidence.Open
			site.Lost = words.Step(reason.Start(at, "its native library is not on the class path, so what that calls back is not known", nil))
			site.Fix = fmt.Sprintf("rules:\n  - site: %s\n    classes: [com.example.TheClass]\n    register: [jni, constructors, methods, fields]\n",
				rules.QuoteSite(c.first.Class.String()+".*"))
		}
		report = append(report, site)
	}
	return report
}
