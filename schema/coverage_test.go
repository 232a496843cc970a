package schema

import (
	"strings"
	"testing"
)

// testClasses has Base with a public and a private member of each sort, Sub that inherits them, and Over that
// overrides the public method.
type testClasses struct{}

func (testClasses) Supertypes(class string) []string {
	return map[string][]string{
		"Base": {"java.lang.Object", "java.io.Serializable", "Face"}, "Sub": {"Base"}, "Over": {"Base"}, "Plain": {"java.lang.Object"},
		"Wide": {"java.lang.Object", "Face"}, "Loop": {"Loop"},
	}[class]
}

func (testClasses) Member(e Entry) (declared, public bool) {
	public, declared = map[string]bool{
		"Base.open": true, "Base.hidden": false, "Base.<init>": true, "Over.open": true, "Face.call": true,
	}[e.Name+"."+e.Member]
	return declared, public
}

func TestCoverage(t *testing.T) {
	method := func(class, name string) Entry { return Entry{Kind: Method, Name: class, Member: name} }
	queried := func(class, name string) Entry { return Entry{Kind: QueriedMethod, Name: class, Member: name} }
	field := func(class, name string) Entry { return Entry{Kind: Field, Name: class, Member: name} }
	flag := func(class, name string) Entry { return Entry{Kind: Flag, Name: class, Member: name} }
	class := func(name string) Entry { return Entry{Kind: Type, Name: name} }
	resource := func(path string) Entry { return Entry{Kind: Resource, Name: path} }
	bundle := func(locale string) Entry { return Entry{Kind: Bundle, Name: "b", Member: locale} }
	arg := func(text string) Entry { return Entry{Kind: Arg, Name: text} }
	when := func(e Entry, condition string) Entry { e.Condition = condition; return e }
	jni := func(e Entry) Entry { e.JNI = true; return e }
	in := func(e Entry, module string) Entry { e.Module = module; return e }
	written := Entry{Kind: Field, JNI: true, Write: true, Name: "Base", Member: "open"}
	type list = []Entry

	for _, test := range []struct{ have, covers, misses list }{
		{list{class("Base")}, list{class("Base"), when(class("Base"), "C"), class("no/Class")}, list{queried("Base", "open"), jni(class("Base")), class("Base[]")}},
		{
			list{flag("Sub", Complete)},
			list{queried("Base", "open"), queried("Sub", "absent"), flag("Sub", AllRecordComponents), flag("Sub", QueryAllDeclaredMethods)},
			list{method("Base", "open"), queried("Base", "hidden"), field("Base", "open"), class("Base")},
		},
		{list{flag("Base", AllDeclaredMethods)}, list{method("Base", "hidden"), queried("Base", "open"), method("Sub", "open")}, list{method("Base", Constructor), method("Over", "open")}},
		{list{flag("Sub", AllDeclaredMethods)}, nil, list{method("Base", "open")}},
		{list{flag("Sub", AllPublicMethods)}, list{method("Base", "open"), method("Face", "call")}, list{method("Base", "hidden"), jni(method("Base", "open")), method("Loop", "x")}},
		{list{flag("Over", AllPublicMethods)}, list{method("Over", "open")}, list{method("Base", "open")}},
		{list{flag("Sub", AllPublicFields), flag("Sub", AllPublicConstructors)}, list{field("Base", "open")}, list{field("Base", "hidden"), method("Base", Constructor)}},
		{list{flag("Base", AllPublicConstructors)}, list{method("Base", Constructor)}, list{method("Sub", Constructor)}},
		{list{{Kind: Method, Name: "A", Member: "m", Params: AnyParams}}, list{{Kind: Method, Name: "A", Member: "m", Params: "int"}}, list{method("A", "n")}},
		{list{jni(field("Base", "open"))}, nil, list{written, field("Base", "open")}},
		{list{jni(flag("Base", AllDeclaredFields)), field("Base", "open")}, list{written}, nil},
		{
			list{{Kind: Serial, Name: "Base"}, {Kind: Serial, Name: "Plain"}},
			list{field("Base", "hidden"), flag("Base", QueryAllDeclaredConstructors), class("Plain")},
			list{field("Plain", "f"), {Kind: Serial, Name: "Sub"}, flag("Base", UnsafeAllocated)},
		},
		{list{{Kind: Serial, Name: "Base"}, {Kind: SerialDeny, Name: "Base"}}, nil, list{{Kind: Serial, Name: "Base"}, field("Base", "hidden")}},
		{
			list{{Kind: Proxy, Name: "Wide,Other"}},
			list{method("Face", "call")},
			list{{Kind: Proxy, Name: "Other,Wide"}, {Kind: Proxy, Name: "Wide"}, {Kind: SerialProxy, Name: "Wide,Other"}},
		},
		{
			list{when(class("A"), "Base"), when(class("B"), "Held")},
			list{when(class("A"), "Base"), when(class("A"), "Sub"), class("B")},
			list{class("A"), when(class("A"), "Face")},
		},
		{
			list{{Kind: Glob, Name: "a/**"}, {Kind: Glob, Name: "b/**/*.x"}, {Kind: Glob, Name: "c**d"}},
			list{resource("a/b/c"), resource("b/.x"), resource("b/1/2/3.x"), resource("cxd"), {Kind: Glob, Name: "a/b/*"}},
			list{resource("a"), resource("b/1.xy"), resource("c/d"), in(resource("a/b"), "m"), {Kind: Glob, Name: "b/*"}},
		},
		{
			list{{Kind: Pattern, Name: `a/.*`}, {Kind: Pattern, Name: `(?i)x\.txt`, Module: Unnamed}, {Kind: Pattern, Name: `(?!z).*`}, {Kind: Exclude, Name: `.*\.key`}, resource("b.key")},
			list{resource("a/b"), resource("a"), in(resource("a/b"), "m"), resource("X.TXT"), {Kind: Glob, Name: "a/*.txt"}},
			list{resource("ba/b"), in(resource("x.txt"), "m"), resource("a/b.key"), resource("b.key")},
		},
		{list{bundle("")}, list{bundle(RootLocale), bundle("en-US")}, list{bundle("de"), resource("b.properties")}},
		{list{bundle("de-CH")}, list{bundle("de"), bundle(RootLocale)}, list{bundle("de-AT"), bundle("en")}},
		{list{bundle(""), arg("-H:IncludeLocales=fr,de-CH")}, list{bundle("de"), bundle("fr")}, list{bundle("it")}},
		{list{bundle(""), arg("-H:+IncludeAllLocales")}, list{bundle("it")}, nil},
		{list{arg("--enable-url-protocols=jar,http")}, list{arg("--enable-http"), arg("--enable-url-protocols=jar")}, list{arg("--enable-url-protocols=http,https")}},
		{list{{Kind: Predefined, Name: "a/B", Member: "01"}}, list{{Kind: Predefined, Name: "a.B", Member: "02"}}, list{{Kind: Predefined, Member: "02"}}},
	} {
		coverage := NewCoverage(test.have)
		env := Env{Hierarchy: testClasses{}, Holds: func(condition string, _ Entry) bool { return condition == "Held" }}
		for _, need := range test.covers {
			if !coverage.Covers(need, env) {
				t.Errorf("%q should cover %v", test.have, need)
			}
		}
		for _, need := range test.misses {
			if coverage.Covers(need, env) {
				t.Errorf("%q should not cover %v", test.have, need)
			}
		}
	}
}

func TestCoverageSaysWhichEntry(t *testing.T) {
	coverage := NewCoverage([]Entry{{Kind: Type, Name: "A"}}, []Entry{{Kind: Glob, Name: "*"}, {Kind: Exclude, Name: "x"}})
	if position, ok := coverage.Find(Entry{Kind: Resource, Name: "y"}, Env{}); !ok || position != 1 {
		t.Errorf("Find = %d, %v", position, ok)
	}
	if position, ok := coverage.Blocked(Entry{Kind: Resource, Name: "x"}); !ok || position != 2 {
		t.Errorf("Blocked = %d, %v", position, ok)
	}
}

func TestGeneratedAsksOnlyForMetadataFiles(t *testing.T) {
	data := []byte("[]\n")
	properties := Seal("", map[string][]byte{ReflectFile: data, "../pom.xml": data, ClassDataFile("../../x"): data})
	ours := Generated(properties, func(name string) ([]byte, bool) {
		if strings.Contains(name, "..") {
			t.Errorf("asked for %s", name)
		}
		return data, name == ReflectFile
	})
	if len(ours) != 2 || ours[ReflectFile] == nil || ours[PropertiesFile] == nil {
		t.Errorf("got %q", ours)
	}
}

func BenchmarkCoverage(b *testing.B) {
	entries := typicalEntries(20_000)
	for b.Loop() {
		coverage := NewCoverage(entries)
		for _, e := range entries {
			if !coverage.Covers(e, Env{}) {
				b.Fatal(e)
			}
		}
	}
}

func TestPatternsMatchWholeNames(t *testing.T) {
	for _, test := range []struct{ pattern, match, mismatch string }{
		{`a|b/c`, "b/c", "ab/c"},
		{`(?i)a/[^/]*`, "A/x", "a/x/y"},
		{`.*\Q.a)b`, "x.a)b", "x.a)bc"},
		{`dir/`, "dir", "dir/x"},
	} {
		coverage := NewCoverage([]Entry{{Kind: Pattern, Name: test.pattern}})
		covers := func(name string) bool { return coverage.Covers(Entry{Kind: Resource, Name: name}, Env{}) }
		if !covers(test.match) || covers(test.mismatch) {
			t.Errorf("%s: want a match for %s and none for %s", test.pattern, test.match, test.mismatch)
		}
	}
}
