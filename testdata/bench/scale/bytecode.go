//go:build linux

package main

import (
	"path"
	"strings"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

const (
	object     = "java/lang/Object"
	classClass = "java/lang/Class"
	stringType = "Ljava/lang/String;"

	publicStatic   = cf.AccPublic | cf.AccStatic
	interfaceFlags = cf.AccPublic | cf.AccInterface | cf.AccAbstract
	java17         = 61
)

func dotted(name string) string     { return strings.ReplaceAll(name, "/", ".") }
func descriptor(name string) string { return "L" + name + ";" }

func newType(name string) class {
	return class{classtest.New(name).Version(java17, 0).With(classtest.SourceFile(path.Base(name) + ".java")), name}
}

// newClass starts a class that has a constructor without parameters.
func newClass(name, super string) class {
	c := newType(name)
	c.Super(super).Method(cf.AccPublic, "<init>", "()V").Line(3).
		Var(cf.OpAload, 0).Ref(cf.OpInvokespecial, super, "<init>", "()V").Op(cf.OpReturn).End()
	return c
}

func newInterface(name, method, descriptor string) class {
	c := newType(name)
	c.Flags(interfaceFlags).Declare(cf.AccPublic|cf.AccAbstract, method, descriptor)
	return c
}

func annotation(name, value string) classtest.Attribute {
	return classtest.Annotations(cf.Annotation{Type: name, Visible: true, Elements: []cf.Element{{Name: "value", Value: cf.Value{Tag: 's', Text: value}}}})
}

func instantiate(m *classtest.Method, name string) *classtest.Method {
	return m.Type(cf.OpNew, name).Op(cf.OpDup).Ref(cf.OpInvokespecial, name, "<init>", "()V")
}

func forName(m *classtest.Method) *classtest.Method {
	return m.Ref(cf.OpInvokestatic, classClass, "forName", "(Ljava/lang/String;)Ljava/lang/Class;")
}

func readResource(m *classtest.Method) *classtest.Method {
	return m.Ref(cf.OpInvokevirtual, classClass, "getResourceAsStream", "(Ljava/lang/String;)Ljava/io/InputStream;")
}

func systemProperty(m *classtest.Method, key string) *classtest.Method {
	return m.Ldc(key).Ref(cf.OpInvokestatic, "java/lang/System", "getProperty", "(Ljava/lang/String;)Ljava/lang/String;")
}

func bootstrap(owner, name, params string) classtest.Handle {
	return classtest.Handle{
		Kind: cf.RefInvokeStatic, Owner: "java/lang/invoke/" + owner, Name: name,
		Descriptor: "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;" + params + ")Ljava/lang/invoke/CallSite;",
	}
}

// concat puts one string where the recipe has \x01.
func concat(recipe string) classtest.Dynamic {
	return classtest.Dynamic{
		Name: "makeConcatWithConstants", Descriptor: "(" + stringType + ")" + stringType, Args: []any{recipe},
		Bootstrap: bootstrap("StringConcatFactory", "makeConcatWithConstants", "Ljava/lang/String;[Ljava/lang/Object;"),
	}
}

// runnable makes a lambda of a static method.
func runnable(owner, method string) classtest.Dynamic {
	const noValues = classtest.MethodType("()V")
	return classtest.Dynamic{
		Name: "run", Descriptor: "()Ljava/lang/Runnable;",
		Args:      []any{noValues, classtest.Handle{Kind: cf.RefInvokeStatic, Owner: owner, Name: method, Descriptor: "()V"}, noValues},
		Bootstrap: bootstrap("LambdaMetafactory", "metafactory", "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;"),
	}
}
