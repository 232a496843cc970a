package main

import (
	"slices"
	"testing"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

func serializable(name string) *classtest.Builder {
	return classtest.New(name).Implements("java/io/Serializable")
}

func construct(m *classtest.Method, class string) *classtest.Method {
	return m.Type(cf.OpNew, class).Op(cf.OpDup).Ref(cf.OpInvokespecial, class, "<init>", "()V")
}

func TestSerialForm(t *testing.T) {
	const object = "Ljava/lang/Object;"

	// this.kept = flag ? new A() : new B(); this.scratch = new C();
	holder := serializable("p/Holder").Field(0, "kept", object).Field(cf.AccTransient, "scratch", object)
	m := holder.Method(0, "<init>", "(Z)V").Op(cf.OpAload0, cf.OpIload1).Jump(cf.OpIfeq, "else")
	construct(m, "p/A").Jump(cf.OpGoto, "store").Label("else")
	construct(m, "p/B").Label("store").Ref(cf.OpPutfield, "p/Holder", "kept", object).Op(cf.OpAload0)
	construct(m, "p/C").Ref(cf.OpPutfield, "p/Holder", "scratch", object).Op(cf.OpReturn).End()

	replaced := classtest.New("p/Replaced").Super("p/Holder")
	construct(replaced.Method(cf.AccPrivate, "writeReplace", "()"+object), "p/C").Op(cf.OpAreturn).End()

	writer := serializable("p/Writer")
	construct(writer.Method(cf.AccPrivate, "writeObject", "(Ljava/io/ObjectOutputStream;)V"), "p/C").
		Op(cf.OpAstore2, cf.OpAload1, cf.OpAload2).
		Ref(cf.OpInvokevirtual, "java/io/ObjectOutputStream", "writeObject", "("+object+")V").Op(cf.OpReturn).End()

	jdk := image{}
	for _, b := range []*classtest.Builder{
		holder, replaced, writer, classtest.New("p/Heir").Super("p/Replaced"),
		serializable("p/A"), serializable("p/B"), serializable("p/C"),
	} {
		c := new(class)
		if err := c.Parse(b.Bytes()); err != nil {
			t.Fatal(err)
		}
		jdk[c.Name()] = c
	}
	flows := newFlowGraph(jdk)
	for name, want := range map[string][]string{
		"p/Holder":   {"p/A", "p/B"},
		"p/Replaced": {"p/C"},
		"p/Heir":     {"p/A", "p/B"}, // a private writeReplace is not inherited
		"p/Writer":   {"p/C"},
		"p/A":        nil,
	} {
		if got := flows.serialForm(jdk[name]); !slices.Equal(got, want) {
			t.Errorf("serial form of %s = %q, want %q", name, got, want)
		}
	}
}
