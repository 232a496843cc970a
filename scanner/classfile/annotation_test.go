package classfile_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

func marker(name string, visible bool) cf.Annotation {
	return cf.Annotation{Type: name, Visible: visible}
}

var rich = cf.Annotation{Type: "app/Rich", Visible: true, Elements: []cf.Element{
	{Name: "text", Value: cf.Value{Tag: 's', Text: "a\x00😀"}},
	{Name: "type", Value: cf.Value{Tag: 'c', Text: "[I"}},
	{Name: "mode", Value: cf.Value{Tag: 'e', EnumType: "app/Mode", Text: "FAST"}},
	{Name: "all", Value: cf.Value{Tag: '[', Array: []cf.Value{
		{Tag: 'Z', Int: 1}, {Tag: 'J', Int: -1 << 40}, {Tag: 'D', Float: 0.25}, {Tag: '@', Annotation: new(marker("Nested", true))},
	}}},
}}

func TestAnnotations(t *testing.T) {
	c := parse(t, sample())
	onClass, err := c.Annotations(c.Attributes)
	equal(t, "error", err, nil)
	equal(t, "on the class", onClass, []cf.Annotation{rich})
	mode, _ := onClass[0].Element("mode")
	equal(t, "element", mode.Text, "FAST")
	onField, _ := c.Annotations(c.Fields[0].Attributes)
	equal(t, "on the field", onField, []cf.Annotation{marker("OnField", false)})
	onParameters, _ := c.ParameterAnnotations(&c.Methods[0])
	equal(t, "on parameters", onParameters, [][]cf.Annotation{{marker("First", false)}, {marker("Seen", true), marker("Unseen", false)}})
	value, _ := c.AnnotationDefault(&c.Methods[0])
	equal(t, "default", value, cf.Value{Tag: 's', Text: "none"})
	_, ok := c.AnnotationDefault(&c.Methods[1])
	equal(t, "missing default", ok, false)

	var types []string
	equal(t, "error", c.AnnotationTypes(func(member int, i uint16) {
		types = append(types, fmt.Sprint(member, " ", cf.ElementClass(c.Text(i))))
	}), nil)
	equal(t, "types", types, []string{"0 OnField", "1 Seen", "1 First", "1 Unseen", "-1 app/Rich", "-1 Nested", "-1 OnComponent"})
}

func TestTypeAnnotationTargets(t *testing.T) {
	want := []cf.Annotation{marker("A", true), rich}
	for _, target := range [][]byte{
		{0x13, 0}, {0x14, 2, 3, 0, 3, 1}, {0x16, 1, 0}, {0x10, 0xFF, 0xFF, 0}, {0x47, 0, 1, 0, 0}, {0x40, 0, 1, 0, 0, 0, 5, 0, 1, 0},
	} {
		c := parse(t, classtest.New("A").With(classtest.TypeAnnotations(target, want...)))
		got, err := c.TypeAnnotations(c.Attributes)
		equal(t, "error", err, nil)
		equal(t, "annotations", got, want)
	}
}

func TestDamagedAnnotations(t *testing.T) {
	head := []byte{0, 1, 0, 1, 0, 1, 0, 1} // one annotation with one element, up to its value
	nest := func(level []byte, depth int) []byte {
		return slices.Concat(head, bytes.Repeat(level, depth), []byte{'s', 0, 1})
	}
	array, annotation := []byte{'[', 0, 1}, []byte{'@', 0, 1, 0, 1, 0, 1}
	for _, tt := range []struct {
		reason string
		body   []byte
	}{
		{"", nest(array, cf.MaxNesting)},
		{"nest more than", nest(array, cf.MaxNesting+1)},
		{"nest more than", nest(annotation, 100_000)},
		{"unknown annotation value tag 0x3F", slices.Concat(head, []byte{'?', 0, 1})},
		{"unexpected end", slices.Concat(head, []byte{'[', 0xFF, 0xFF})},
	} {
		c := parse(t, classtest.New("A").With(classtest.Raw("RuntimeVisibleAnnotations", tt.body)))
		_, decodeErr := c.Annotations(c.Attributes)
		for _, err := range []error{decodeErr, c.AnnotationTypes(func(int, uint16) {})} {
			if tt.reason == "" {
				equal(t, "error", err, nil)
			} else {
				_ = wantFormatError(t, err, tt.reason)
			}
		}
	}
}

func TestAnnotationsThatStandForTooMuch(t *testing.T) {
	// The class's name is the first constant, and stands for every text.
	long := strings.Repeat("x", 1<<15)
	holding := func(n int) classtest.Attribute {
		head := []byte{0, 1, 0, 1, 0, 1, 0, 1, '[', byte(n >> 8), byte(n)}
		return classtest.Raw("RuntimeVisibleAnnotations", append(head, bytes.Repeat([]byte{'s', 0, 1}, n)...))
	}
	fits := cf.MaxAnnotationSize / len(long) * 9 / 10

	c := parse(t, classtest.New(long).With(holding(2*fits)))
	_, err := c.Annotations(c.Attributes)
	_ = wantFormatError(t, err, "more than 64 MiB")

	class := classtest.New(long).With(holding(fits))
	c = parse(t, class)
	equal(t, "error below the limit", c.AnnotationTypes(func(int, uint16) {}), nil)
	if n := testing.AllocsPerRun(1, func() { _, err = c.Annotations(c.Attributes) }); err != nil || n > float64(fits/10) {
		t.Errorf("%v allocations for one text, and the error %v", n, err)
	}
	_ = wantFormatError(t, parse(t, class.Field(0, "f", "I", holding(fits))).AnnotationTypes(func(int, uint16) {}), "more than 64 MiB")
}

func TestTablesDecodeALongNameOnce(t *testing.T) {
	const rows = 1000
	long := strings.Repeat("x", 1000)
	names, inner := slices.Repeat([]string{long}, rows), slices.Repeat([]cf.InnerClass{{Inner: long, Outer: long, SimpleName: long}}, rows)
	c := parse(t, classtest.New("A").With(classtest.PermittedSubclasses(names...), classtest.InnerClasses(inner...)))
	equal(t, "permitted", c.PermittedSubclasses(), names)
	equal(t, "inner", c.InnerClasses(), inner)
	if n := testing.AllocsPerRun(1, func() { c.PermittedSubclasses(); c.InnerClasses() }); n > rows/10 {
		t.Errorf("%v allocations for one name", n)
	}
}
