package explain

import (
	"strings"
	"testing"
)

const (
	tried    = "org.graalvm.nativeimage.MissingReflectionRegistrationError: The program tried to reflectively "
	without  = " without it being registered for runtime reflection. Add it to the reflection metadata."
	cannot   = "org.graalvm.nativeimage.MissingReflectionRegistrationError: Cannot reflectively "
	toAllow  = ". To allow this operation, add the following to the 'reflection' section"
	jniError = "com.oracle.svm.core.jni.MissingJNIRegistrationError: "
)

var errorTexts = map[string]string{
	tried + "invoke method public static void a.B.run(int,a.C[]) throws a.E" + without: "method a.B.run(int, a.C[])",
	tried + "invoke method public a.B(java.lang.String)" + without:                     "method a.B.<init>(java.lang.String)",
	tried + "invoke method\r\n\r\n   int a.B.size()\r\n\r\n" + without:                 "method a.B.size()",
	tried + "access class a.B$C" + without:                                             "class a.B$C",
	tried + "access method a.B#run(int, long)" + without:                               "method a.B.run(int, long)",
	tried + "access field a.B#count" + without:                                         "field a.B.count",
	tried + "read or write field private static final int a.B.count" + without:         "field a.B.count",
	tried + "access a.B.getDeclaredMethods()" + without:                                "class a.B",
	tried + "access the proxy class inheriting [a.J, a.I]" + without:                   "proxy [a.J, a.I]",
	tried + "instantiate the array class a.B[]" + without:                              "class a.B[]",
	cannot + "access the class 'a.B'" + toAllow:                                        "class a.B",
	cannot + "access the proxy class inheriting ['a.J','a.I']" + toAllow:               "proxy [a.J, a.I]",
	cannot + "invoke constructor 'a.B()'" + toAllow:                                    "method a.B.<init>()",
	cannot + "invoke method 'public a.C a.B.get(int)'" + toAllow:                       "method a.B.get(int)",
	cannot + "read or write field 'private int a.B.count'" + toAllow:                   "field a.B.count",
	cannot + "unsafe instantiate class 'a.B'" + toAllow:                                "allocation of a.B",
	jniError + "Cannot reflectively access method 'a.B#call(I)V'" + toAllow:            "JNI method a.B.call",
	jniError + "The program tried to access class a/B" + without:                       "JNI class a.B",

	"Cannot access resource at path 'a/my file.txt'" + toAllow:                            "resource a/my file.txt",
	"The program tried to access the resource at path a/b.txt" + without:                  "resource a/b.txt",
	"Cannot access resource bundle with name 'a.Texts'" + toAllow:                         "bundle a.Texts",
	"Cannot serialize or deserialize type 'a.B' with target constructor class 'a.C'":      "serialization of a.B",
	"SerializationConstructorAccessor class not found for declaringClass: a.B (target":    "serialization of a.B",
	"Proxy class defined by interfaces [interface a.J, interface a.I] not found.":         "proxy [a.J, a.I]",
	"java.lang.IllegalArgumentException: Class a.B[] is instantiated reflectively but":    "class a.B[]",
	"java.lang.IllegalArgumentException: Type a.B is instantiated reflectively but":       "allocation of a.B",
	"java.lang.ClassNotFoundException: a.B. This exception was synthesized":               "class a.B",
	"java.lang.ClassNotFoundException: [La.B;":                                            "class a.B[]",
	"java.lang.NoSuchMethodException: a.B.<init>([Ljava.lang.String;, int)\n\tat x.Y.z()": "method a.B.<init>(java.lang.String[], int)",
	"java.lang.NoSuchMethodException: no such method: a.B.run(int)void/invokeVirtual":     "method a.B.run",
	"java.lang.NoSuchFieldException: count\n\tat x.Y.z(Y.java:1)":                         "field count",
	"java.lang.NoSuchMethodError: a.B.call(Ljava/lang/String;)V":                          "JNI method a.B.call",
	"java.lang.NoSuchFieldError: a.B.handle":                                              "JNI field a.B.handle",
	"java.lang.NoClassDefFoundError: a/B":                                                 "JNI class a.B",
	"MissingResourceException: Can't find bundle for base name a.Texts, locale en_US":     "bundle a.Texts",
	"java.io.FileNotFoundException: class path resource [a/b.xml] cannot be opened":       "resource a/b.xml",

	"NoSuchFieldException: x\nCaused by: ClassNotFoundException: a.B\nNoSuchFieldException: x": "field x; class a.B",
	"java.lang.NoClassDefFoundError: Could not initialize class a.B":                           "",
	"java.lang.NullPointerException: Cannot invoke \"a.B.run()\" because \"b\" is null":        "",
}

func describe(queries []Query) string {
	var names []string
	for _, q := range queries {
		names = append(names, q.String())
	}
	return strings.Join(names, "; ")
}

func TestParseErrors(t *testing.T) {
	for text, want := range errorTexts {
		if got := describe(ParseErrors(text)); got != want {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}

func FuzzExplain(f *testing.F) {
	for text := range errorTexts {
		f.Add(text)
	}
	x := shop()
	f.Fuzz(func(t *testing.T, text string) {
		resolved := x.Resolve(text)
		if len(resolved) == 0 {
			t.Fatal("a name resolves to no query")
		}
		for _, q := range append(ParseErrors(text), resolved...) {
			if a := x.Explain(q); (a.Verdict == Unregistered) != (len(a.Reasons) == 0) {
				t.Errorf("%v has verdict %d and %d reasons", q, a.Verdict, len(a.Reasons))
			}
		}
	})
}
