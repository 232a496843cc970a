package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func mustEncode(t testing.TB, entries []Entry, format Format) map[string][]byte {
	t.Helper()
	files, err := Encode(entries, format)
	if err != nil {
		t.Fatalf("Encode(%v, %v): %v", entries, format, err)
	}
	return files
}

// compact shows the files on one line each, with single quotes.
func compact(t *testing.T, files map[string][]byte) string {
	t.Helper()
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var text bytes.Buffer
		if err := json.Compact(&text, files[name]); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		lines = append(lines, strings.TrimSuffix(name, ".json")+" "+strings.ReplaceAll(text.String(), `"`, "'"))
	}
	return strings.Join(lines, "\n")
}

func TestEncodeLayout(t *testing.T) {
	files := mustEncode(t, []Entry{
		{Kind: Method, Name: "a.Order", Member: "total", Params: "int,java.lang.String[]", Condition: "a.Main"},
		{Kind: Field, Name: "a.Order", Member: "größe𝄞", Condition: "a.Main"},
		{Kind: Method, Name: "a.Order", Member: Constructor, Condition: "a.Main"},
		{Kind: Type, Name: "a.Item"},
	}, Legacy)
	const want = `[
  {"name": "a.Item"},
  {
    "name": "a.Order",
    "condition": {"typeReachable": "a.Main"},
    "fields": [
      {"name": "gr\u00f6\u00dfe\ud834\udd1e"}
    ],
    "methods": [
      {"name": "<init>", "parameterTypes": []},
      {"name": "total", "parameterTypes": ["int", "java.lang.String[]"]}
    ]
  }
]
`
	if got := string(files[ReflectFile]); got != want || len(files) != 1 {
		t.Errorf("got %d files, with\n%s", len(files), got)
	}
}

func TestEncodeSpelling(t *testing.T) {
	const noSerial = "'lambdaCapturingTypes':[],'proxies':[]}"
	for _, test := range []struct {
		name            string
		entries         []Entry
		legacy, unified string
	}{
		{name: "nothing", entries: []Entry{{Kind: Arg, Name: "-g"}}},
		{
			"redundant entries",
			[]Entry{
				{Kind: Flag, Name: "A", Member: AllDeclaredMethods},
				{Kind: Flag, Name: "A", Member: QueryAllDeclaredMethods},
				{Kind: Method, Name: "A", Member: "m", Condition: "C"},
				{Kind: Method, Name: "A", Member: Constructor, Condition: "java.lang.Object"},
				{Kind: QueriedMethod, Name: "A", Member: Constructor},
			},
			"reflect-config [{'name':'A','allDeclaredMethods':true,'methods':[{'name':'<init>','parameterTypes':[]}]}]",
			"reachability-metadata {'reflection':[{'type':'A','allDeclaredMethods':true,'methods':[{'name':'<init>','parameterTypes':[]}]}]}",
		},
		{
			"every overload",
			[]Entry{{Kind: Method, Name: "A", Member: Constructor, Params: AnyParams}},
			"reflect-config [{'name':'A','methods':[{'name':'<init>'}]}]",
			"reachability-metadata {'reflection':[{'type':'A','allDeclaredConstructors':true}]}",
		},
		{
			"JNI apart from reflection",
			[]Entry{{Kind: Field, JNI: true, Write: true, Name: "A", Member: "f"}, {Kind: Field, Name: "A", Member: "g"}},
			"jni-config [{'name':'A','fields':[{'name':'f'}]}]\nreflect-config [{'name':'A','fields':[{'name':'f'},{'name':'g'}]}]",
			"reachability-metadata {'reflection':[{'type':'A','fields':[{'name':'g'}]},{'type':'A','jniAccessible':true,'fields':[{'name':'f'}]}]}",
		},
		{
			"JNI keys that crash the builder",
			[]Entry{{Kind: Flag, JNI: true, Name: "A", Member: AllSigners}, {Kind: Flag, JNI: true, Name: "A", Member: UnsafeAllocated}},
			"jni-config [{'name':'A'}]\nreflect-config [{'name':'A','unsafeAllocated':true}]",
			"reachability-metadata {'reflection':[{'type':'A','unsafeAllocated':true},{'type':'A','jniAccessible':true}]}",
		},
		{
			"conditional serialization",
			[]Entry{{Kind: Serial, Name: "A", Condition: "C"}, {Kind: Serial, Name: "B", Condition: "C", KeepCondition: true}},
			"serialization-config {'types':[{'name':'A','condition':{'typeReachable':'C'}},{'name':'B','condition':{'typeReachable':'C'}}]," + noSerial,
			"reachability-metadata {'reflection':[{'type':'A','serializable':true},{'type':'B','condition':{'typeReached':'C'},'serializable':true}]}",
		},
		{
			"proxy conditional on the JDK",
			[]Entry{{Kind: SerialProxy, Name: "Z,A", Condition: "java.util.List"}},
			"proxy-config [{'interfaces':['Z','A'],'condition':{'typeReachable':'java.util.List'}}]\n" +
				"serialization-config {'types':[],'lambdaCapturingTypes':[],'proxies':[{'interfaces':['Z','A'],'condition':{'typeReachable':'java.util.List'}}]}",
			"reachability-metadata {'reflection':[{'type':{'proxy':['Z','A']},'serializable':true}]}",
		},
		{
			"bundles",
			[]Entry{{Kind: Bundle, Name: "m"}, {Kind: Bundle, Name: "m", Member: RootLocale}, {Kind: Bundle, Name: "m", Member: "de"}},
			"resource-config {'resources':{'includes':[]},'bundles':[{'name':'m'},{'name':'m','locales':['de','und']}]}",
			"reachability-metadata {'resources':[{'bundle':'m'}]}",
		},
		{
			"globs",
			[]Entry{{Kind: Glob, Name: "**/*.txt"}, {Kind: Glob, Name: "a/**", Module: "m"}},
			`resource-config {'resources':{'includes':[{'pattern':'ALL-UNNAMED:(.*/)?[^/]*\\.txt'},{'pattern':'m:a/.+'}]},'bundles':[]}`,
			"reachability-metadata {'resources':[{'glob':'**/*.txt'},{'glob':'a/**','module':'m'}]}",
		},
		{
			"a name that no class has",
			[]Entry{{Kind: Type, Name: "a/B"}},
			"reflect-config [{'name':'a/B'}]", "",
		},
	} {
		for format, want := range []string{Legacy: test.legacy, Unified: test.unified} {
			if got := compact(t, mustEncode(t, test.entries, Format(format))); got != want {
				t.Errorf("%s, %v:\n got %s\nwant %s", test.name, Format(format), got, want)
			}
		}
	}
}

func TestResourceNamesStayLiteral(t *testing.T) {
	for path, want := range map[string][2]string{
		"a/b c.txt": {`\Qa/b c.txt\E`, "a/b c.txt"},
		"a*.txt":    {`a\*\.txt`, `a\*.txt`},
		"c:d":       {`c\x3ad`, "c:d"},
		`a\E.*`:     {`a\\E\.\*`, `a\E.\*`},
		"[id]{?}":   {`\[id\]\{\?\}`, `\[id\]\{\?\}`},
	} {
		if regex, glob := literalRegex(path), escapeGlob(path); regex != want[0] || glob != want[1] {
			t.Errorf("%q: got %s and %s, want %s", path, regex, glob, want)
		}
		if !regexp.MustCompile("^" + literalRegex(path) + "$").MatchString(path) {
			t.Errorf("the regex for %q does not match it", path)
		}
	}
}

func TestQuotedExcludeIsRespelled(t *testing.T) {
	got := compact(t, mustEncode(t, []Entry{{Kind: Exclude, Name: `\Qa.txt\E`}}, Legacy))
	if want := `'excludes':[{'pattern':'a\\.txt'}]`; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s in it", got, want)
	}
}

func TestArgsCarryLocalesForUnified(t *testing.T) {
	entries := []Entry{
		{Kind: Bundle, Name: "m", Member: "fr"}, {Kind: Bundle, Name: "m", Member: RootLocale}, {Kind: Bundle, Name: "n", Member: "de-CH"},
		{Kind: Arg, Name: "-H:IncludeLocales=fr"}, {Kind: Arg, Name: "-H:+AddAllCharsets"},
	}
	for format, want := range []string{Legacy: "-H:+AddAllCharsets -H:IncludeLocales=fr", Unified: "-H:+AddAllCharsets -H:IncludeLocales=de-CH,fr"} {
		if got := strings.Join(Args(entries, Format(format)), " "); got != want {
			t.Errorf("%v: got %s, want %s", Format(format), got, want)
		}
	}
}

func TestEncodeNamesWhatItCannotExpress(t *testing.T) {
	for _, test := range []struct {
		format Format
		entry  Entry
		want   string
	}{
		{Unified, Entry{Kind: Pattern, Name: `a\d+`}, `resource pattern a\d+`},
		{Unified, Entry{Kind: Exclude, Name: "a"}, "resource exclude a"},
		{Unified, Entry{Kind: SerialDeny, Name: "A"}, "serialization denied for A"},
		{Legacy, Entry{Kind: Method, Shape: ProxyClass, Name: "I,J", Member: "m", Params: "int,A"}, "method proxy[I, J].m(int, A)"},
		{Legacy, Entry{Kind: Type, Shape: LambdaClass, Name: "A;m;;I", Condition: "C"}, "class lambda[I in A.m] when C is reached"},
		{Legacy, Entry{Kind: Foreign, Member: "upcalls", Name: "{}"}, "foreign upcall {}"},
	} {
		_, err := Encode([]Entry{test.entry, {Kind: Type, Name: "Fine"}}, test.format)
		unsupported, ok := errors.AsType[*UnsupportedError](err)
		if !ok || !slices.Equal(unsupported.Entries, []Entry{test.entry}) || !strings.HasSuffix(err.Error(), test.want) {
			t.Errorf("got %v, want an error that names %s", err, test.want)
		}
	}
}

func TestEncodeRefusesWhatFailsTheBuild(t *testing.T) {
	for _, e := range []Entry{
		{Name: "A"},
		{Kind: Flag, Name: "A", Member: "allFields"},
		{Kind: Glob, Name: "*.{a,b}"},
		{Kind: Glob, Name: "a?"},
		{Kind: Predefined, Member: "../x"},
		{Kind: Foreign, Member: "downcalls", Name: `{"returnType":1}`}, // Only the JSON Schema stops this one.
	} {
		if _, err := Encode([]Entry{e}, Unified); err == nil {
			t.Errorf("%v was encoded", e)
		}
	}
}

func TestValidationFindsOneFaultAmongMany(t *testing.T) {
	var entries []Entry
	for i := range 100 {
		call := fmt.Sprintf(`{"parameterTypes":["int","p%03d"],"returnType":"void"}`, i)
		if i == 70 {
			call = `{"parameterTypes":["int","p070",7],"returnType":"void"}`
		}
		entries = append(entries, Entry{Kind: Foreign, Member: "downcalls", Name: call})
	}
	const want = "/foreign/downcalls/70/parameterTypes/2"
	if _, err := Encode(entries, Unified); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error at %s", err, want)
	}
}

// Only one object of each form is validated, which is as good as all while no schema reads a text or counts elements.
func TestSchemasAskOnlyForForms(t *testing.T) {
	blind := []string{
		"$schema", "title", "$ref", "type", "required", "additionalProperties", "minProperties", "maxProperties",
		"items", "if", "then", "else",
	}
	var inspect func(file string, schema *node)
	inspect = func(file string, schema *node) {
		for _, keyword := range schema.children {
			switch {
			case keyword.key == "properties" || keyword.key == "definitions":
				for _, named := range keyword.children {
					inspect(file, &named)
				}
			case keyword.key == "minItems" && keyword.text == "1":
			case !slices.Contains(blind, keyword.key):
				t.Errorf("the schema of %s has %q in line %d", file, keyword.key, keyword.line)
			case keyword.kind == objectNode:
				inspect(file, &keyword)
			}
		}
	}
	for _, file := range slices.DeleteFunc(FileNames(), func(name string) bool { return name == PredefinedFile }) {
		text, err := JSONSchema(file)
		root, problem := parseJSON(string(text))
		if err != nil || problem != nil {
			t.Fatal(file, err, problem)
		}
		inspect(file, &root)
	}
}

// typicalEntries gives each class a constructor, four methods and five fields.
func typicalEntries(n int) []Entry {
	entries := make([]Entry, n)
	for i := range entries {
		e := Entry{Kind: Field, Name: fmt.Sprint("com.example.model.Class", i/10*7919%n), Member: fmt.Sprint("member", i%10), Condition: "com.example.Main"}
		switch {
		case i%10 == 0:
			e.Kind, e.Member = Method, Constructor
		case i%10 < 5:
			e.Kind, e.Params = Method, "java.lang.String"
		}
		entries[i] = e
	}
	return entries
}

func BenchmarkEncode(b *testing.B) {
	for _, n := range []int{50, 20_000} {
		for _, format := range []Format{Legacy, Unified} {
			entries := typicalEntries(n)
			b.Run(fmt.Sprint(format, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					mustEncode(b, entries, format)
				}
			})
		}
	}
}

func BenchmarkCompileSchema(b *testing.B) {
	for b.Loop() {
		if _, err := compileSchema(UnifiedFile); err != nil {
			b.Fatal(err)
		}
	}
}
