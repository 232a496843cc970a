package lint_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/checktest"
)

// fault is one mistake in a program that is otherwise sound.
type fault struct {
	name    string
	classes string // Of the package lint, besides the program's.
	files   checktest.Files
	// want is the only finding: its severity, its ID, and a part of its message or fix. It is empty if there is none.
	want string
	// refusal is a part of what native-image says as it fails. It is empty if the build succeeds.
	refusal string
	// apart keeps a fault out of the image that the harmless ones share, since it would clash with one of them.
	apart bool
}

func reflection(json string) checktest.Files { return checktest.Metadata("reflect-config.json", json) }
func args(text string) checktest.Files       { return checktest.Metadata("native-image.properties", text) }

func predefined(data ...string) checktest.Files {
	files, classes := checktest.Files{}, make([]string, len(data))
	for i, content := range data {
		classes[i] = fmt.Sprintf(`{"hash": "h%d", "nameInfo": "made/Up"}`, i)
		if content != "" {
			maps.Copy(files, checktest.Metadata(fmt.Sprintf("agent-extracted-predefined-classes/h%d.classdata", i), content))
		}
	}
	maps.Copy(files, checktest.Metadata("predefined-classes-config.json", `[{"type": "agent-extracted", "classes": [`+strings.Join(classes, ",")+`]}]`))
	return files
}

func faults() []fault {
	made := string(classtest.New("made/Up").Bytes())
	nameless := predefined(made)
	for name, content := range nameless {
		nameless[name] = strings.Replace(content, `, "nameInfo": "made/Up"`, "", 1)
	}
	return []fault{
		{name: "trailing comma", files: reflection("[\n{\"name\": \"lint.Engine\"},\n]"), want: "error invalid-json ", refusal: "reflect-config.json"},
		{name: "byte-order mark", files: reflection("\uFEFF[]"), want: "error invalid-json byte-order mark", refusal: "reflect-config.json"},
		{name: "missing key", files: reflection(`[{"allDeclaredFields": true}]`), want: `error invalid-schema "name"`, refusal: "Missing attribute(s) [name]"},
		{
			name: "invalid glob", files: checktest.Metadata("reachability-metadata.json", `{"resources": [{"glob": "a/***"}]}`),
			want: "error invalid-value a/***", refusal: "a/***",
		},
		{
			name: "quoted exclude", files: checktest.Metadata("resource-config.json", `{"resources": {"includes": [], "excludes": [{"pattern": "\\Qa.txt\\E"}]}}`),
			want: "warning builder-defect crashes", refusal: "NullPointerException",
		},
		{name: "absent file", files: args("Args = -H:ReflectionConfigurationResources=${.}/gone.json"), want: "error unreadable-file gone.json", refusal: "gone.json"},
		{name: "absent overloads", files: reflection(`[{"name": "lint.Engine", "methods": [{"name": "stop"}]}]`), want: "error absent-member fails the build", refusal: "stop"},
		{name: "no class data", files: predefined(""), want: "error invalid-predefined-class h0.classdata", refusal: "h0"},
		{name: "bad class data", files: predefined("text"), want: "error invalid-predefined-class not a class file", refusal: "ClassPredefinitionFeature"},
		{name: "rival class data", files: predefined(made, string(classtest.New("made/Up").Field(0, "f", "I").Bytes())), want: "error invalid-predefined-class made.Up", refusal: "made.Up"},
		{name: "nameless class data", files: nameless, want: "error invalid-predefined-class nameInfo", refusal: "NullPointerException"},
		{name: "sound class data", files: predefined(made)},

		{name: "misspelt key", files: reflection(`[{"name": "lint.Engine", "allDeclaredField": true}]`), want: `error unknown-key "allDeclaredFields"`},
		{name: "comment key", files: reflection(`[{"name": "lint.Engine", "why": ""}, {"name": "lint.Machine", "why": ""}]`), want: "warning unknown-key 2 times"},
		{name: "key without effect", files: reflection(`[{"name": "lint.Engine", "serializable": true}]`), want: "warning no-effect serialization-config.json"},
		{name: "look-ahead", files: checktest.Metadata("resource-config.json", `{"resources": {"includes": [{"pattern": "x(?!y)z"}]}}`), want: "note unchecked-pattern x(?!y)z"},
		{name: "misspelt file", files: checktest.Metadata("reflection-config.json", "not JSON"), want: "error misspelt-file rename it to reflect-config.json"},
		{name: "file for an option", files: checktest.Metadata("extra-jni.json", "not JSON"), want: "warning misspelt-file jni-config.json"},
		{name: "misspelt folder", files: checktest.Files{"META-INF/native_image/reflect-config.json": "not JSON"}, want: "error misplaced-file native_image"},
		{name: "other folder", files: checktest.Files{"graal/jni-config.json": "not JSON"}, want: "warning misplaced-file --args"},
		{name: "file that Args name", files: checktest.Files{
			"META-INF/native-image/g/native-image.properties": "Args = -H:ReflectionConfigurationResources=${.}/reflection.json",
			"META-INF/native-image/g/reflection.json":         "[]",
		}},
		{name: "absent class", files: reflection(`[{"name": "lint.Motor"}]`), want: "warning absent-class lint.Motor"},
		{name: "nested class with a dot", files: reflection(`[{"name": "lint.Engine.Part"}]`), want: "warning absent-class write lint.Engine$Part"},
		{name: "absent condition", files: reflection(`[{"name": "lint.Engine", "condition": {"typeReachable": "lint.Gone"}}]`), want: "warning absent-class drops"},
		{name: "failed lookups", files: reflection(`[{"name": "lint.EngineBeanInfo"}, {"name": "other.Optional"}, {"name": "int[]"}, {"name": "sun.nio.fs.WindowsPath", "allDeclaredFields": true}]`)},
		{
			name: "inherited member", files: reflection(`[{"name": "lint.Engine", "methods": [{"name": "start", "parameterTypes": []}]}]`),
			want: "warning absent-member under lint.Machine",
		},
		{name: "absent field", files: reflection(`[{"name": "lint.Engine", "fields": [{"name": "pace"}]}]`), want: "warning absent-member pace"},
		{name: "tests", files: reflection(`[{"name": "lint.EngineTest", "allDeclaredMethods": true}, {"name": "org.junit.Test"}]`), want: "warning test-class --drop-absent"},

		{name: "misspelt property", files: args("args = --features=lint.Gone"), want: "error unknown-key write Args"},
		{name: "forgotten backslash", files: args("Args = -Da=b\n  --features=lint.Gone"), want: "error unknown-key backslash"},
		{name: "repeated property", files: args("Args = --features=lint.Gone\nArgs = -Da=b"), want: "warning no-effect only the last"},
		{name: "sound options", files: args("Args = --add-opens java.base/java.lang=ALL-UNNAMED --link-at-build-time=lint --some-later-option"), apart: true},
		{name: "empty Args", files: args("Args ="), want: "error invalid-args empty", refusal: "Unrecognized option"},
		{name: "quoted value", files: args(`Args = -Dname="a b"`), want: "error invalid-args no quoting", refusal: "Unrecognized option"},
		{name: "misspelt option", files: args("Args = --initialise-at-run-time=lint"), want: "error invalid-args --initialize-at-run-time", refusal: "Unrecognized option"},
		{name: "command line option", files: args("Args = --exclude-config a b"), want: "error invalid-args command line", refusal: "--exclude-config"},
		{name: "link everything", files: args("Args = --link-at-build-time"), want: "error invalid-args only allowed in a module", refusal: "link-at-build-time"},
		{name: "link another's", files: args("Args = --link-at-build-time=other"), want: `error invalid-args "other"`, refusal: "other"},
		{name: "initialize everything", files: args("Args = --initialize-at-build-time"), want: "error invalid-args must name", refusal: "initialize-at-build-time"},

		{name: "absent Feature", files: args("Args = --features=lint.Gone"), want: "error invalid-feature not on the class path", refusal: "lint.Gone"},
		{name: "not a Feature", files: args("Args = --features=lint.Engine"), want: "error invalid-feature does not implement", refusal: "lint.Engine"},
		{name: "abstract Feature", classes: "Unfinished", files: args("Args = --features=lint.Unfinished"), want: "error invalid-feature abstract", refusal: "lint.Unfinished"},
		{name: "Feature with parameters", classes: "Demanding", files: args("Args = -H:Features=lint.Demanding"), want: "error invalid-feature constructor", refusal: "lint.Demanding"},
		{name: "unused Feature", classes: "Idle", want: "warning unused-feature lint.Idle"},
		{name: "required Feature", classes: "Idle Requiring", files: args("Args = --features=lint.Requiring"), refusal: "Idle has run"},
		{name: "automatic Feature", classes: "Automatic"},

		{name: "sound substitutions", classes: "Sound SoundInner"},
		{name: "switched off", classes: "SwitchedOff Never", want: "note substitution-target optional.Library"},
		{name: "lambda", classes: "WithLambda", want: "warning builder-defect up to GraalVM 24", apart: true},
		{name: "absent target", classes: "AbsentTarget", want: "error substitution-target lint.Motor", refusal: "AbsentTarget is not loaded"},
		{name: "no target", classes: "NoTarget", want: "error invalid-substitution names no target", refusal: "Neither class"},
		{name: "two targets", classes: "TwoTargets", want: "error invalid-substitution another way", refusal: "Both class and class name"},
		{name: "not final", classes: "NotFinal", want: "error invalid-substitution not final", refusal: "must be final"},
		{name: "odd condition", classes: "OddCondition", want: "error invalid-substitution neither a BooleanSupplier", refusal: "does not implement BooleanSupplier"},
		{name: "deleted and replaced", classes: "DeletedAndReplaced", want: "error invalid-substitution both", refusal: "DeletedAndReplaced"},
		{name: "replaces a subclass", classes: "ReplacesSubclass", want: "error invalid-substitution has a superclass", refusal: "inherit directly from Object"},
		{name: "other parameters", classes: "OtherParameters", want: "error substitution-member match run(int)", refusal: "OtherParameters"},
		{name: "other result", classes: "OtherResult", want: "error substitution-member returns java.lang.Object", refusal: "OtherResult"},
		{name: "other staticness", classes: "OtherStaticness", want: "error substitution-member is static", refusal: "OtherStaticness"},
		{name: "inherited method", classes: "Inherited", want: "error substitution-member target lint.Machine", refusal: "Inherited"},
		{name: "deletes nothing", classes: "DeletesNothing", want: "error substitution-member stop()", refusal: "DeletesNothing"},
		{name: "helper method", classes: "Helper", want: "error invalid-substitution twice(int)", refusal: "Helper"},
		{name: "rivals", classes: "Rival Sound", want: "error invalid-substitution and so does lint.Rival", refusal: "conflicts"},
		{name: "alias of nothing", classes: "AbsentField", want: "error substitution-member pace", refusal: "pace"},
		{name: "other field type", classes: "OtherFieldType", want: "error substitution-member long", refusal: "OtherFieldType"},
		{name: "plain field", classes: "PlainField", want: "error invalid-substitution extra", refusal: "PlainField"},
		{name: "final alias", classes: "FinalAlias", want: "error invalid-substitution is final", refusal: "FinalAlias"},
		{name: "ignored value", classes: "IgnoredValue", want: "error invalid-substitution FromAlias", refusal: "IgnoredValue"},
		{name: "static injection", classes: "StaticInjection", want: "error invalid-substitution @Inject", refusal: "StaticInjection"},
		{name: "instance from alias", classes: "InstanceFromAlias", want: "error invalid-substitution not static", refusal: "FromAlias"},
		{name: "offset of nothing", classes: "OffsetOfNothing", want: `error substitution-member "pace"`, refusal: "pace"},
		{name: "odd accessors", classes: "OddAccessors LongSpeed", want: "error substitution-member accessor", refusal: "LongSpeed"},
	}
}

func program(t *testing.T) checktest.Files {
	return checktest.Part(t, "lint/Main.class", "lint/Machine.class", "lint/Engine*.class")
}

// own is what the fault adds to the program.
func (f fault) own(t *testing.T) checktest.Files {
	files := checktest.Files{}
	for class := range strings.FieldsSeq(f.classes) {
		maps.Copy(files, checktest.Part(t, "lint/"+class+".class"))
	}
	maps.Copy(files, f.files)
	return files
}

func check(t *testing.T, config scanner.Config) []finding.Finding {
	t.Helper()
	report, err := scanner.Check(t.Context(), config, scanner.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report.Findings
}

func TestFaults(t *testing.T) {
	for _, fault := range faults() {
		t.Run(fault.name, func(t *testing.T) {
			findings := check(t, scanner.Config{Inputs: []string{checktest.Root(t, "app", program(t), fault.own(t))}})
			if len(findings) != min(len(fault.want), 1) {
				t.Fatalf("want %q, got %+v", fault.want, findings)
			}
			for _, f := range findings {
				part, found := strings.CutPrefix(fault.want, fmt.Sprintf("%s %s ", f.Severity, f.ID))
				if !found || !strings.Contains(f.Message+f.Fix, part) || f.Fix == "" || f.Location.File == "" {
					t.Errorf("want %q with a place and a fix, got %+v", fault.want, f)
				}
			}
		})
	}
}

// In a dependency, only what fails the build is the user's concern.
func TestFaultsInADependency(t *testing.T) {
	app := checktest.Root(t, "app", checktest.Files{"app/Main.class": string(classtest.New("app/Main").Bytes())})
	for _, fault := range faults() {
		// The members that a library's own metadata names are not checked, since it was built with them.
		fails := fault.refusal != "" && strings.HasPrefix(fault.want, "error") && fault.name != "absent overloads"
		findings := check(t, scanner.Config{Inputs: []string{app}, ClassPath: []string{checktest.Root(t, "library", program(t), fault.own(t))}})
		if fails != (len(findings) > 0) {
			t.Errorf("%s: got %+v", fault.name, findings)
		}
	}
}

// A class path often has a module twice, as its folder and its jar, and only the first copy of a class is loaded.
func TestACopyOfAClassIsNotLintedAgain(t *testing.T) {
	for classes, want := range map[string]int{"Sound": 0, "NotFinal": 1} {
		files := fault{classes: classes}.own(t)
		config := scanner.Config{
			Inputs: []string{checktest.Root(t, "app", program(t), files)}, ClassPath: []string{checktest.Root(t, "copy", files)},
		}
		if findings := check(t, config); len(findings) != want {
			t.Errorf("%s: want %d findings, got %+v", classes, want, findings)
		}
	}
}

func TestEveryLintHasAFault(t *testing.T) {
	for _, kind := range finding.Kinds() {
		tested := slices.ContainsFunc(faults(), func(f fault) bool { return strings.Contains(f.want, " "+string(kind.ID)+" ") })
		if !tested && slices.Contains([]string{"broken", "feature", "substitution"}, kind.Category) {
			t.Errorf("no fault gives %s", kind.ID)
		}
	}
}

func TestLineAndColumn(t *testing.T) {
	root := checktest.Root(t, "app", program(t), reflection("[\r\n  {\"name\": \"lint.Engine\",\r\n   \"method\": []}]"))
	at := check(t, scanner.Config{Inputs: []string{root}})[0].Location
	if at.Line != 3 || at.Column == 0 || !strings.HasSuffix(at.Path, "app/META-INF/native-image/g/a/reflect-config.json") {
		t.Errorf("got %+v", at)
	}
}

func TestExcludedConfigIsNotLinted(t *testing.T) {
	config := scanner.Config{
		Inputs:    []string{checktest.Root(t, "app", program(t))},
		ClassPath: []string{checktest.Root(t, "library", checktest.Part(t, "binder/*"), reflection("{"))},
	}
	if findings := check(t, config); len(findings) != 1 || !strings.Contains(findings[0].Fix, "--exclude-config") {
		t.Fatalf("got %+v", findings)
	}
	config.ExcludeConfig = [][2]string{{`\Qlibrary\E`, `\QMETA-INF/native-image/g/a/reflect-config.json\E`}}
	if findings := check(t, config); len(findings) != 0 {
		t.Errorf("got %+v", findings)
	}
}
