//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

// The roles of the classes in each package, which are also their numbers.
const (
	port         = 0  // An interface that all the services implement.
	base         = 1  // Their superclass, which may extend that of another package.
	firstRecord  = 2  // Annotated classes with properties, which refer to other records.
	failure      = 6  // An exception.
	firstService = 7  // Classes that call each other and the services of other packages.
	module       = 24 // It makes the services, starts further modules, and reflects.

	classesPerPackage = module + 1
)

const (
	// libraryGroup is the groupId of lib/*.jar. With it as the program's too, their classes are the user's.
	libraryGroup   = "org.example"
	packagesPerJar = 20
	// hierarchyDepth is how many packages' base classes extend one another.
	hierarchyDepth = 4
	// neighbours is how far back most references to another package go. One in ten goes to any earlier package.
	neighbours = 40
)

var properties = []string{"name", "status", "total", "owner"}

// program is app.jar, whose main method reaches every class in lib/*.jar, and the core.jar that they all use. A package
// is the same in a program of any size, but for the modules that it starts.
type program struct{ packages int }

func programOf(classes int) program { return program{packages: max(classes/classesPerPackage, 1)} }

func packageName(pkg int) string {
	return fmt.Sprintf("org/example/part%d/unit%d", pkg/packagesPerJar, pkg%packagesPerJar)
}

func className(pkg, role int) string {
	kind := "Service"
	switch {
	case role == port:
		kind = "Port"
	case role == base:
		kind = "Base"
	case role < failure:
		kind = "Record"
	case role == failure:
		kind = "Failure"
	case role == module:
		kind = "Module"
	}
	return fmt.Sprintf("%s/%s%d", packageName(pkg), kind, pkg*classesPerPackage+role)
}

func accessor(verb, property string) string {
	return verb + strings.ToUpper(property[:1]) + property[1:]
}

func (p program) write(dir string) error {
	for first := 0; first < p.packages; first += packagesPerJar {
		artifact := fmt.Sprint("part", first/packagesPerJar)
		err := writeJar(filepath.Join(dir, "lib", artifact+"-1.0.jar"), func(j *jar) {
			j.publish(libraryGroup, artifact)
			for pkg := first; pkg < min(first+packagesPerJar, p.packages); pkg++ {
				unit{p, pkg, rand.New(rand.NewPCG(1, uint64(pkg)))}.write(j)
			}
		})
		if err != nil {
			return err
		}
	}
	return writeApp(dir, func(app *jar) {
		app.file("META-INF/MANIFEST.MF", []byte("Manifest-Version: 1.0\nMain-Class: "+dotted(appPackage)+".Main\n"))
		c := newClass(appPackage+"/Main", object)
		c.Method(publicStatic, "main", "([Ljava/lang/String;)V").Line(5).
			Ref(cf.OpInvokestatic, className(0, module), "start", "()V").
			Ldc(appPackage+".Hook").Ref(cf.OpInvokestatic, plugins, "load", loadDescriptor).Op(cf.OpPop, cf.OpReturn).End()
		app.class(c)
		app.class(task(appPackage + "/Hook"))
	})
}

// unit makes the classes of one package.
type unit struct {
	program
	pkg    int
	random *rand.Rand
}

func (u unit) name(role int) string { return className(u.pkg, role) }

// other picks this package or an earlier one, as layers of a program do.
func (u unit) other() int {
	if u.random.IntN(10) == 0 {
		return u.random.IntN(u.pkg + 1)
	}
	return u.pkg - u.random.IntN(min(u.pkg+1, neighbours))
}

func (u unit) anyRecord(pkg int) string {
	return className(pkg, firstRecord+u.random.IntN(failure-firstRecord))
}
func (u unit) anyService(pkg int) string {
	return className(pkg, firstService+u.random.IntN(module-firstService))
}

func (u unit) write(j *jar) {
	j.class(newInterface(u.name(port), "handle", handleDescriptor))
	j.class(u.base())
	for role := firstRecord; role < failure; role++ {
		j.class(u.record(role))
	}
	j.class(newClass(u.name(failure), "java/lang/RuntimeException"))
	for role := firstService; role < module; role++ {
		j.class(u.service(role))
	}
	j.class(u.module())
	j.file(packageName(u.pkg)+"/defaults.properties", fmt.Appendf(nil, "retries=3\nfallback=%s\n", dotted(u.anyService(u.pkg))))
}

const (
	handleDescriptor   = "(Ljava/lang/Object;)Ljava/lang/Object;"
	describeDescriptor = "(Ljava/lang/String;)Ljava/lang/String;"
)

func (u unit) base() class {
	super := object
	if u.pkg%hierarchyDepth > 0 {
		super = className(u.pkg-1, base)
	}
	c := newClass(u.name(base), super)
	c.Flags(cf.AccPublic|cf.AccSuper|cf.AccAbstract).Implements(u.name(port)).
		Method(cf.AccPublic, "describe", describeDescriptor).Line(12).Var(cf.OpAload, 1).Op(cf.OpAreturn).End()
	return c
}

func (u unit) record(role int) class {
	c := newClass(u.name(role), object)
	c.With(annotation(entity, "table_"+u.name(role)[len(packageName(u.pkg))+1:])).
		Field(cf.AccPrivate, "part", descriptor(u.anyRecord(u.other()))).
		Field(cf.AccPrivate, "items", "Ljava/util/List;", classtest.Signature("Ljava/util/List<"+descriptor(u.anyRecord(u.pkg))+">;"))
	for i, property := range properties {
		c.Field(cf.AccPrivate, property, stringType, annotation(column, property+"_column"))
		c.Method(cf.AccPublic, accessor("get", property), "()"+stringType).Line(20+8*i).
			Var(cf.OpAload, 0).Ref(cf.OpGetfield, c.name, property, stringType).Op(cf.OpAreturn).End()
		c.Method(cf.AccPublic, accessor("set", property), "("+stringType+")V").Line(24+8*i).
			Var(cf.OpAload, 0).Var(cf.OpAload, 1).Ref(cf.OpPutfield, c.name, property, stringType).Op(cf.OpReturn).End()
	}
	return c
}

// listenerShare says that one service in so many implements the one interface that all packages share.
const listenerShare = 6

func (u unit) service(role int) class {
	c, next, record := newClass(u.name(role), u.name(base)), className(u.other(), port), u.anyRecord(u.pkg)
	step := fmt.Sprint("step", u.pkg%neighbours, "of", role)
	c.Field(cf.AccPrivate, "next", descriptor(next))

	m := c.Method(cf.AccPublic, "handle", handleDescriptor).Line(15).Var(cf.OpAload, 1).Jump(cf.OpIfnonnull, "given")
	instantiate(m.Line(16), u.name(failure)).Op(cf.OpAthrow).Label("given").Line(18).
		Var(cf.OpAload, 0).Ref(cf.OpGetfield, c.name, "next", descriptor(next)).
		Var(cf.OpAload, 0).Var(cf.OpAload, 1).Ref(cf.OpInvokevirtual, c.name, step, handleDescriptor).
		Ref(cf.OpInvokeinterface, next, "handle", handleDescriptor).Op(cf.OpAreturn).End()

	m = c.Method(cf.AccPublic, step, handleDescriptor).Line(22)
	instantiate(m, record).Var(cf.OpAstore, 2).Line(23).Var(cf.OpAload, 2).
		Var(cf.OpAload, 1).Ref(cf.OpInvokevirtual, object, "toString", "()"+stringType).
		Ref(cf.OpInvokestatic, u.anyService(u.other()), "format", describeDescriptor).
		Ref(cf.OpInvokevirtual, record, accessor("set", properties[u.random.IntN(len(properties))]), "("+stringType+")V").
		Line(24).Var(cf.OpAload, 2).Op(cf.OpAreturn).End()

	c.Method(publicStatic, "format", describeDescriptor).Line(28).Var(cf.OpAload, 0).
		InvokeDynamic(concat(fmt.Sprintf("order %d could not be shipped to \x01", u.random.Uint32()))).Op(cf.OpAreturn).End()
	c.Method(cf.AccPublic, "describe", describeDescriptor).Line(32).
		Ldc(fmt.Sprintf("example.unit%d.timeout", u.pkg)).Ref(cf.OpInvokestatic, c.name, "format", describeDescriptor).Op(cf.OpAreturn).End()
	if role%listenerShare == 0 {
		c.Implements(listener).Method(cf.AccPublic, "on", onDescriptor).Line(36).
			Var(cf.OpAload, 0).Var(cf.OpAload, 1).Ref(cf.OpInvokevirtual, c.name, "handle", handleDescriptor).Op(cf.OpPop, cf.OpReturn).End()
	}
	return c
}

func (u unit) module() class {
	c := newClass(u.name(module), object)
	m := c.Method(publicStatic, "start", "()V")
	for role := firstService; role < module; role++ {
		instantiate(m.Line(10+role), u.name(role))
		if role%listenerShare == 0 {
			m.Op(cf.OpDup).Ref(cf.OpInvokestatic, events, "subscribe", subscribeDescriptor)
		}
		m.Op(cf.OpDup).Ldc("start").Ref(cf.OpInvokevirtual, u.name(base), "describe", describeDescriptor).
			Ref(cf.OpInvokeinterface, u.name(port), "handle", handleDescriptor).Op(cf.OpPop)
	}
	for role := firstRecord; role < failure; role++ {
		instantiate(m.Line(40+role), u.name(role)).Ref(cf.OpInvokestatic, events, "publish", onDescriptor)
	}
	m.Line(50).InvokeDynamic(runnable(c.name, "lambda$start$0")).Ref(cf.OpInvokeinterface, "java/lang/Runnable", "run", "()V")
	u.reflect(m.Line(52))
	m.Op(cf.OpReturn).End()

	m = c.Method(cf.AccPrivate|cf.AccStatic|cf.AccSynthetic, "lambda$start$0", "()V").Line(50)
	for child := 2*u.pkg + 1; child < min(2*u.pkg+3, u.packages); child++ {
		m.Ref(cf.OpInvokestatic, className(child, module), "start", "()V")
	}
	m.Op(cf.OpReturn).End()
	return c
}

// reflect adds one dynamic access, of another kind from each package to the next.
func (u unit) reflect(m *classtest.Method) {
	switch u.pkg % 5 {
	case 0:
		m.Ldc(dotted(u.anyService(u.pkg))).Ref(cf.OpInvokestatic, plugins, "load", loadDescriptor)
	case 1:
		instantiate(m, u.anyRecord(u.pkg)).Ref(cf.OpInvokestatic, mapper, "write", handleDescriptor)
	case 2:
		m.Ldc(classtest.Class(u.anyRecord(u.pkg))).Ldc("total").
			Ref(cf.OpInvokevirtual, classClass, "getDeclaredField", "(Ljava/lang/String;)Ljava/lang/reflect/Field;")
	case 3:
		readResource(m.Ldc(classtest.Class(u.name(module))).Ldc("defaults.properties"))
	default:
		forName(systemProperty(m, fmt.Sprintf("example.unit%d.driver", u.pkg)))
	}
	m.Op(cf.OpPop)
}

// resourceReader reads one resource by its name, and any page of a folder.
func resourceReader(name, resource, folder string) class {
	c := newClass(name, object)
	m := c.Method(publicStatic, "open", "()V").Line(8)
	readResource(m.Ldc(classtest.Class(name)).Ldc("/" + resource)).Op(cf.OpPop).Line(9).Ldc(classtest.Class(name))
	readResource(systemProperty(m, "page").InvokeDynamic(concat("/"+folder+"\x01.html"))).Op(cf.OpPop, cf.OpReturn).End()
	return c
}

// job makes an instance of a class by name, through a helper of its own.
func job(name, task string) class {
	c := newClass(name, object)
	c.Method(publicStatic, "run", "()V").Line(7).Ldc(dotted(task)).Ref(cf.OpInvokestatic, name, "make", loadDescriptor).Op(cf.OpPop, cf.OpReturn).End()
	addLoader(c, "make")
	return c
}

func task(name string) class {
	c := newClass(name, object)
	c.Field(cf.AccPrivate, "state", stringType)
	return c
}
