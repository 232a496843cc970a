package apply

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reach"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

const packHead = "format: 1\nname: test\nrules:\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folder writes classes, and resources given as name and text.
func folder(t *testing.T, files ...any) string {
	dir := t.TempDir()
	for _, file := range files {
		resource, _ := file.([2]string)
		if b, ok := file.(*classtest.Builder); ok {
			var c classfile.Class
			must(0, c.Parse(b.Bytes()))
			resource = [2]string{c.Name() + ".class", string(c.Data())}
		}
		path := filepath.Join(dir, resource[0])
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, []byte(resource[1]), 0o600))
	}
	return dir
}

// bean has a constructor, a method "run" and a field "id".
func bean(name string, attributes ...classtest.Attribute) *classtest.Builder {
	return classtest.New(name).With(attributes...).Field(0, "id", "I").
		Method(classfile.AccPublic, "<init>", "()V").Op(classfile.OpReturn).End().
		Method(classfile.AccPublic, "run", "()V").Op(classfile.OpReturn).End()
}

func iface(name string, attributes ...classtest.Attribute) *classtest.Builder {
	return classtest.New(name).Flags(classfile.AccInterface | classfile.AccAbstract).With(attributes...)
}

// user is a class of the user's that reaches other classes.
func user(reached ...string) *classtest.Builder {
	m := classtest.New("app/Main").Method(classfile.AccStatic, "main", "()V")
	for _, name := range reached {
		m.Type(classfile.OpNew, name).Ref(classfile.OpInvokespecial, name, "<init>", "()V")
	}
	return m.Op(classfile.OpReturn).End()
}

type elements map[string]any

func marked(name string, values elements) classtest.Attribute {
	return classtest.Annotations(*annotation(name, values))
}

func annotation(name string, values elements) *classfile.Annotation {
	a := &classfile.Annotation{Type: name}
	for name, v := range values {
		a.Elements = append(a.Elements, classfile.Element{Name: name, Value: value(v)})
	}
	return a
}

func value(v any) classfile.Value {
	switch v := v.(type) {
	case bool:
		return classfile.Value{Tag: 'Z', Int: map[bool]int64{true: 1}[v]}
	case classtest.Class:
		return classfile.Value{Tag: 'c', Text: classfile.Descriptor(string(v))}
	case *classfile.Annotation:
		return classfile.Value{Tag: '@', Annotation: v}
	case []any:
		array := classfile.Value{Tag: '['}
		for _, item := range v {
			array.Array = append(array.Array, value(item))
		}
		return array
	}
	return classfile.Value{Tag: 's', Text: v.(string)}
}

type setup struct {
	app     string
	libs    []string
	rules   string
	skip    []string
	options Options
}

type outcome struct {
	*Engine
	packs []*rules.Pack
	uses  []Use
}

func (s setup) start(t *testing.T) (o outcome, err error) {
	path := must(classpath.Open(t.Context(), classpath.Options{Inputs: []string{s.app}, ClassPath: s.libs}))
	p := must(program.Load(t.Context(), path, program.Options{}))
	t.Cleanup(func() { p.Close(); must(0, path.Close()) })
	var user []*rules.Pack
	if s.rules != "" {
		user = append(user, must(rules.Parse("test.yaml", []byte(packHead+s.rules))))
	}
	if o.packs, o.uses, err = Packs(p, user, s.skip); err == nil {
		o.Engine, err = New(needs.New(p, reach.New(p, nil), nil), o.packs, s.options)
	}
	return o, err
}

func (s setup) run(t *testing.T) outcome {
	o := must(s.start(t))
	for _, c := range o.ledger.Program.Own {
		o.ledger.Reach.Start(c, nil)
	}
	for before := -1; before != o.ledger.Additions(); {
		before = o.ledger.Additions()
		o.ledger.Reach.Run()
		o.Step()
	}
	return o
}

// expect compares the whole ledger with want, in which a line is a subject followed by what is registered for it.
func (o outcome) expect(t *testing.T, want ...string) {
	t.Helper()
	words := map[string][]string{}
	for n := range o.ledger.Needs(new(reason.Words)) {
		word := n.Kind.String()
		switch n.Kind {
		case schema.Type:
			word = "type"
		case schema.Method:
			word = n.Member + "(" + n.Params + ")"
		case schema.Flag, schema.Field:
			word = n.Member
		default:
		}
		if n.JNI {
			word = "jni:" + word
		}
		if n.Condition != "" {
			word += "@" + n.Condition
		}
		words[n.Name] = append(words[n.Name], word)
	}
	var got []string
	for name, list := range words {
		slices.Sort(list)
		got = append(got, name+" "+strings.Join(list, " "))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}
