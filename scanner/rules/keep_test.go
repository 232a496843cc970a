package rules

import (
	"reflect"
	"strings"
	"testing"
)

type names = List[string]

var keepCases = map[string][]Rule{
	"-keep class a.B": {{Classes: names{"a.B"}, Register: DefaultConstructor}},
	"\uFEFF-keep public class a.B, a.C { *; } # all\r\n-dontwarn a.**\r\n": {{
		Classes: names{"a.B", "a.C"}, Register: DefaultConstructor | Constructors, Fields: names{"*"}, Methods: List[Member]{{Name: "*", Prefix: "("}},
	}},
	"-keepclassmembers class a.Future** { *** next; static void run (int[], a.B); *** m(int, ***); <methods>; }": {{
		Classes: names{"a.Future**"}, IfUsed: true, Fields: names{"next"}, Methods: List[Member]{{Name: "run", Prefix: "([ILa/B;)"}, {Name: "m", Prefix: "(I"}},
	}},
	"-keepclassmembers,allowobfuscation class * implements a.Adapter { <init>(); }": {{
		Subtypes: names{"a.Adapter"}, IfUsed: true, OwnOnly: true, Methods: List[Member]{{Name: "<init>", Prefix: "()"}},
	}},
	"-keepclasseswithmembers class * { @a.Expose <fields>; @a.http.* <methods>; @** *; }": {
		{Annotation: names{"a.Expose"}, On: OnField, OwnOnly: true}, {Annotation: names{"a.http.*"}, On: OnMethod | OnConstructor, OwnOnly: true},
	},
	"-keep @a.Json class * extends java.lang.Enum { <fields>; **[] values(); }": {{
		Annotation: names{"a.Json"}, On: OnType, OwnOnly: true, Subtypes: names{"java.lang.Enum"}, Fields: names{"*"}, Methods: List[Member]{{Name: "values", Prefix: "()"}},
	}},
	"-if class a.User -keep class a.B":          {{Classes: names{"a.B"}, Register: DefaultConstructor, When: "a.User"}},
	"-keep class a.Broken { ( -keep class a.B":  {{Classes: names{"a.B"}, Register: DefaultConstructor}},
	"-keep class a.** { *; }":                   nil,
	"-keep class a.* { <init>(); }":             nil,
	"-keep class * extends a.B":                 nil,
	"-keep class * extends a.B { *; }":          nil,
	"-keep class !a.B, a.C":                     nil,
	"-keepnames class a.B":                      nil,
	"-keep,allowshrinking class a.B":            nil,
	"-keep @a.Q @interface *":                   nil,
	"-keepattributes Signature":                 nil,
	"-if class * -keep class <1>Adapter { *; }": nil,
	"-if class a.* { int x; } -keep class a.B":  nil,

	"-keepclassmembers class a.B { volatile <fields>; }":                    nil,
	"-keepclassmembers class * implements java.io.Serializable { long x; }": nil,
}

func TestParseKeep(t *testing.T) {
	for text, want := range keepCases {
		var got []Rule
		for _, r := range must(ParseKeep("a.pro", []byte(text))).Rules {
			got = append(got, withoutPlace(r))
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %+v\nwant %+v", text, got, want)
		}
	}
}

func TestKeepRulesAsEditorsSaveThem(t *testing.T) {
	const clean = "# why\n\n-keep class a.B { # all\n int x;\n}\n"
	for _, text := range []string{
		clean, "\uFEFF" + clean, utf16(clean), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", " \t\r\n"),
		strings.ReplaceAll(clean, " ", "\u00a0"),
	} {
		rules := must(ParseKeep("a.pro", []byte(text))).Rules
		if len(rules) != 1 || rules[0].String() != "a.pro:3" || !reflect.DeepEqual(rules[0].Fields, names{"x"}) {
			t.Errorf("%q gives %v", text, rules)
		}
	}
}

func TestKeepRulesPastTheLimits(t *testing.T) {
	for want, text := range map[string]string{
		"a.pro: the file is larger than 4 MiB":                  strings.Repeat("#", MaxSize+1),
		"a.pro: the file has more than 1048576 words and signs": strings.Repeat(";", maxValues+1),
	} {
		if _, err := ParseKeep("a.pro", []byte(text)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParseKeep(f *testing.F) {
	for text := range keepCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range must(ParseKeep("a.pro", []byte(text))).Rules {
			if fault := r.fault(); fault != "" || !r.HasSelector() || r.Line < 1 || r.Line > len(text) {
				t.Errorf("%+v: %s", *r, fault)
			}
		}
	})
}
