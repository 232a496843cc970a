package scanner_test

import (
	"testing"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/evidence"
)

const (
	publicStatic   = classfile.AccPublic | classfile.AccStatic
	stringDesc     = "Ljava/lang/String;"
	stringToString = "(" + stringDesc + ")" + stringDesc
	stringToClass  = "(" + stringDesc + ")Ljava/lang/Class;"
)

// snippet appends instructions to a method.
type snippet func(*classtest.Method)

func constantName(name string) snippet { return func(m *classtest.Method) { m.Ldc(name) } }

func unknownName(m *classtest.Method) {
	m.Ldc("NAME").Ref(classfile.OpInvokestatic, "java/lang/System", "getenv", stringToString)
}

// anyInt pushes a number that no analysis knows.
func anyInt(m *classtest.Method) {
	m.Ref(classfile.OpInvokestatic, "java/lang/Thread", "activeCount", "()I")
}

func forName(m *classtest.Method) {
	m.Ref(classfile.OpInvokestatic, "java/lang/Class", "forName", stringToClass).Op(classfile.OpPop)
}

func calling(class, name, descriptor string) snippet {
	return func(m *classtest.Method) { m.Ref(classfile.OpInvokestatic, class, name, descriptor) }
}

// addStatic gives a class a method.
func addStatic(class *classtest.Builder, name, descriptor string, body ...snippet) *classtest.Builder {
	m := class.Method(publicStatic, name, descriptor).Line(1)
	for _, part := range body {
		part(m)
	}
	if descriptor[len(descriptor)-1] == 'V' {
		return m.Op(classfile.OpReturn).End()
	}
	return m.Op(classfile.OpAreturn).End()
}

// loading is a class whose method load passes to Class.forName what the snippets leave on the stack.
func loading(class string, name ...snippet) []byte {
	return addStatic(classtest.New(class), "load", "()V", append(name, forName)...).Bytes()
}

// loadingTarget is a program that has app.Target and app.Decoy to load.
func loadingTarget(name ...snippet) tree {
	return tree{"app/Main.class": loading("app/Main", name...)}.class("app/Target").class("app/Decoy")
}

func bootstrap(owner, name, descriptor string) classtest.Handle {
	return classtest.Handle{Kind: classfile.RefInvokeStatic, Owner: "java/lang/invoke/" + owner, Name: name, Descriptor: descriptor}
}

const lookupAndName = "(Ljava/lang/invoke/MethodHandles$Lookup;" + stringDesc

var (
	nullConstant   = bootstrap("ConstantBootstraps", "nullConstant", lookupAndName+"Ljava/lang/Class;)Ljava/lang/Object;")
	invokeConstant = bootstrap("ConstantBootstraps", "invoke", lookupAndName+"Ljava/lang/Class;Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;")
	concatenation  = bootstrap("StringConcatFactory", "makeConcatWithConstants",
		lookupAndName+"Ljava/lang/invoke/MethodType;"+stringDesc+"[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;")
)

// oddBytecode leaves "app.Target" on the stack, in ways that today's javac does not use.
var oddBytecode = map[string]snippet{
	"a local kept across jsr": func(m *classtest.Method) {
		m.Ldc("app.Target").Var(classfile.OpAstore, 0).Jump(classfile.OpJsr, "finally").Jump(classfile.OpGoto, "end").
			Label("finally").Var(classfile.OpAstore, 1).Var(classfile.OpRet, 1).
			Label("end").Var(classfile.OpAload, 0)
	},
	"a local set in a subroutine": func(m *classtest.Method) {
		m.Op(classfile.OpAconstNull).Var(classfile.OpAstore, 0).Jump(classfile.OpJsr, "finally").Jump(classfile.OpGoto, "end").
			Label("finally").Var(classfile.OpAstore, 1).Ldc("app.Target").Var(classfile.OpAstore, 0).Var(classfile.OpRet, 1).
			Label("end").Var(classfile.OpAload, 0)
	},
	"wide locals and jumps": func(m *classtest.Method) {
		m.Limits(4, 1000).Ldc("app.Target").Var(classfile.OpAstore, 300).Ldc("app.Decoy").Var(classfile.OpAstore, 300%256).
			Ldc(0).Var(classfile.OpIstore, 301).Iinc(301, 1000).Jump(classfile.OpJsrW, "finally").Jump(classfile.OpGotoW, "end").
			Label("finally").Var(classfile.OpAstore, 999).Var(classfile.OpRet, 999).
			Label("end").Var(classfile.OpAload, 300)
	},
	"a value on the stack across switches": func(m *classtest.Method) {
		anyInt(m.Ldc("app.Target"))
		anyInt(m.TableSwitch("next", -1, "next", "next").Label("next"))
		m.LookupSwitch("end", map[int32]string{7: "end"}).Label("end")
	},
	"shuffles around a long": func(m *classtest.Method) {
		m.Ldc("app.Decoy").Ldc("app.Target").Op(classfile.OpSwap).Ldc(int64(1)).
			Op(classfile.OpDup2X1, classfile.OpPop2, classfile.OpDupX2, classfile.OpPop, classfile.OpPop2, classfile.OpPop)
	},
	"a handler that sees an earlier local": func(m *classtest.Method) {
		m.Op(classfile.OpAconstNull).Var(classfile.OpAstore, 0).Label("try").Ldc("app.Target").Var(classfile.OpAstore, 0)
		anyInt(m)
		m.Op(classfile.OpPop, classfile.OpAconstNull).Var(classfile.OpAstore, 0).Op(classfile.OpReturn).
			Label("catch").Op(classfile.OpPop).Var(classfile.OpAload, 0).Catch("try", "catch", "catch", "")
	},
	"a loop with two entries": func(m *classtest.Method) {
		anyInt(m.Op(classfile.OpAconstNull).Var(classfile.OpAstore, 0))
		anyInt(m.Jump(classfile.OpIfeq, "second").Label("first"))
		m.Jump(classfile.OpIfeq, "end").Label("second").Ldc("app.Target").Var(classfile.OpAstore, 0).Jump(classfile.OpGoto, "first").
			Label("end").Var(classfile.OpAload, 0)
	},
	"a value on the stack that a loop replaces": func(m *classtest.Method) {
		anyInt(m.Op(classfile.OpAconstNull).Label("loop"))
		m.Jump(classfile.OpIfeq, "end").Op(classfile.OpPop).Ldc("app.Target").Jump(classfile.OpGoto, "loop").Label("end")
	},
	"dead code": func(m *classtest.Method) {
		m.Ldc("app.Target").Jump(classfile.OpGoto, "end").Op(classfile.OpPop).Ldc("app.Decoy").Label("end")
	},
	"dynamic constants of one and two slots": func(m *classtest.Method) {
		m.Ldc("app.Target").
			Ldc(classtest.Dynamic{Name: "probes", Descriptor: "Ljava/lang/Object;", Bootstrap: nullConstant}).Op(classfile.OpPop).
			Ldc(classtest.Dynamic{Name: "time", Descriptor: "J", Bootstrap: invokeConstant}).Op(classfile.OpPop2)
	},
	"constants in a concatenation's recipe": func(m *classtest.Method) {
		m.Ldc("Tar").InvokeDynamic(classtest.Dynamic{
			Name: "concat", Descriptor: stringToString, Bootstrap: concatenation, Args: []any{"\x02.\x01\x02", "app", "get"},
		})
	},
}

func TestOddBytecode(t *testing.T) {
	for name, code := range oddBytecode {
		t.Run(name, func(t *testing.T) {
			result := loadingTarget(code).scan(t)
			expectGrants(t, result, "class app.Target", "no class app.Decoy")
			onlySite(t, result, evidence.Proven)
		})
	}
}

func TestCodeThatCannotBeFollowedIsOpen(t *testing.T) {
	for name, code := range map[string]snippet{
		"a dynamic constant as the name": func(m *classtest.Method) {
			m.Ldc(classtest.Dynamic{Name: "name", Descriptor: stringDesc, Bootstrap: invokeConstant})
		},
		"an unknown bootstrap method": func(m *classtest.Method) {
			m.InvokeDynamic(classtest.Dynamic{Name: "name", Descriptor: "()" + stringDesc, Bootstrap: bootstrap("Other", "link", "()V")})
		},
		"an empty stack":      func(*classtest.Method) {},
		"an unassigned local": func(m *classtest.Method) { m.Var(classfile.OpAload, 9) },
	} {
		t.Run(name, func(t *testing.T) {
			result := loadingTarget(code).scan(t)
			if len(sitesWith(result, evidence.Open)) == 0 {
				t.Errorf("no open site:\n%s", transcript(result))
			}
			expectReasons(t, result)
		})
	}
}
