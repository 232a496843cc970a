package infer

import (
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/sites"
)

const originAnnotation = "annotation"

// filesAhead is how many classes in advance a worker is asked to read one again.
const filesAhead = 8

// memberKinds is the part of an appetite that makes annotations matter.
const memberKinds = needs.Constructs | needs.UsesFields | needs.UsesMethods | needs.MakesProxies

type annotations struct {
	// seekers are, for each annotation type, the units whose reached code has its class literal.
	seekers map[*program.Class][]*program.Unit
	// waiting are the reached library classes, by the name of an annotation in them that nothing is known to look for.
	waiting map[string][]*program.Class
	sought  []*program.Class
	metas   map[*program.Class][]*program.Class
}

func (x *Inference) seek(annotation *program.Class, by *program.Unit) {
	if !slices.Contains(x.seekers[annotation], by) && !x.inert[annotation.Name] && !annotation.InJDK() {
		x.seekers[annotation] = append(x.seekers[annotation], by)
		x.sought = append(x.sought, annotation)
	}
}

// withMetas is an annotation type and, transitively, the annotations on it.
func (x *Inference) withMetas(annotation *program.Class) []*program.Class {
	if x.metas == nil {
		x.metas = map[*program.Class][]*program.Class{}
	}
	if x.metas[annotation] == nil {
		all := []*program.Class{annotation}
		for i := 0; i < len(all); i++ {
			for _, a := range all[i].Annotations() {
				if meta := x.program.Class(a.Type); meta != nil && a.Visible && !meta.InJDK() && !x.inert[a.Type] && !slices.Contains(all, meta) {
					all = append(all, meta)
				}
			}
		}
		x.metas[annotation] = all
	}
	return x.metas[annotation]
}

// readers are the units that look for an annotation, or for one that it carries.
func (x *Inference) readers(annotation *program.Class) (units []*program.Unit, appetite needs.Appetite) {
	for _, meta := range x.withMetas(annotation) {
		for _, unit := range x.seekers[meta] {
			if x.far[unit.ID].Has(memberKinds) {
				units, appetite = append(units, unit), appetite|x.far[unit.ID]&handedKinds&^needs.Walks|x.near[unit.ID]&needs.Walks
			}
		}
	}
	return units, appetite
}

// annotatedOwnClass offers the bearers in one of the user's classes to the code that looks for their annotations.
func (x *Inference) annotatedOwnClass(c *program.Class) {
	var types []*program.Class
	for name := range c.AnnotationTypes() {
		if annotation := x.program.Class(name); annotation != nil && !annotation.InJDK() && !x.inert[name] {
			types = append(types, annotation)
		}
	}
	if len(types) == 0 {
		return
	}
	x.annotationText(c)
	for _, annotation := range types {
		if x.once.Admit(annotation, &needs.Why{}) {
			x.offerBearers(annotation, c.Unit)
		}
	}
}

func (x *Inference) offerBearers(annotation *program.Class, own *program.Unit) {
	for _, meta := range x.withMetas(annotation) {
		x.solver.Text.Add(own, meta.SimpleName())
	}
	x.offer(func() needs.Appetite { _, appetite := x.readers(annotation); return appetite }, func(appetite needs.Appetite) {
		units, _ := x.readers(annotation)
		byLibrary, fed := slices.ContainsFunc(units, func(u *program.Unit) bool { return !u.Own }), false
		for _, b := range x.program.OwnBearers(annotation.Name) {
			if !b.Annotation.Visible || b.Class.IsAnnotation() {
				continue
			}
			why := because(originAnnotation, reason.Start(bearerPlace(b), "bears the annotation %s", annotation), units[0])
			why.Trace, why.Cause = why.Trace.Then(reason.Place{}, "which %s looks for", units[0].Root.Name), b.Class.String()
			why.Condition = nil // The bearer may be found by its annotation alone, before any code mentions it.
			if byLibrary || b.Subject() == any(b.Class) {
				x.ledger.Bind(b.Class, forBearer(b, annotation, appetite), why)
			}
			x.bearer(b, appetite, why)
			fed = true
		}
		for i := 0; fed && i < len(units); i++ {
			x.feed(units[i], appetite)
		}
	})
}

// forBearer is what a library does with a class for one annotation in it. A bare marker on the class, such as one that
// says it is thread-safe, is no sign that anything looks at its properties.
func forBearer(b program.Bearer, annotation *program.Class, appetite needs.Appetite) needs.Appetite {
	if b.Subject() == any(b.Class) && len(annotation.Methods) == 0 {
		return appetite &^ needs.Walks
	}
	return appetite
}

func bearerPlace(b program.Bearer) reason.Place {
	if b.Method != nil {
		return reason.In(b.Method, b.Method.Line())
	}
	return reason.On(b.Class)
}

// bearer registers an annotated member, the annotation, and the classes that the annotation's elements name.
func (x *Inference) bearer(b program.Bearer, appetite needs.Appetite, why needs.Why) {
	var descs []string
	switch {
	case b.Field != nil:
		x.ledger.Field(b.Field, why)
		descs = []string{b.Field.Desc()}
	case b.Method != nil:
		x.ledger.Method(b.Method, why)
		descs = b.Method.Params()
	}
	for _, desc := range descs {
		if strings.HasPrefix(desc, "[") && appetite.Has(needs.MakesArrays) {
			x.ledger.Array(desc, why)
		}
	}
	x.elementClasses(b.Annotation, appetite, why)
	for _, annotation := range x.withMetas(x.program.Class(b.Annotation.Type)) {
		why := why
		if why.Cause = annotation.String(); !x.once.Admit([2]any{annotation, appetite}, &why) {
			continue
		}
		if appetite.Has(needs.UsesMethods) {
			x.ledger.Flag(annotation, needs.AllMethods, why)
		}
		x.annotationTypes = append(x.annotationTypes, needs.Logged[*program.Class]{Subject: annotation, Why: why})
		for _, meta := range annotation.Annotations() {
			x.elementClasses(&meta, appetite, why)
		}
	}
}

func (x *Inference) elementClasses(a *classfile.Annotation, appetite needs.Appetite, why needs.Why) {
	for _, element := range x.program.Elements(a) {
		for _, leaf := range program.Leaves(element.Value) {
			if leaf.Tag != 'c' {
				continue
			}
			// An abstract class or an interface of the library's is a placeholder for "none".
			if c := x.program.ClassOf(leaf.Text); c != nil && !c.InJDK() && (c.Own() || !c.IsAbstract()) {
				why := why.Then(reason.Place{}, "its element %s names the class", element.Name)
				why.Cause = ""
				x.give(c, flow.Type, appetite, why)
			}
		}
	}
}

// annotatedLibraryClasses registers, in the library classes that are in use, the members with an annotation that
// reached code looks for.
func (x *Inference) annotatedLibraryClasses() {
	for _, annotation := range x.sought {
		if len(x.waiting[annotation.Name]) == 0 {
			continue
		}
		units, appetite := x.readers(annotation)
		if appetite == 0 {
			continue
		}
		classes := x.waiting[annotation.Name]
		for i, c := range classes {
			if i+filesAhead < len(classes) {
				classes[i+filesAhead].Prepare()
			}
			why := because(originAnnotation, reason.OfInstances(c, "bears the annotation %s", annotation), units[0])
			// A class that is made by reflection is inspected first, when a condition on it would not hold yet.
			if slices.ContainsFunc(c.Constructors(), x.ledger.Reach.Entered) {
				why.Condition = nil
			}
			for _, b := range c.Annotated() {
				// What is asked of a parameter or of the class is no reason to call anything.
				if b.Annotation.Type == annotation.Name && b.Annotation.Visible && b.Subject() != any(c) && !b.OnParameter {
					x.bearer(b, appetite, why)
				}
			}
		}
		delete(x.waiting, annotation.Name)
	}
}

// madeAnnotations offers the elements of the annotation types that a class implements. Code that is given such an
// annotation lists them to compare it with others, and takes it for a bare marker if the list is empty.
func (x *Inference) madeAnnotations(c *program.Class) {
	for _, annotation := range c.Interfaces {
		if !annotation.IsAnnotation() || len(annotation.Methods) == 0 {
			continue
		}
		x.offer(func() needs.Appetite { return x.everywhere & needs.UsesMethods }, func(needs.Appetite) {
			trace := reason.OfInstances(c, "implements the annotation %s", annotation)
			x.ledger.Flag(annotation, needs.AllMethods, because(originAnnotation, trace, c.Unit))
		})
	}
}

// makesAnnotations reports whether a proxy site serves to make annotations, as those of code that merges or wraps them
// do: its method, or a caller a few steps up, returns one.
func (x *Inference) makesAnnotations(s *sites.Site) bool {
	const maxSteps, maxCallers = 3, 4
	methods := []*program.Method{s.Frame.Method}
	for range maxSteps {
		var callers []*program.Method
		for _, m := range methods {
			if m.Result() == "Ljava/lang/annotation/Annotation;" || m.Class.Is("java/lang/annotation/Annotation") {
				return true
			}
			callers = append(callers, x.ledger.Reach.Callers(m)...)
		}
		if methods = callers; len(callers) > maxCallers {
			break
		}
	}
	return false
}
