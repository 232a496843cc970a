package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// decodeText takes JSON with single quotes.
func decodeText(file, text string) (*Document, error) {
	return Decode(file, []byte(strings.ReplaceAll(text, "'", `"`)))
}

var decodeTests = []struct{ file, text, want string }{
	{ReflectFile, `[{'name':'[La.B;','condition':{'typeReachable':'C'},'allPublicFields':true,'allSigners':false,
		'methods':[{'name':'m'},
		{'name':'<init>','parameterTypes':['[[I','a.B']}],'queriedMethods':[{'name':'q','parameterTypes':[]}]}]`,
		"1 class a.B[] when C is reached; 1 allPublicFields of a.B[] when C is reached; 2 method a.B[].m(*) when C is reached; " +
			"3 constructor a.B[](int[][], a.B) when C is reached; 3 queried method a.B[].q() when C is reached"},
	{JNIFile, `[{'name':'A','fields':[{'name':'f','allowWrite':true}]}]`, "1 JNI class A; 1 JNI writable field A.f"},
	{ProxyFile, `[['B','A']]`, "1 proxy [B, A]"},
	{ResourceFile, `{'resources':[{'pattern':'\\Qa.txt\\E'},{'pattern':'m:a.*'}],'globs':[{'glob':'/x//y/../*'}]}`,
		"1 resource a.txt; 1 resource pattern a.* in module m; 1 resource glob x/*"},
	{ResourceFile, `{'resources':{'includes':[],'excludes':[{'pattern':'x'}]},'bundles':[{'name':'m:b','locales':['','de'],'classNames':['b_fr']}]}`,
		"1 resource exclude x; 1 bundle b (und) in module m; 1 bundle b (de) in module m; 1 bundle class b (b_fr) in module m"},
	{SerializationFile, `[{'name':'A','customTargetConstructorClass':'B'}]`, "1 serializable class A (B)"},
	{SerializationFile, `{'types':[],'lambdaCapturingTypes':[{'name':'A'}],'proxies':[['I']]}`, "1 serializable lambdas in A; 1 serializable proxy [I]"},
	{DenyFile, `[{'name':'A','condition':{'typeReachable':'C'}}]`, "1 serialization denied for A"},
	{PredefinedFile, `[{'type':'agent-extracted','classes':[{'hash':'0a','nameInfo':'a/B'}]}]`, "1 predefined class a/B (0a)"},
	{ForeignFile, `{'downcalls':[{'descriptor':'()V'}]}`, `1 legacy foreign downcall {"descriptor":"()V"}`},
	{UnifiedFile, `{'comment':'x','reflection':[{'type':'A','reason':'x','serializable':true,'jniAccessible':true,'fields':[{'name':'f'}]}]}`,
		"1 class A; 1 all queries on A; 1 serializable class A; 1 field A.f; 1 JNI class A; 1 JNI field A.f"},
	{UnifiedFile, `{'reflection':[{'type':{'proxy':['I']},'serializable':true,'allDeclaredFields':true},
		{'type':{'lambda':{'declaringClass':'A','declaringMethod':{'name':'m'},'interfaces':['I']}}}]}`,
		"1 proxy [I]; 1 serializable proxy [I]; 1 allDeclaredFields of proxy[I]; 2 class lambda[I in A.m]"},
	{UnifiedFile, `{'jni':[{'type':'A'}],'serialization':[{'type':{'lambda':{'declaringClass':'A','interfaces':['I']}}}],'bundles':[{'name':'b'}]}`,
		"1 JNI class A; 1 serializable lambdas in A; 1 bundle b"},
	{UnifiedFile, `{'resources':[{'glob':'a\\*','module':'m'},{'bundle':'b'}],'foreign':{'upcalls':[{'returnType':'int','parameterTypes':[]}]}}`,
		`1 resource a* in module m; 1 bundle b; 1 foreign upcall {"parameterTypes":[],"returnType":"int"}`},
}

func TestDecodeEntries(t *testing.T) {
	for _, test := range decodeTests {
		for _, text := range []string{test.text, strings.ReplaceAll(test.text, "\n", "\r\n")} {
			document, err := decodeText(test.file, text)
			if err != nil || document.Problems != nil {
				t.Fatalf("%s: %v, %v", text, err, document)
			}
			var got []string
			for i, e := range document.Entries {
				got = append(got, fmt.Sprint(document.Lines[i], " ", e))
			}
			if strings.Join(got, "; ") != test.want {
				t.Errorf("%s:\n got %s\nwant %s", text, strings.Join(got, "; "), test.want)
			}
		}
	}
}

func TestDecodeSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                        "line 2, column 1: the file is empty",
		"[\n  {'name': 'é'},\n]":     "line 2, column 16: JSON allows no comma",
		"[ // why\n]":                "line 1, column 3: JSON has no comments",
		"[{'name': 'a\\Q'}]":         "line 1, column 13: this backslash starts no JSON escape",
		"[{'name': 'a\n'}]":          "line 1, column 13: the string has a line break",
		"[{'name' 'a'}]":             `line 1, column 10: expected ':'`,
		"[{} {}]":                    `line 1, column 5: expected ',' or ']'`,
		"[{'name': 'a":               "line 1, column 13: the file ends",
		"[True]":                     "line 1, column 2: expected a value",
		"[] []":                      "line 1, column 4: expected the end of the file",
		"[\n<<<<<<< HEAD":            "line 2, column 1: the file has a merge conflict",
		"\xff\xfe[\x00]\x00":         "line 1, column 1: the file is in UTF-16",
		strings.Repeat("[", 100_000): "line 1, column 65: values are nested more than 64 deep",
	} {
		_, err := decodeText(ReflectFile, text)
		if problem, ok := errors.AsType[*Problem](err); !ok || !problem.Fatal || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestDecodeProblems(t *testing.T) {
	for _, test := range []struct {
		file, text string
		code       ProblemCode
		fatal      bool
		want       string
		entries    int
	}{
		{ReflectFile, "\uFEFF[{'name':'A'}]", ByteOrderMark, true, "line 1, column 1", 1},
		{ReflectFile, "[{'name':'A',\n 'allDeclardFeilds':true}]", UnknownKey, false, `line 2, column 2: unknown key "allDeclardFeilds"; did you mean "allDeclaredFields"?`, 1},
		{ReflectFile, "[{'name':'A','condition':{'typeReachabel':'C'}}]", UnknownKey, false, `did you mean "typeReachable"?`, 1},
		{ReflectFile, "[{'name':'A','name':'B'}]", DuplicateKey, false, "column 14", 1},
		{ReflectFile, "[{'name':'A','methods':{}},{'name':'B'}]", InvalidSchema, true, `"methods" must be an array, not an object`, 2},
		{ReflectFile, "{}", InvalidSchema, true, "must be an array", 0},
		{ReflectFile, "[{'type':'A'}]", InvalidSchema, true, `write "name"`, 0},
		{ReflectFile, "[{'name':'A','condition':{'typeReached':'C'}}]", InvalidSchema, true, `write "typeReachable"`, 1},
		{ReflectFile, "[{'name':'A','serializable':true}]", NoEffect, false, SerializationFile, 1},
		{ReflectFile, "[{'name':'A','methods':[{'name':'m','parameterTypes':['int,int']}]}]", NoEffect, false, "not the name of a type", 1},
		{JNIFile, "[{'name':'A','allSigners':true}]", BuilderDefect, false, "crashes", 2},
		{ProxyFile, "[['A'],{'interfaces':['B']}]", InvalidSchema, true, "mixed", 2},
		{SerializationFile, "{'types':[{'name':'A'}]}", InvalidSchema, true, "lambdaCapturingTypes", 1},
		{ResourceFile, "{'resources':[{'pattern':'*.txt'}]}", InvalidValue, true, "write .*", 1},
		{ResourceFile, "{'resources':[{'pattern':'(?:a|b)'}]}", InvalidValue, true, "first colon", 1},
		{ResourceFile, "{'resources':[{'pattern':'(?!a).*'}]}", Undecidable, false, "Java", 1},
		{ResourceFile, `{'resources':{'includes':[],'excludes':[{'pattern':'\\Qa.b\\E'}]}}`, BuilderDefect, false, `write "a\\.b"`, 1},
		{ResourceFile, "{'bundles':[{'name':'b','locales':[]}]}", NoEffect, false, "not included", 0},
		{PredefinedFile, "[{'type':'agent-extracted','classes':[{'hash':'../x'}]}]", InvalidValue, true, "file name", 0},
		{UnifiedFile, "{'resources':[{'glob':'*.{a,b}'}]}", InvalidValue, true, "needs a backslash", 0},
		{UnifiedFile, "{'resources':[{'pattern':'a'}]}", NoEffect, false, `"glob"`, 0},
		{UnifiedFile, "{'reflection':[{'type':'A','queryAllPublicMethods':true}]}", NoEffect, false, "legacy key", 2},
		{UnifiedFile, "{'jni':[{'type':{'lambda':{'declaringClass':'A','declaringMethod':{'name':''},'interfaces':['I']}}}]}", NoEffect, false, "this name", 0},
		{UnifiedFile, "{'reflections':[]}", UnknownKey, false, `did you mean "reflection"?`, 0},
	} {
		document, err := decodeText(test.file, test.text)
		if err != nil {
			t.Fatal(err)
		}
		found := slices.ContainsFunc(document.Problems, func(p Problem) bool {
			return p.Code == test.code && p.Fatal == test.fatal && strings.Contains(p.Error(), test.want)
		})
		if refused := test.fatal && test.code != ByteOrderMark; !found || len(document.Entries) != test.entries || (document.Err() != nil) != refused {
			t.Errorf("%s: got %+v", test.text, document)
		}
	}
}

func TestWarningsDoNotHideAnError(t *testing.T) {
	document, err := decodeText(ReflectFile, "["+strings.Repeat("{'name':'A','x':1},", 10*maxProblems)+"{}]")
	if err != nil || len(document.Problems) != maxProblems+1 || document.Err() == nil {
		t.Errorf("got %v, %d problems and %v", err, len(document.Problems), document.Err())
	}
}

func FuzzDecode(f *testing.F) {
	for _, test := range decodeTests {
		f.Add(uint8(slices.Index(FileNames(), test.file)), []byte(strings.ReplaceAll(test.text, "'", `"`)))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		name := FileNames()[int(which)%len(FileNames())]
		document, err := Decode(name, data)
		valid := json.Valid([]byte(strings.TrimPrefix(string(data), "\uFEFF")))
		if (err == nil) != valid && (err == nil || !strings.Contains(err.Error(), "nested")) {
			t.Fatalf("encoding/json says valid is %v, and Decode says %v", valid, err)
		}
		if err != nil || document.Err() != nil {
			return
		}
		format := Legacy
		if name == UnifiedFile {
			format = Unified
		}
		wantCovered(t, readBack(t, document.Entries, format), document.Entries)
	})
}

func BenchmarkDecode(b *testing.B) {
	data := mustEncode(b, typicalEntries(20_000), Unified)[UnifiedFile]
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Decode(UnifiedFile, data); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTooManyValuesAreRefused(t *testing.T) {
	row := "[" + strings.Repeat("0,", 1023) + "0],"
	if _, err := decodeText(ReflectFile, "["+strings.Repeat(row, maxValues/1024)); err == nil || !strings.Contains(err.Error(), "more than 4194304 values") {
		t.Errorf("got %v", err)
	}
}
