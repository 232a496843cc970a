package classfile_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

var concat = classtest.Handle{Kind: cf.RefInvokeStatic, Owner: "app/Boot", Name: "concat", Descriptor: "()V"}

// sample uses every attribute that the package reads.
func sample() *classtest.Builder {
	b := classtest.New("app/Order").Version(cf.LatestMajor, 0xFFFF).Super("app/Base").Implements("app/A", "app/B").
		With(classtest.SourceFile("Order.java"), classtest.Signature("Lapp/Base<TT;>;"),
			classtest.PermittedSubclasses("app/Rush"), classtest.Annotations(rich),
			classtest.InnerClasses(cf.InnerClass{Inner: "app/Order$1"}, cf.InnerClass{Inner: "app/Order$Line", Outer: "app/Order", SimpleName: "Line", Flags: cf.AccStatic}),
			classtest.Record(classtest.Component{Name: "id", Descriptor: "J", Attributes: []classtest.Attribute{classtest.Annotations(marker("OnComponent", true))}})).
		Field(cf.AccStatic, "MAX", "J", classtest.ConstantValue(int64(-1)<<40), classtest.Annotations(marker("OnField", false)),
			classtest.TypeAnnotations([]byte{0x13, 0}, marker("OnType", true))).
		Declare(cf.AccAbstract, "send", "(II)V", classtest.Exceptions("java/io/IOException"),
			classtest.AnnotationDefault(cf.Value{Tag: 's', Text: "none"}),
			classtest.ParameterAnnotations(nil, []cf.Annotation{marker("Seen", true)}),
			classtest.ParameterAnnotations([]cf.Annotation{marker("First", false)}, []cf.Annotation{marker("Unseen", false)}))
	return b.Method(cf.AccPublic, "run", "()V").Limits(3, 400).
		Line(10).Label("try").Ldc("text").Var(cf.OpAstore, 300).
		Line(12).InvokeDynamic(classtest.Dynamic{Name: "make", Descriptor: "()I", Bootstrap: concat, Args: []any{"\x01!", 7}}).
		TableSwitch("end", 1, "try", "end").
		Label("end").Ldc(classtest.Dynamic{Name: "_", Descriptor: "J", Bootstrap: concat}).Op(cf.OpReturn).
		Catch("try", "end", "end", "java/lang/Error").Catch("try", "end", "try", "").
		End()
}

func parse(t testing.TB, b *classtest.Builder) *cf.Class {
	t.Helper()
	c := new(cf.Class)
	if err := c.Parse(b.Bytes()); err != nil {
		t.Fatal(err)
	}
	return c
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func wantFormatError(t *testing.T, err error, reason string) *cf.FormatError {
	t.Helper()
	format, ok := errors.AsType[*cf.FormatError](err)
	if !ok || !strings.Contains(format.Reason, reason) {
		t.Fatalf("got error %v, want one about %q", err, reason)
	}
	return format
}

func TestHeaderAndAttributes(t *testing.T) {
	c := parse(t, sample())
	equal(t, "version", [2]uint16{c.Major, c.Minor}, [2]uint16{cf.LatestMajor, 0xFFFF})
	equal(t, "names", []string{c.Name(), c.ClassName(c.Super), c.SourceFile()}, []string{"app/Order", "app/Base", "Order.java"})
	equal(t, "interfaces", c.ClassNames(c.Interfaces), []string{"app/A", "app/B"})
	equal(t, "signature", c.Signature(c.Attributes), "Lapp/Base<TT;>;")
	equal(t, "missing signature", c.Signature(c.Fields[0].Attributes), "")
	equal(t, "permitted", c.PermittedSubclasses(), []string{"app/Rush"})
	equal(t, "constant", c.Int(c.ConstantValue(&c.Fields[0])), -1<<40)
	equal(t, "exceptions", c.Exceptions(&c.Methods[0]), []string{"java/io/IOException"})
	equal(t, "inner classes", c.InnerClasses(), []cf.InnerClass{
		{Inner: "app/Order$1"}, {Inner: "app/Order$Line", Outer: "app/Order", SimpleName: "Line", Flags: cf.AccStatic},
	})

	components, _ := c.RecordComponents()
	equal(t, "component", c.Text(components[0].Name)+c.Text(components[0].Descriptor), "idJ")
	_, isRecord := parse(t, classtest.New("A").With(classtest.Record())).RecordComponents()
	equal(t, "an empty record is a record", isRecord, true)
	_, isRecord = parse(t, classtest.New("A")).RecordComponents()
	equal(t, "a class is a record", isRecord, false)

	rows := c.Bootstraps()
	equal(t, "bootstrap arguments", []int{len(rows[0].Args), len(rows[1].Args), int(c.Int(rows[0].Args[1]))}, []int{2, 0, 7})
	kind, ref := c.Operands(rows[0].Method)
	owner, name, descriptor := c.Ref(ref)
	equal(t, "bootstrap method", classtest.Handle{Kind: byte(kind), Owner: owner, Name: name, Descriptor: descriptor}, concat)
}

func TestPool(t *testing.T) {
	b := classtest.New("module-info").Super("")
	double, float, integer := b.Constant(2.5), b.Constant(float32(-0.5)), b.Constant(-3)
	name := b.UTF8("app")
	module := b.Entry(cf.TagModule, []byte{0, byte(name)})
	c := parse(t, b)
	equal(t, "numbers", []float64{c.Float(double), c.Float(float), float64(c.Int(integer))}, []float64{2.5, -0.5, -3})
	got, _ := c.Operands(module)
	equal(t, "module name", got, name)
	for _, i := range []uint16{0, double + 1, uint16(c.PoolSize()), 0xFFFF} {
		a, b := c.Operands(i)
		if c.Tag(i) != 0 || c.UTF8(i) != nil || c.ClassName(i) != "" || c.Int(i) != 0 || a != 0 || b != 0 {
			t.Errorf("index %d holds something", i)
		}
	}
	equal(t, "entries of the wrong kind", c.Text(integer)+c.ClassName(module), "")
}

func TestParseRefuses(t *testing.T) {
	good := sample().Bytes()
	withCode := func(body ...byte) []byte {
		return classtest.New("A").Declare(0, "m", "()V", classtest.Raw("Code", body)).Bytes()
	}
	head := "\xca\xfe\xba\xbe\x00\x00\x00\x34"
	for _, tt := range []struct {
		reason string
		data   []byte
		offset int // -1: anywhere
	}{
		{"found 0x3C68746D", []byte("<html>"), 0},
		{"extra bytes", append(slices.Clone(good), 0), len(good)},
		{"count is 0", []byte(head + "\x00\x00"), 8},
		{"unknown tag 2 on constant 1", []byte(head + "\x00\x02\x02\x00\x00"), 10},
		{"two pool slots", []byte(head + "\x00\x02\x0512345678"), 10},
		{"do not add up", withCode(), -1},
		{"do not add up", withCode(0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0), -1},
		{"do not add up", withCode(0, 0, 0, 0, 0, 0, 0, 1, 0xB1, 0, 0, 0, 0, 9), -1},
		{"65535 bytes", classtest.New("A").Method(0, "m", "()V").Raw(make([]byte, 1<<16)...).End().Bytes(), -1},
	} {
		if err := wantFormatError(t, new(cf.Class).Parse(tt.data), tt.reason); tt.offset >= 0 && err.Offset != tt.offset {
			t.Errorf("%v: want offset %d", err, tt.offset)
		}
	}
}

func TestParseRefusesEveryTruncation(t *testing.T) {
	data := sample().Bytes()
	var c cf.Class
	for n := range data {
		err := wantFormatError(t, c.Parse(data[:n]), "unexpected end")
		if err.Offset != n || c.PoolSize() != 0 || len(c.Methods) != 0 {
			t.Fatalf("cut at %d: %v, leaving %d constants", n, err, c.PoolSize())
		}
	}
}

func TestReuseForgetsThePreviousClass(t *testing.T) {
	c := parse(t, sample())
	old := c.Methods[1]
	small := classtest.New("B").Field(0, "f", "J", classtest.ConstantValue(int64(1)))
	if err := c.Parse(small.Bytes()); err != nil {
		t.Fatal(err)
	}
	equal(t, "counts", []int{len(c.Interfaces), len(c.Fields), len(c.Methods)}, []int{0, 1, 0})
	equal(t, "second slot of a long", c.Tag(c.ConstantValue(&c.Fields[0])+1), 0)
	_, ok := c.Code(&old)
	equal(t, "code of a stale member", ok, false)
}

// scan does what a scanner does to every class, and counts what it meets.
func scan(c *cf.Class, data []byte) (n int, err error) {
	if err := c.Parse(data); err != nil {
		return 0, err
	}
	for i := range c.Methods {
		code, _ := c.Code(&c.Methods[i])
		for pc := 0; pc < len(code.Bytes); n++ {
			size := cf.Length(code.Bytes, pc)
			if size == 0 {
				return n, errors.New("bad instruction")
			}
			pc += size
		}
	}
	err = c.AnnotationTypes(func(int, uint16) { n++ })
	return n, err
}

func TestScanAllocatesNothing(t *testing.T) {
	data := sample().Bytes()
	var c cf.Class
	allocations := testing.AllocsPerRun(10, func() {
		const instructions, annotations = 6, 7
		if n, err := scan(&c, data); err != nil || n != instructions+annotations {
			t.Fatalf("met %d instructions and annotations: %v", n, err)
		}
	})
	equal(t, "allocations", allocations, 0)
}

func BenchmarkScan(b *testing.B) {
	class := sample()
	for i := range 20 {
		name := strings.Repeat("m", 1+i)
		m := class.Method(0, name, "()V")
		for line := range 5 {
			m.Line(line).Op(cf.OpAload0).Ldc(name).Ref(cf.OpInvokevirtual, "app/Order", name, "(Ljava/lang/String;)V")
		}
		m.Op(cf.OpReturn).End()
	}
	data := class.Bytes()
	var c cf.Class
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := scan(&c, data); err != nil {
			b.Fatal(err)
		}
	}
}

// FuzzParse calls every accessor on whatever Parse accepts.
func FuzzParse(f *testing.F) {
	f.Add(sample().Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		var c cf.Class
		if err := c.Parse(data); err != nil {
			if format := wantFormatError(t, err, ""); format.Offset < 0 || format.Offset > len(data) {
				t.Fatalf("%v is outside the file", err)
			}
			return
		}
		for i := range uint16(c.PoolSize()) {
			c.Ref(i)
			c.Operands(i)
			c.Int(i)
			c.Float(i)
			if !bytes.Contains(data, c.UTF8(i)) {
				t.Fatalf("constant %d is not from the file", i)
			}
		}
		c.Bootstraps()
		c.InnerClasses()
		c.PermittedSubclasses()
		components, _ := c.RecordComponents()
		_, decodeErr := c.Annotations(c.Attributes)
		for _, m := range slices.Concat(c.Fields, c.Methods, components) {
			_, onMember := c.Annotations(m.Attributes)
			_, onParameters := c.ParameterAnnotations(&m)
			decodeErr = errors.Join(decodeErr, onMember, onParameters)
			_, _ = c.TypeAnnotations(m.Attributes)
			c.AnnotationDefault(&m)
			c.Exceptions(&m)
			code, _ := c.Code(&m)
			code.Handlers()
			c.Lines(code).At(0)
		}
		if visitErr := c.AnnotationTypes(func(int, uint16) {}); (visitErr == nil) != (decodeErr == nil) {
			t.Fatalf("visiting annotations: %v; decoding them: %v", visitErr, decodeErr)
		}
	})
}
