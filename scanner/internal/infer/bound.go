package infer

import (
	"path"
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

// followLedger goes on from the classes that were bound or constructed since the last step.
func (x *Inference) followLedger() {
	for ; x.read.bound < len(x.ledger.Bound); x.read.bound++ {
		logged := x.ledger.Bound[x.read.bound]
		x.bound(logged.Subject.Class, logged.Subject.Appetite, logged.Why)
	}
	for ; x.read.constructed < len(x.ledger.Constructed); x.read.constructed++ {
		logged := x.ledger.Constructed[x.read.constructed]
		x.choose(logged.Subject, logged.Why)
		x.chooseParts(logged.Subject, logged.Why)
	}
	for ; x.read.listed < len(x.finder.Listed); x.read.listed++ {
		logged := x.finder.Listed[x.read.listed]
		x.chooseListed(logged.Subject.Class, logged.Subject.Appetite, logged.Why)
	}
}

// belongings are what goes with one of the user's classes each time that it is bound.
type belongings struct {
	// files are named after it: Orders.xml or Orders.hbm.xml beside Orders.class, and those in a folder Orders.
	files  []*classpath.File
	values []*program.Class // The JDK's types among its properties.
	open   []*program.Field // Those in which any object fits.
}

func (x *Inference) belongingsOf(c *program.Class) *belongings {
	b := x.belongings[c]
	if b != nil {
		return b
	}
	b = &belongings{}
	x.belongings[c] = b
	for _, separator := range []string{".", "/"} {
		files := c.Unit.Root.Under(c.Name + separator)
		for i := range files {
			if ext := path.Ext(files[i].Name); ext != ".class" && ext != ".java" && ext != ".tasty" {
				b.files = append(b.files, &files[i])
			}
		}
	}
	addValue := func(desc string) {
		if value := x.program.PlatformClassOf(flow.Boxed(desc)); value != nil && !slices.Contains(b.values, value) && isValue(value) {
			b.values = append(b.values, value)
		}
	}
	for f := range c.AllFields() {
		if addValue(f.Desc()); !f.Has(classfile.AccStatic|classfile.AccTransient|classfile.AccSynthetic) && x.isOpenType(f.Desc()) {
			b.open = append(b.open, f)
		}
	}
	for m := range c.AllMethods() {
		if result := m.Result(); result != "V" && !m.IsSynthetic() {
			addValue(result)
		}
	}
	return b
}

type openField struct {
	*program.Field
	appetite needs.Appetite
}

// bound adds what the binding walk cannot know: proxies, inherited members, and what is stored where any object fits.
func (x *Inference) bound(c *program.Class, appetite needs.Appetite, why needs.Why) {
	x.choose(c, why)
	if c.IsInterface() && appetite.Has(needs.MakesProxies) && (!x.isImplemented(c) || len(c.Annotated()) > 0) {
		x.proxy(c, why)
	}
	if !c.Own() {
		return
	}
	b := x.belongingsOf(c)
	for _, file := range b.files {
		x.fileNamedAfter(c, file, why)
	}
	if !appetite.Has(needs.UsesFields | needs.UsesMethods) {
		return
	}
	for _, value := range b.values {
		if x.valued.IsNew(value, why) {
			why := why.Then(reason.On(c), "has a property of one of the JDK's types", nil)
			why.Cause = ""
			x.value(value, why)
		}
	}
	for _, f := range b.open {
		if why := why; x.once.Admit(openField{f, appetite}, &why) {
			x.bindStored(f, appetite, why)
		}
	}
}

func (x *Inference) bindStored(f *program.Field, appetite needs.Appetite, why needs.Why) {
	x.solver.Task(f.Class.Unit, func(e *flow.Eval) {
		why := why.Then(reason.On(f.Class), "is stored in its field %s", f)
		why.Cause = ""
		for _, item := range e.Carried(e.FieldValues(f, nil)) {
			if item.Kind != flow.Unknown && item.Class().Own() {
				x.give(item.Class(), item.Kind, appetite, why)
			}
		}
	})
}

type namesake struct {
	class *program.Class
	file  *classpath.File
}

// fileNamedAfter offers a file that goes with a class which a library inspects.
func (x *Inference) fileNamedAfter(c *program.Class, file *classpath.File, why needs.Why) {
	if !x.once.Admit(namesake{c, file}, &why) {
		return
	}
	x.offer(func() needs.Appetite { return x.libraries() & (needs.ReadsResources | needs.ReadsBundles) }, func(appetite needs.Appetite) {
		why := why.Then(reason.InFile(file, 0), "this file is named after %s", c)
		x.fedAll |= appetite
		x.ledger.Resource(file, why)
		if appetite.Has(needs.ReadsBundles) {
			x.ledger.Bundle(c.String(), why)
		}
	})
}
