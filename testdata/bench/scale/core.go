//go:build linux

package main

import (
	"path/filepath"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

// appPackage holds the classes of app.jar.
const appPackage = "com/shop"

// The core library. Its few methods have callers in the whole program, as those of a framework do.
const (
	entity   = "org/core/Entity"
	column   = "org/core/Column"
	listener = "org/core/Listener"
	events   = "org/core/Events"
	plugins  = "org/core/Plugins"
	mapper   = "org/core/Mapper"

	onDescriptor        = "(Ljava/lang/Object;)V"
	subscribeDescriptor = "(L" + listener + ";)V"
	loadDescriptor      = "(Ljava/lang/String;)Ljava/lang/Object;"
)

// writeApp writes app.jar, and core.jar beside it.
func writeApp(dir string, fill func(app *jar)) error {
	err := writeJar(filepath.Join(dir, "core.jar"), func(core *jar) {
		for _, name := range []string{entity, column} {
			c := newInterface(name, "value", "()"+stringType)
			c.Flags(interfaceFlags | cf.AccAnnotation).Implements("java/lang/annotation/Annotation")
			core.class(c)
		}
		core.class(newInterface(listener, "on", onDescriptor))
		core.class(eventsClass())
		core.class(addLoader(newClass(plugins, object), "load"))
		core.class(mapperClass())
	})
	if err != nil {
		return err
	}
	return writeJar(filepath.Join(dir, "app.jar"), func(app *jar) {
		app.publish(dotted(appPackage), "app")
		fill(app)
	})
}

// eventsClass keeps listeners in a list, and calls them.
func eventsClass() class {
	const list, listType = "java/util/List", "Ljava/util/List;"
	c := newClass(events, object)
	c.Field(cf.AccStatic, "listeners", listType)
	instantiate(c.Method(cf.AccStatic, "<clinit>", "()V"), "java/util/ArrayList").Ref(cf.OpPutstatic, events, "listeners", listType).Op(cf.OpReturn).End()
	c.Method(publicStatic, "subscribe", subscribeDescriptor).Ref(cf.OpGetstatic, events, "listeners", listType).
		Var(cf.OpAload, 0).Ref(cf.OpInvokeinterface, list, "add", "(Ljava/lang/Object;)Z").Op(cf.OpPop, cf.OpReturn).End()
	c.Method(publicStatic, "publish", onDescriptor).Ref(cf.OpGetstatic, events, "listeners", listType).
		Ref(cf.OpInvokeinterface, list, "getFirst", "()Ljava/lang/Object;").Type(cf.OpCheckcast, listener).
		Var(cf.OpAload, 0).Ref(cf.OpInvokeinterface, listener, "on", onDescriptor).Op(cf.OpReturn).End()
	return c
}

// mapperClass looks at the annotation, the fields and their types of whatever it is given, as a data binder does.
func mapperClass() class {
	c := newClass(mapper, object)
	c.Method(publicStatic, "write", handleDescriptor).Line(9).
		Var(cf.OpAload, 0).Ref(cf.OpInvokevirtual, object, "getClass", "()Ljava/lang/Class;").Op(cf.OpDup).
		Ldc(classtest.Class(entity)).Ref(cf.OpInvokevirtual, classClass, "isAnnotationPresent", "(Ljava/lang/Class;)Z").Op(cf.OpPop).Line(10).
		Ref(cf.OpInvokevirtual, classClass, "getDeclaredFields", "()[Ljava/lang/reflect/Field;").Op(cf.OpIconst0, cf.OpAaload, cf.OpDup).
		Ref(cf.OpInvokevirtual, "java/lang/reflect/Field", "getGenericType", "()Ljava/lang/reflect/Type;").Op(cf.OpPop).Line(11).
		Var(cf.OpAload, 0).Ref(cf.OpInvokevirtual, "java/lang/reflect/Field", "get", handleDescriptor).
		Ref(cf.OpInvokestatic, mapper, "write", handleDescriptor).Op(cf.OpAreturn).End()
	return c
}

// addLoader gives a class a static method that makes an instance of the class that its argument names.
func addLoader(c class, method string) class {
	forName(c.Method(publicStatic, method, loadDescriptor).Line(11).Var(cf.OpAload, 0)).
		Ref(cf.OpInvokevirtual, classClass, "newInstance", "()Ljava/lang/Object;").Op(cf.OpAreturn).End()
	return c
}
