package scanner_test

import (
	"fmt"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/evidence"
)

// expectNoSilentGap checks that a budget, if one ran out, left an open site and did not just drop a class.
func expectNoSilentGap(t *testing.T, r *scanner.Result, classes ...string) {
	t.Helper()
	expectReasons(t, r)
	if len(sitesWith(r, evidence.Open)) > 0 {
		return
	}
	for _, class := range classes {
		if !grants(t, r, "class "+class) {
			t.Fatalf("%s is missing, and no site is open:\n%s", class, transcript(r))
		}
	}
}

func TestCyclesSettle(t *testing.T) {
	for _, class := range []string{"Direct", "Mutual", "Growing", "Loop", "Fields", "Nesting", "Lambdas", "Arrays"} {
		t.Run(class, func(t *testing.T) {
			expectGrants(t, partOf(t, "cycles", "cycles/Cycles$"+class, "cycles/Target").scan(t), "class cycles.Target")
		})
	}
}

// The generated programs put the name together, so that no constant mentions app.Target and inference cannot help.
func inPackage(m *classtest.Method) {
	m.Ldc("app.").Op(classfile.OpSwap).Ref(classfile.OpInvokevirtual, "java/lang/String", "concat", stringToString)
}

func targetName(m *classtest.Method) { inPackage(m.Ldc("Target")) }

func firstArgument(m *classtest.Method) { m.Op(classfile.OpAload0) }

func numbered(prefix string, n int) string { return fmt.Sprint(prefix, n) }

// chain is a class whose method step0 passes its argument down a chain of calls, each made fanOut times. The last step
// loads the class of that name or, if returns is set, hands the name back.
func chain(class string, depth, fanOut int, returns bool) []byte {
	b, descriptor, last := classtest.New(class), "("+stringDesc+")V", []snippet{firstArgument, forName}
	if returns {
		descriptor, last = stringToString, last[:1]
	}
	for i := range depth {
		var body []snippet
		for call := range fanOut {
			if call == 0 || !returns {
				body = append(body, firstArgument)
			}
			body = append(body, calling(class, numbered("step", i+1), descriptor))
		}
		addStatic(b, numbered("step", i), descriptor, body...)
	}
	return addStatic(b, numbered("step", depth), descriptor, last...).Bytes()
}

func TestLongChainsEnd(t *testing.T) {
	const short = 3 // Within every budget.
	for _, shape := range []struct{ depth, fanOut int }{{short, 1}, {5000, 1}, {60, 3}} {
		for _, returns := range []bool{false, true} {
			for _, inLibrary := range []bool{false, true} {
				t.Run(fmt.Sprintf("%+v returns=%t library=%t", shape, returns, inLibrary), func(t *testing.T) {
					t.Parallel()
					main := []snippet{targetName, calling("deep/Chain", "step0", "("+stringDesc+")V")}
					if returns {
						main = []snippet{targetName, calling("deep/Chain", "step0", stringToString), forName}
					}
					app := tree{"app/Main.class": addStatic(classtest.New("app/Main"), "main", "()V", main...).Bytes()}.class("app/Target")
					steps := tree{"deep/Chain.class": chain("deep/Chain", shape.depth, shape.fanOut, returns)}.jar(t, "steps.jar")
					config := scanner.Config{Inputs: []string{app.jar(t, "app.jar")}, ClassPath: []string{steps}}
					if !inLibrary {
						config.Inputs, config.ClassPath = append(config.Inputs, steps), nil
					}
					result := scanned(t, config)
					expectNoSilentGap(t, result, "app.Target")
					if shape.depth == short {
						expectGrants(t, result, "class app.Target")
					}
				})
			}
		}
	}
}

func TestEveryCallerOfAHelperCounts(t *testing.T) {
	for _, callers := range []int{150, 500, 6000} {
		for _, inLibrary := range []bool{false, true} {
			t.Run(fmt.Sprintf("%d library=%t", callers, inLibrary), func(t *testing.T) {
				t.Parallel()
				files := tree{}.class("app/Decoy")
				for i := range callers {
					name := numbered("C", i)
					load := calling("deep/Loader", "step0", "("+stringDesc+")V")
					files["app/"+name+".class"] = addStatic(classtest.New("app/"+name), "run", "()V", constantName(name), inPackage, load).Bytes()
				}
				loader := tree{"deep/Loader.class": chain("deep/Loader", 2, 1, false)}.jar(t, "loader.jar")
				config := scanner.Config{Inputs: []string{files.jar(t, "app.jar"), loader}}
				if inLibrary {
					config.Inputs, config.ClassPath = config.Inputs[:1], config.Inputs[1:]
				}
				result := scanned(t, config)
				onlySite(t, result, evidence.Proven)
				expectGrants(t, result, "class app.C0", "class "+numbered("app.C", callers-1))
				if len(result.Entries) != callers {
					t.Errorf("%d entries for %d callers", len(result.Entries), callers)
				}
			})
		}
	}
}

// The library's parameter has more of the user's objects than it has room for before the last one is found.
func TestLateValueAtACrowdedParameterCounts(t *testing.T) {
	const takesObject = "(Ljava/lang/Object;)V"
	inspect := calling("lib/Binder", "inspect", takesObject)
	instance := func(class string) snippet {
		return func(m *classtest.Method) {
			m.Type(classfile.OpNew, class).Op(classfile.OpDup).Ref(classfile.OpInvokespecial, class, "<init>", "()V")
		}
	}
	model := func(class string) *classtest.Builder {
		return classtest.New(class).Field(classfile.AccPrivate, "name", stringDesc)
	}
	library := tree{
		"lib/Binder.class": addStatic(classtest.New("lib/Binder"), "inspect", takesObject, firstArgument, func(m *classtest.Method) {
			m.Ref(classfile.OpInvokevirtual, "java/lang/Object", "getClass", "()Ljava/lang/Class;").
				Ref(classfile.OpInvokevirtual, "java/lang/Class", "getDeclaredFields", "()[Ljava/lang/reflect/Field;").Op(classfile.OpPop)
		}).Bytes(),
		"lib/Late.class": addStatic(model("lib/Late"), "<clinit>", "()V", instance("lib/Late"), inspect).Bytes(),
	}
	files := tree{"app/Main.class": loading("app/Main", constantName("lib.Late"))}
	for i := range 40 {
		name := numbered("app/Model", i)
		files[name+".class"] = addStatic(model(name), "run", "()V", instance(name), inspect).Bytes()
	}
	result := scanned(t, scanner.Config{Inputs: []string{files.jar(t, "app.jar")}, ClassPath: []string{library.jar(t, "lib.jar")}})
	if !grants(t, result, "field lib.Late.name") && len(sitesWith(result, evidence.Proven)) == len(result.Sites) {
		t.Errorf("the fields of lib.Late are missing, and every site is proven:\n%s", transcript(result))
	}
}

func TestManyImplementationsEnd(t *testing.T) {
	const implementations, getter = 1000, "()" + stringDesc
	files := tree{
		"app/Named.class": classtest.New("app/Named").Flags(classfile.AccPublic|classfile.AccInterface|classfile.AccAbstract).
			Declare(classfile.AccPublic|classfile.AccAbstract, "name", getter).Bytes(),
		"app/Main.class": addStatic(classtest.New("app/Main"), "load", "(Lapp/Named;)V", firstArgument, func(m *classtest.Method) {
			m.Ref(classfile.OpInvokeinterface, "app/Named", "name", getter)
		}, inPackage, forName).Bytes(),
	}
	for i := range implementations {
		name := numbered("C", i)
		files["app/"+name+".class"] = classtest.New("app/"+name).Implements("app/Named").
			Method(classfile.AccPublic, "name", getter).Ldc(name).Op(classfile.OpAreturn).End().Bytes()
	}
	expectNoSilentGap(t, files.scan(t), "app.C0", numbered("app.C", implementations-1))
}

// hugeMethods come near the JVM's limit of 64 KB of code, and can leave "app.Target" on the stack.
var hugeMethods = map[string]snippet{
	"branches over many locals": func(m *classtest.Method) {
		const locals = 4000
		m.Limits(4, locals+1)
		targetName(m)
		m.Var(classfile.OpAstore, 0)
		for i := 1; i <= locals; i++ {
			anyInt(m)
			m.Jump(classfile.OpIfeq, numbered("skip", i)).Op(classfile.OpAload0).Var(classfile.OpAstore, i).Label(numbered("skip", i))
		}
		m.Var(classfile.OpAload, locals)
	},
	"a switch over names": func(m *classtest.Method) {
		var labels []string
		for i := range 5000 {
			labels = append(labels, numbered("Case", i))
		}
		anyInt(m)
		m.TableSwitch("default", 0, labels...)
		for _, label := range labels {
			m.Label(label).Ldc(label).Jump(classfile.OpGotoW, "end")
		}
		inPackage(m.Label("default").Ldc("Target").Label("end"))
	},
	"a string that doubles": func(m *classtest.Method) {
		targetName(m)
		for i := range 6000 {
			anyInt(m)
			m.Jump(classfile.OpIfeq, numbered("skip", i)).
				Op(classfile.OpDup).Ref(classfile.OpInvokevirtual, "java/lang/String", "concat", stringToString).Label(numbered("skip", i))
		}
	},
	"one long expression": func(m *classtest.Method) {
		targetName(m)
		for range 21000 {
			m.Ref(classfile.OpInvokevirtual, "java/lang/String", "trim", "()"+stringDesc)
		}
	},
	"nested loops": func(m *classtest.Method) {
		const loops = 2500
		targetName(m)
		m.Op(classfile.OpAstore0)
		for i := range loops {
			m.Label(numbered("loop", i)).Op(classfile.OpAload0, classfile.OpAstore1)
		}
		for i := loops - 1; i >= 0; i-- {
			anyInt(m.Op(classfile.OpAload1, classfile.OpAstore0))
			m.Jump(classfile.OpIfeq, numbered("loop", i))
		}
		m.Op(classfile.OpAload0)
	},
	"overlapping handlers": func(m *classtest.Method) {
		const handlers = 5000
		targetName(m)
		m.Op(classfile.OpAstore0)
		for i := range handlers {
			anyInt(m.Label(numbered("try", i)))
			m.Op(classfile.OpPop).Catch(numbered("try", i), "end", numbered("catch", i), "")
		}
		m.Label("end").Op(classfile.OpAconstNull)
		for i := range handlers {
			m.Label(numbered("catch", i)).Op(classfile.OpNop)
		}
		m.Op(classfile.OpPop, classfile.OpAload0)
	},
}

func TestHugeMethodsEnd(t *testing.T) {
	for name, code := range hugeMethods {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectNoSilentGap(t, loadingTarget(code).scan(t), "app.Target")
		})
	}
}

func TestDeepHierarchyEnds(t *testing.T) {
	const depth = 3000
	files := loadingTarget(targetName).class(numbered("app/C", depth))
	for i := range depth {
		files[numbered("app/C", i)+".class"] = classtest.New(numbered("app/C", i)).Super(numbered("app/C", i+1)).Bytes()
	}
	expectGrants(t, files.scan(t), "class app.Target")
}
