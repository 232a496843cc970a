package classfile_test

import (
	"testing"

	cf "reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
)

func assemble(t *testing.T, write func(*classtest.Method)) []byte {
	t.Helper()
	m := classtest.New("A").Method(0, "m", "()V")
	write(m)
	c := parse(t, m.End())
	code, _ := c.Code(&c.Methods[0])
	return code.Bytes
}

func TestCode(t *testing.T) {
	c := parse(t, sample())
	_, ok := c.Code(&c.Methods[0])
	equal(t, "an abstract method has code", ok, false)
	code, _ := c.Code(&c.Methods[1])
	equal(t, "limits", [2]int{code.MaxStack, code.MaxLocals}, [2]int{3, 400})
	handlers := code.Handlers()
	equal(t, "caught class", c.ClassName(handlers[0].Type), "java/lang/Error")
	equal(t, "finally", handlers[1], cf.Handler{Start: 0, End: 32, Target: 0})
	lines := c.Lines(code)
	equal(t, "lines", []int{lines.At(-1), lines.At(0), lines.At(5), lines.At(6), lines.At(35)}, []int{0, 10, 10, 12, 12})
}

func TestLinesInSeveralUnorderedTables(t *testing.T) {
	code := classtest.Attribute{Name: "Code", Body: func(b *classtest.Builder) []byte {
		name := byte(b.UTF8("LineNumberTable"))
		return []byte{
			0, 0, 0, 0, 0, 0, 0, 3, 0, 0, byte(cf.OpReturn), 0, 0, 0, 2,
			0, name, 0, 0, 0, 10, 0, 2, 0, 2, 0, 30, 0, 0, 0, 10,
			0, name, 0, 0, 0, 6, 0, 1, 0, 1, 0, 20,
		}
	}}
	b := classtest.New("A").Declare(0, "m", "()V", code)
	c := parse(t, b)
	body, _ := c.Code(&c.Methods[0])
	lines := c.Lines(body)
	equal(t, "lines", []int{lines.At(0), lines.At(1), lines.At(2)}, []int{10, 20, 30})
	filled := []int32{7, 7, 7, 7}
	lines.Fill(filled)
	equal(t, "filled lines", filled, []int32{10, 20, 30, 30})
	equal(t, "the file afterwards", c.Data(), b.Bytes())
}

func TestLength(t *testing.T) {
	code := assemble(t, func(m *classtest.Method) {
		m.Label("top").Op(cf.OpNop).Var(cf.OpRet, 1).Var(cf.OpRet, 256).Iinc(1, 1).Iinc(1, 200).
			Jump(cf.OpJsr, "top").Jump(cf.OpGotoW, "top").Ldc(1.5).Ref(cf.OpInvokeinterface, "I", "m", "(J)V").
			Type(cf.OpMultianewarray, "[[I").Raw(2)
	})
	pc := 0
	for _, want := range []int{1, 2, 4, 3, 6, 3, 5, 3, 5, 4} {
		equal(t, "length", cf.Length(code, pc), want)
		for cut := 1; cut < want; cut++ {
			equal(t, "length when cut short", cf.Length(code[:pc+cut], pc), 0)
		}
		pc += want
	}
	equal(t, "end", pc, len(code))
	for _, bad := range []string{
		"\xca\x00\x00", "\xff", "\xc4\x00\x00\x00",
		"\xaa...dflt\x80\x00\x00\x00\x7f\xff\xff\xff", "\xaa...dflt\x00\x00\x00\x05\x00\x00\x00\x01", "\xab...dflt\xff\xff\xff\xff",
	} {
		equal(t, "length of a bad instruction", cf.Length([]byte(bad), 0), 0)
	}
}

func TestSwitchAtEveryAlignment(t *testing.T) {
	for pc := range 5 {
		for _, tt := range []struct {
			write func(*classtest.Method)
			keys  []int32
		}{
			{func(m *classtest.Method) { m.TableSwitch("end", -1, "top", "end") }, []int32{-1, 0}},
			{func(m *classtest.Method) { m.LookupSwitch("end", map[int32]string{-9: "top", 1 << 30: "end"}) }, []int32{-9, 1 << 30}},
		} {
			code := assemble(t, func(m *classtest.Method) {
				tt.write(m.Label("top").Raw(make([]byte, pc)...))
				m.Label("end")
			})
			defaultTarget, keys, targets := cf.Switch(code, pc)
			equal(t, "default and end", []int{defaultTarget, pc + cf.Length(code, pc)}, []int{len(code), len(code)})
			equal(t, "keys", keys, tt.keys)
			equal(t, "targets", targets, []int{0, len(code)})
			equal(t, "length when cut short", cf.Length(code[:len(code)-1], pc), 0)
		}
	}
}

func FuzzInstructions(f *testing.F) {
	f.Add([]byte("\xaa...dflt\x00\x00\x00\x01\x00\x00\x00\x01jump\xab...dflt\x00\x00\x00\x00\xc4\x84abcd"))
	f.Fuzz(func(t *testing.T, code []byte) {
		for pc := range code {
			n := cf.Length(code, pc)
			if _, keys, targets := cf.Switch(code, pc); n < 0 || pc+n > len(code) || len(keys) != len(targets) || 4*len(keys) > n {
				t.Fatalf("at %d: length %d, %d keys, %d targets", pc, n, len(keys), len(targets))
			}
		}
	})
}
