package classfile

import (
	"fmt"
	"strings"
)

// A GenericType is a type in a signature. One of Class, Variable and Primitive
// is set. A wildcard stands as its bound, upper or lower, and ? as Object.
type GenericType struct {
	Class     string // internal name, inner classes joined by $
	Variable  string
	Primitive byte // its descriptor, 'V' for void
	Dims      int
	Args      []GenericType
	OuterArgs []GenericType // the A of Outer<A>.Inner<B>
}

// A TypeParam declares a type variable.
type TypeParam struct {
	Name   string
	Bounds []GenericType
}

// A Signature is the generic type of a class, field or method (JVMS 4.7.9.1).
type Signature struct {
	TypeParams []TypeParam
	// Params holds a method's parameters, a class's superclass and then its
	// interfaces, or the one type of a field.
	Params []GenericType
	Result GenericType   // methods only
	Throws []GenericType // methods only
}

// ParseSignature parses a class, field or method signature, or a descriptor.
// The error is a *FormatError whose offset counts from the start of s.
func ParseSignature(s string) (Signature, error) {
	p := signatureParser{text: s}
	sig := p.signature()
	if p.err != nil {
		return Signature{}, p.err
	}
	return sig, nil
}

// A signatureParser descends recursively. Its first error sticks and moves it
// to the end of the text, which ends every loop.
type signatureParser struct {
	text string
	pos  int
	err  *FormatError
}

func (p *signatureParser) fail(reason string) {
	if p.err == nil {
		p.err = &FormatError{p.pos, reason + " in a signature"}
	}
	p.pos = len(p.text)
}

func (p *signatureParser) more() bool { return p.pos < len(p.text) }

func (p *signatureParser) at(b byte) bool { return p.more() && p.text[p.pos] == b }

func (p *signatureParser) accept(b byte) bool {
	found := p.at(b)
	if found {
		p.pos++
	}
	return found
}

func (p *signatureParser) expect(b byte) {
	if !p.accept(b) {
		p.fail(fmt.Sprintf("expected %q", b))
	}
}

// name reads up to one of the delimiters.
func (p *signatureParser) name(delimiters string) string {
	n := strings.IndexAny(p.text[p.pos:], delimiters)
	if n <= 0 {
		p.fail("expected a name")
		return ""
	}
	p.pos += n
	return p.text[p.pos-n : p.pos]
}

func (p *signatureParser) signature() Signature {
	sig := Signature{TypeParams: p.typeParams()}
	if !p.accept('(') {
		for first := true; first || p.more(); first = false {
			sig.Params = append(sig.Params, p.javaType(0))
		}
		return sig
	}
	for p.more() && !p.at(')') {
		sig.Params = append(sig.Params, p.javaType(0))
	}
	p.expect(')')
	sig.Result = p.javaType(0)
	for p.more() {
		p.expect('^')
		sig.Throws = append(sig.Throws, p.javaType(0))
	}
	return sig
}

func (p *signatureParser) typeParams() []TypeParam {
	if !p.accept('<') {
		return nil
	}
	var params []TypeParam
	for p.more() && !p.at('>') {
		param := TypeParam{Name: p.name(":")}
		for p.accept(':') {
			if !p.at(':') && !p.at('>') { // the class bound may be empty
				param.Bounds = append(param.Bounds, p.javaType(0))
			}
		}
		params = append(params, param)
	}
	p.expect('>')
	return params
}

func (p *signatureParser) javaType(depth int) GenericType {
	var t GenericType
	for p.accept('[') {
		t.Dims++
	}
	switch {
	case depth > MaxNesting:
		p.fail(fmt.Sprintf("types nest more than %d deep", MaxNesting))
	case p.accept('L'):
		p.classType(&t, depth)
	case p.accept('T'):
		t.Variable = p.name(";")
		p.expect(';')
	case p.more() && primitiveNames[p.text[p.pos]] != "":
		t.Primitive = p.text[p.pos]
		p.pos++
	default:
		p.fail("expected a type")
	}
	return t
}

func (p *signatureParser) classType(t *GenericType, depth int) {
	t.Class, t.Args = p.name("<.;"), p.typeArgs(depth)
	if p.at('.') {
		names := []string{t.Class}
		for p.accept('.') {
			t.OuterArgs = append(t.OuterArgs, t.Args...)
			names = append(names, p.name("<.;"))
			t.Args = p.typeArgs(depth)
		}
		t.Class = strings.Join(names, "$")
	}
	p.expect(';')
}

func (p *signatureParser) typeArgs(depth int) []GenericType {
	if !p.accept('<') {
		return nil
	}
	var args []GenericType
	for p.more() && !p.at('>') {
		if p.accept('*') {
			args = append(args, GenericType{Class: "java/lang/Object"})
			continue
		}
		if p.at('+') || p.at('-') {
			p.pos++
		}
		args = append(args, p.javaType(depth+1))
	}
	p.expect('>')
	return args
}
