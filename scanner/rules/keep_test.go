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
		Classes: names{"a.B", "a.C"}, Register: DefaultConstructor | Constructors, Fields: names{"*"}, Methods: List[Member]{{"*", "("}},
	}},
	"-keepclassmembers class a.Future** { *** next; static void run (int[], a.B); *** m(int, ***); <methods>; }": {{
		Classes: names{"a.Future**"}, IfUsed: true, Fields: names{"next"}, Methods: List[Member]{{"run", "([ILa/B;)"}, {"m", "(I"}},
	}},
	"-keepclassmembers,allowobfuscation class * implements a.Adapter { <init>(); }": {{
		Subtypes: names{"a.Adapter"}, IfUsed: true, OwnOnly: true, Methods: List[Member]{{"<init>", "()"}},
	}},
	"-keepclasseswithmembers class * { @a.Expose <fields>; @a.http.* <methods>; @** *; }": {
		{Annotation: names{"a.Expose"}, On: OnField, OwnOnly: true}, {Annotation: names{"a.http.*"}, On: OnMethod | OnConstructor, OwnOnly: true},
	},
	"-keep @a.Json class * extends java.lang.Enum { <fields>; **[] values(); }": {{
		Annotation: names{"a.Json"}, On: OnType, OwnOnly: true, Subtypes: names{"java.lang.Enum"}, Fields: names{"*"}, Methods: List[Member]{{"values", "()"}},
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

func TestKeepRulesKnowTheirLine(t *testing.T) {
	p := must(ParseKeep("a.pro", []byte("# why\n\n-keep class a.B {\n int x;\n}\n")))
	if got := p.Rules[0].String(); got != "a.pro:3" {
		t.Errorf("got %s", got)
	}
}

func FuzzParseKeep(f *testing.F) {
	for text := range keepCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range must(ParseKeep("a.pro", []byte(text))).Rules {
			if fault := r.fault(); fault != "" || !r.HasSelector() || r.Line > 1+strings.Count(text, "\n") {
				t.Errorf("%+v: %s", *r, fault)
			}
		}
	})
}
