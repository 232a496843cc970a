package classfile

// NoMember is where [Class.AnnotationTypes] finds the annotations of the class
// itself and of its record components.
const NoMember = -1

// AnnotationTypes calls visitOn with the pool index of the descriptor of every
// annotation in the class, those nested in others included. First come those on
// members and their parameters, with the member's place among the fields and
// then the methods. It allocates nothing, and fails on whatever Annotations or
// ParameterAnnotations would, or if all together exceed MaxAnnotationSize.
func (c *Class) AnnotationTypes(visitOn func(member int, utf8Index uint16)) error {
	r, member := annotationReader{class: c}, 0
	visit := func(i uint16) { visitOn(member, i) }
	for _, members := range [...][]Member{c.Fields, c.Methods} {
		for i := range members {
			if members[i].annotated {
				if err := r.visitAttributes(members[i].Attributes, visit); err != nil {
					return err
				}
			}
			member++
		}
	}
	member = NoMember
	if err := r.visitAttributes(c.Attributes, visit); err != nil {
		return err
	}
	record, _ := c.find(c.Attributes, "Record")
	for m := range c.components(record) {
		if err := r.visitAttributes(m.Attributes, visit); err != nil {
			return err
		}
	}
	return nil
}

func (r *annotationReader) visitAttributes(a Attributes, visit func(uint16)) error {
	for name, body := range r.class.each(a) {
		table, _ := classifyAttribute(name)
		if table != onDeclaration && table != onParameters {
			continue
		}
		r.reader = r.class.read(body)
		lists := 1
		if table == onParameters {
			lists = int(r.u8())
		}
		for range lists {
			for n := r.count(leastAnnotationSize); n > 0 && r.ok(); n-- {
				r.visitAnnotation(0, visit)
			}
		}
		if err := r.result(); err != nil {
			return err
		}
	}
	return nil
}

func (r *annotationReader) visitAnnotation(depth int, visit func(uint16)) {
	r.charge(decodedSize)
	if descriptor := r.textIndex(); r.ok() {
		visit(descriptor)
	}
	for n := r.count(leastElementSize); n > 0 && r.ok(); n-- {
		r.textIndex() // the element's name
		r.visitValue(depth, visit)
	}
}

func (r *annotationReader) visitValue(depth int, visit func(uint16)) {
	switch r.valueTag(depth) {
	case '@':
		r.visitAnnotation(depth+1, visit)
	case '[':
		for n := r.count(leastValueSize); n > 0 && r.ok(); n-- {
			r.visitValue(depth+1, visit)
		}
	case 'e':
		r.textIndex()
		r.textIndex()
	case 's', 'c':
		r.textIndex()
	default:
		r.skip(2)
	}
}
