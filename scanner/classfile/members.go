package classfile

import "slices"

// An attributeKind is what Parse needs to know of the name of a member's attribute.
type attributeKind uint8

const (
	otherAttribute attributeKind = iota
	codeAttribute
	signatureAttribute
	annotationsAttribute
)

// A memberParser reads the fields and methods of one class, in a single pass
// over their attributes.
type memberParser struct {
	class *Class
	*reader
	// All members share a handful of names, so each is compared about once.
	known [32]struct {
		name uint16
		kind attributeKind
	}
}

func (p *memberParser) parse(members []Member, methods bool) []Member {
	const leastMemberSize = 8
	n := p.count(leastMemberSize)
	members = slices.Grow(members, n)[:n]
	for i := range members {
		members[i] = Member{Flags: p.u16(), Name: p.u16(), Descriptor: p.u16()}
		p.parseAttributes(&members[i], methods)
	}
	return members
}

func (p *memberParser) parseAttributes(m *Member, method bool) {
	n := p.count(attributeHeaderSize)
	start, hasCode := p.pos, false
	for range n {
		switch kind, body := p.kindOf(p.u16()), p.skip(p.u32()); {
		case kind == codeAttribute && method && !hasCode:
			m.code, hasCode = body, true
		case kind == signatureAttribute:
			m.Generic = true
		case kind == annotationsAttribute:
			m.annotated = true
		}
	}
	if !p.ok() {
		return
	}
	if m.Attributes = (Attributes{uint32(start), uint32(p.pos)}); hasCode {
		p.class.checkCode(p.reader, m.code)
	}
}

func (p *memberParser) kindOf(name uint16) attributeKind {
	known := &p.known[int(name)%len(p.known)]
	if known.name != name {
		known.name, known.kind = name, attributeKindOf(p.class.UTF8(name))
	}
	return known.kind
}

func attributeKindOf(name []byte) attributeKind {
	switch table, _ := classifyAttribute(name); {
	case string(name) == "Code":
		return codeAttribute
	case string(name) == "Signature":
		return signatureAttribute
	case table == onDeclaration, table == onParameters:
		return annotationsAttribute
	}
	return otherAttribute
}
