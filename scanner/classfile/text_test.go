package classfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	cf "reachgen/scanner/classfile"
)

func TestModifiedUTF8(t *testing.T) {
	for raw, text := range map[string]string{
		"":                                     "",
		"java/lang/Größe한":                     "java/lang/Größe한",
		"eight by\xc0\x80te":                   "eight by\x00te",
		"\xed\xa0\xbd\xed\xb8\x80!":            "😀!",
		"\xed\xa0\xbd":                         "\xed\xa0\xbd",             // a lone surrogate
		"\xed\xb8\x80\xed\xa0\xbd":             "\xed\xb8\x80\xed\xa0\xbd", // a pair in the wrong order
		"\xed\xa0\xbd\xed\xa0\xbd\xed\xb8\x80": "\xed\xa0\xbd😀",
		"\xff\xc0":                             "\xff\xc0",
	} {
		equal(t, "Decode", cf.Decode([]byte(raw)), text)
		equal(t, "Encode", string(cf.Encode(text)), raw)
		equal(t, "IsPlain of "+text, cf.IsPlain([]byte(raw)), raw == text)
	}
}

func FuzzModifiedUTF8(f *testing.F) {
	f.Add("a\x00😀\xed\xa0\xbd")
	f.Fuzz(func(t *testing.T, s string) {
		equal(t, "IsPlain", cf.IsPlain([]byte(s)), cf.Decode([]byte(s)) == s)
		if utf8.ValidString(s) {
			equal(t, "round trip", cf.Decode(cf.Encode(s)), s)
		}
	})
}

func TestSplitDescriptor(t *testing.T) {
	for desc, want := range map[string]string{
		"()V":               "->V",
		"(I[[JLa/B;)[La/C;": "I [[J La/B;->[La/C;",
		"(La)b;)I":          "La)b;->I",
		"(ILa/B":            "I->",
		"(I[)V":             "I->",
		"(I)VV":             "I->",
		"(L;)V":             "->",
		"I":                 "->",
		"":                  "->",
	} {
		params, result := cf.SplitDescriptor(desc)
		equal(t, desc, strings.Join(params, " ")+"->"+result, want)
	}
}

func TestTypeNames(t *testing.T) {
	for _, tt := range [][3]string{
		{"I", "int", ""}, {"V", "void", ""}, {"[[Z", "boolean[][]", ""}, {"LI;", "I", "I"},
		{"[Ljava/util/Map$Entry;", "java.util.Map$Entry[]", "java/util/Map$Entry"}, {"", "", ""},
	} {
		equal(t, "descriptor, name and element", [3]string{cf.Descriptor(tt[1]), cf.TypeName(tt[0]), cf.ElementClass(tt[0])}, tt)
	}
	for _, bad := range []string{"[", "L", "L;", "La/B", "Q", "II"} {
		equal(t, bad, cf.TypeName(bad)+cf.ElementClass(bad), "")
	}
}

func TestParseSignature(t *testing.T) {
	type types = []cf.GenericType
	object, variable := cf.GenericType{Class: "java/lang/Object"}, cf.GenericType{Variable: "T"}
	for text, want := range map[string]cf.Signature{
		"[[I":               {Params: types{{Primitive: 'I', Dims: 2}}},
		"(J[La/B;)V":        {Params: types{{Primitive: 'J'}, {Class: "a/B", Dims: 1}}, Result: cf.GenericType{Primitive: 'V'}},
		"LM<*+TT;-[TT;>;":   {Params: types{{Class: "M", Args: types{object, variable, {Variable: "T", Dims: 1}}}}},
		"La/O<TT;>.M.I<*>;": {Params: types{{Class: "a/O$M$I", Args: types{object}, OuterArgs: types{variable}}}},
		"<T::LA;:LB;L:TT;>LBase<TT;>;LI;": {
			TypeParams: []cf.TypeParam{{Name: "T", Bounds: types{{Class: "A"}, {Class: "B"}}}, {Name: "L", Bounds: types{variable}}},
			Params:     types{{Class: "Base", Args: types{variable}}, {Class: "I"}},
		},
		"<T:>()TT;^LE;^TT;": {TypeParams: []cf.TypeParam{{Name: "T"}}, Result: variable, Throws: types{{Class: "E"}, variable}},
	} {
		got, err := cf.ParseSignature(text)
		equal(t, "error", err, nil)
		equal(t, text, got, want)
	}
	for _, bad := range []string{"", "L", "L;", "LA", "LA<I;", "LA.;", "TT", "(I", "()", "()VI", "<T>I", "<T:LA;>", "[", "Q"} {
		_, err := cf.ParseSignature(bad)
		_ = wantFormatError(t, err, "expected")
	}
}

func TestSignatureNesting(t *testing.T) {
	nest := func(depth int) string { return strings.Repeat("LA<", depth) + "TT;" + strings.Repeat(">;", depth) }
	_, err := cf.ParseSignature(nest(cf.MaxNesting))
	equal(t, "error at the limit", err, nil)
	_, err = cf.ParseSignature(nest(cf.MaxNesting + 1))
	_ = wantFormatError(t, err, "nest more than")
}

func FuzzSignature(f *testing.F) {
	f.Add("<T::LA;>(La/O<+TT;>.I<*>;[I)V^TT;")
	f.Add("(I[La/B;)J")
	f.Fuzz(func(t *testing.T, s string) {
		sig, err := cf.ParseSignature(s)
		params, result := cf.SplitDescriptor(s)
		if result == "" {
			return
		}
		equal(t, "rejoined descriptor", "("+strings.Join(params, "")+")"+result, s)
		if !strings.ContainsAny(s, "<.") { // which a signature reads as syntax
			equal(t, "error", err, nil)
			equal(t, "parameters", len(sig.Params), len(params))
		}
	})
}
