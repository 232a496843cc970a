package apply

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/reason"
	"reachgen/schema"
)

const everything = " allDeclaredConstructors allDeclaredFields allDeclaredMethods type"

func TestUserRules(t *testing.T) {
	lib := folder(t, bean("lib/Base"), bean("lib/Sub").Super("lib/Base"), bean("lib/Used"), bean("lib/Idle"), iface("lib/I"),
		bean("lib/Broken").Super("gone/Gone"), [2]string{"lib/a.txt", ""},
		[2]string{"list.xml", "\uFEFF# lib.Base\r\n<a class='lib.Sub'/><!--\nlib.Idle -->\nk=lib.Used"})
	app := folder(t, user("lib/Used"))
	for rule, want := range map[string][]string{
		"{subtypes: lib.Base, register: default-constructor}": {"lib.Sub <init>() type"},
		"{classes: lib.B*}": {"lib.Base type"},
		"{classes: lib.Sub, methods: '*', register: supertypes}":      {"lib.Base run() type", "lib.Sub run() type"},
		"{classes: lib.Sub, methods: ['*', '<init>', '!r*']}":         {"lib.Sub <init>() type"},
		"{classes: lib.Sub, fields: id, register: jni}":               {"lib.Sub id jni:id jni:type type"},
		"{classes: ['lib.Sub[]'], proxies: [[lib.I]]}":                {"lib.I proxy", "lib.Sub[] type"},
		"{classes: lib.Sub, when: lib.Used}":                          {"lib.Sub type@lib.Used"},
		"{classes: lib.Sub, when: lib.Idle}":                          nil,
		"{classes: '**', own: true}":                                  {"app.Main type"},
		"{classes: lib.Sub, register: class-file}":                    {"lib.Sub type", "lib/Sub.class resource"},
		"{resources: 'lib/**'}":                                       {"lib/a.txt resource"},
		"{file: '*.xml'}":                                             {"lib.Sub type", "lib.Used type", "list.xml resource"},
		"{subtypes: lib.Idle, resources: lib/a.txt}":                  nil,
		"{classes: lib.Idle}\n- {subtypes: lib.Base, when: lib.Idle}": {"lib.Idle type", "lib.Sub type@lib.Idle"},
	} {
		t.Run(rule, func(t *testing.T) { setup{app: app, libs: []string{lib}, rules: "- " + rule}.run(t).expect(t, want...) })
	}
}

func TestAnnotationFlag(t *testing.T) {
	lib := folder(t, iface("a/Mark", marked("java/lang/annotation/Inherited", nil)), iface("a/Meta", marked("a/Mark", nil)),
		bean("a/Direct", marked("a/Mark", nil)), bean("a/Heir").Super("a/Direct"), bean("a/Indirect", marked("a/Meta", nil)),
		bean("a/Repeated", marked("a/Marks", elements{"value": []any{annotation("a/Mark", nil)}})),
		bean("a/Member").Field(0, "x", "I", marked("a/Mark", nil)), bean("a/Plain"))
	o := setup{app: folder(t, user()), libs: []string{lib}, options: Options{Annotations: []string{"a.Mark", "a.None"}}}.run(t)
	o.expect(t, "a.Direct"+everything, "a.Heir"+everything, "a.Indirect"+everything, "a.Meta"+everything, "a.Repeated"+everything, "a.Member type x")
	if got := o.Notes(); !slices.Equal(got, []string{"--annotation a.None matches nothing"}) {
		t.Errorf("got %q", got)
	}
}

func TestHintsWithoutTheirJars(t *testing.T) {
	const quarkus, micronaut = "io/quarkus/runtime/annotations/", "io/micronaut/core/annotation/"
	setup{app: folder(t, bean("a/A"), bean("a/B").Declare(classfile.AccNative, "run", "(I)V"), iface("a/I"), bean("a/Self$In"),
		bean("a/Holder", marked(quarkus+"RegisterForReflection", elements{"targets": []any{classtest.Class("a.A")}, "methods": false})),
		bean("a/Self", marked(quarkus+"RegisterForReflection", nil),
			classtest.InnerClasses(classfile.InnerClass{Inner: "a/Self$In", Outer: "a/Self"})),
		iface("a/J", marked(quarkus+"RegisterForProxy", nil)).Implements("a/I"),
		bean("a/Config", marked(micronaut+"ReflectionConfig", elements{
			"type": classtest.Class("a.B"), "methods": []any{annotation("a/M", elements{"name": "run"})},
		})),
		bean("a/Kept", marked("androidx/annotation/Keep", nil)),
		bean("a/Upcall").Declare(classfile.AccNative, "back", "()V", marked("any/CalledByNativeUnchecked", nil)),
	)}.run(t).expect(t, "a.A allDeclaredConstructors allDeclaredFields type", "a.Self"+everything, "a.Self$In"+everything, "a.J,a.I proxy",
		"a.B run() type", "a.Kept"+everything, "a.Upcall back() jni:back() jni:type type")
}

func TestPacksInJarsSeeOnlyReachedLibraryClasses(t *testing.T) {
	lib := folder(t, bean("lib/Base"), bean("lib/Used").Super("lib/Base"), bean("lib/Idle").Super("lib/Base"),
		[2]string{"META-INF/reachgen/lib.yaml", packHead + "- {subtypes: lib.Base, fields: id}"},
		[2]string{"META-INF/proguard/lib.pro", "-keepclassmembers class lib.Used, lib.Idle { void run(); }"})
	s := setup{app: folder(t, user("lib/Used")), libs: []string{lib}}
	s.run(t).expect(t, "lib.Used id run() type")
	s.skip = []string{"*"}
	s.run(t).expect(t)
}

func TestPackInJarCannotAddOptions(t *testing.T) {
	lib := folder(t, [2]string{"META-INF/reachgen/lib.yaml", packHead + "- args: -x"})
	if _, err := (setup{app: folder(t, user()), libs: []string{lib}}).start(t); err == nil || !strings.Contains(err.Error(), "lib.yaml:4: a pack in a jar") {
		t.Errorf("got %v", err)
	}
}

func TestRulesInJarsHaveOneLimitTogether(t *testing.T) {
	comment := strings.Repeat("#", 3<<20)
	lib := folder(t, [2]string{"META-INF/proguard/a.pro", comment}, [2]string{"META-INF/proguard/b.pro", comment})
	if _, err := (setup{app: folder(t, user()), libs: []string{lib}}).start(t); err == nil || !strings.Contains(err.Error(), "b.pro: with it,") {
		t.Errorf("got %v", err)
	}
}

func TestShadedLibrary(t *testing.T) {
	for moved, want := range map[string][]string{
		"x/shaded/io/helidon/common/Reflected": {"a.A id2 type"}, "x/helidon/common/Reflected": {"a.A id2 type"}, "x/common/Reflected": nil,
	} {
		app := folder(t, bean("a/A").Field(0, "id2", "I", marked(moved, nil)))
		setup{app: app, libs: []string{folder(t, iface(moved))}}.run(t).expect(t, want...)
	}
}

func TestSelectAccountsAndNotes(t *testing.T) {
	o := setup{app: folder(t, user(), bean("a/A")), rules: `- {call: a.A.run, value: this, fields: id}
- {site: [app.Main.main, a.A.run]}
- {classes: [a.A, a.Gone], methods: "walk(int)", resources: none}
- {subtypes: a.A}
- {args: -x, when: a.Gone}
- {classes: a.A*, own: true}`}.run(t)
	written := o.packs[len(o.packs)-1].Rules
	for _, name := range []string{"a/A", "java/lang/String"} {
		o.Select(written[0], o.program.Class(name), needs.Why{Trace: reason.Start(reason.Place{}, "a call", nil)})
	}
	o.expect(t, "a.A id type")
	if o.Accounts(o.program.Class("app/Main").Method("main", "()V")) != written[1] || o.Accounts(o.program.Class("a/A").DefaultConstructor()) != nil {
		t.Error("the wrong sites are accounted for")
	}
	want := []string{
		"test.yaml:5: the site a.A.run has no dynamic call to account for",
		"test.yaml:6: no class matches a.Gone", "test.yaml:6: no selected class declares the method walk(int)",
		"test.yaml:6: no resource matches none", "test.yaml:7: the rule selects nothing",
		"test.yaml:8: the rule waits for a.Gone, which is not on the class path",
	}
	if got := o.Notes(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPredefine(t *testing.T) {
	made := filepath.ToSlash(folder(t, bean("gen/Made"), [2]string{"bad.class", "text"}))
	s := setup{app: folder(t, user()), rules: "- predefine: " + made + "/gen/*.class"}
	o := s.run(t)
	if o.expect(t, "gen.Made predefined class"); len(o.ClassData()) != 1 {
		t.Errorf("got %d class files", len(o.ClassData()))
	}
	for file, want := range map[string]string{"bad.class": "invalid class file", "none.class": "no class file matches"} {
		s.rules = "- predefine: " + made + "/" + file
		if _, err := s.start(t); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestKeepRulesBySupertypeOrAnnotationSelectOnlyOwnClasses(t *testing.T) {
	mark := marked("lib/Mark", nil)
	lib := folder(t, bean("lib/Adapter"), bean("lib/Inner").Super("lib/Adapter"), bean("lib/Named").Super("lib/Adapter"),
		bean("lib/Marked", mark).Field(0, "x", "I", mark), [2]string{"META-INF/proguard/lib.pro", `
-keep class * extends lib.Adapter { <init>(); }
-keep class lib.** extends lib.Adapter { void run(); }
-keep @lib.Mark class * { int id; }
-keepclassmembers class * { @lib.Mark <fields>; }
-keepclassmembers class lib.Name* extends lib.Adapter { int id; }`})
	app := folder(t, user("lib/Inner", "lib/Named", "lib/Marked"), bean("a/Mine").Super("lib/Adapter"), bean("a/Marked", mark).Field(0, "x", "I", mark))
	setup{app: app, libs: []string{lib}}.run(t).expect(t, "a.Mine <init>() type", "a.Marked id type x", "lib.Named id type")
}

func TestSubtypesFromAnElement(t *testing.T) {
	uses := marked("androidx/annotation/keep/UsesReflectionToAccessField", elements{"classConstant": classtest.Class("a.Base"), "fieldName": "id"})
	app := folder(t, bean("a/Reader", uses), bean("a/Base"), bean("a/Sub").Super("a/Base"), bean("a/Other"))
	setup{app: app}.run(t).expect(t, "a.Base id type", "a.Sub id type")
}

func TestLambdasFromAnElement(t *testing.T) {
	hint := marked("a/Hint", elements{"lambdas": []any{annotation("a/Lambda", elements{"in": "a.Maker"}), annotation("a/Lambda", elements{"in": "a.Gone"})}})
	maker := bean("a/Maker").Declare(classfile.AccStatic|classfile.AccNative, "$deserializeLambda$", "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;")
	o := setup{app: folder(t, bean("a/Holder", hint), maker), rules: "- {annotation: a.Hint, from: {lambdas: lambdas.in}}"}.run(t)
	var makers []string
	for need := range o.ledger.Needs(new(reason.Words)) {
		if need.Kind == schema.SerialLambda {
			makers = append(makers, need.Name)
		}
	}
	if !slices.Equal(makers, []string{"a.Maker"}) {
		t.Errorf("got %q", makers)
	}
}

func TestRuntimeHintsAreNoted(t *testing.T) {
	imports := marked("org/springframework/context/annotation/ImportRuntimeHints",
		elements{"value": []any{classtest.Class("a.Hints"), classtest.Class("lib.Hints")}})
	o := setup{app: folder(t, bean("a/One", imports), bean("a/Two", imports), bean("a/Hints")), libs: []string{folder(t, bean("lib/Hints"))}}.run(t)
	o.expect(t)
	if got := o.Notes(); len(got) != 1 || !strings.HasPrefix(got[0], "a.Hints: its runtime hints are code") {
		t.Errorf("got %q", got)
	}
}
