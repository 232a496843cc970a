package classfile

// AnnotationTypes calls visit with the pool index of the descriptor of every
// annotation on the class, its fields, methods, parameters and record
// components, those nested in other annotations included. It allocates
// nothing, and fails on whatever Annotations or ParameterAnnotations would.
func (c *Class) AnnotationTypes(visit func(utf8Index uint16)) error {
	if err := c.visitAttributes(c.Attributes, visit); err != nil {
		return err
	}
	for _, members := range [...][]Member{c.Fields, c.Methods} {
		for i := range members {
			if err := c.visitAttributes(members[i].Attributes, visit); err != nil {
				return err
			}
		}
	}
	record, _ := c.find(c.Attributes, "Record")
	for m := range c.components(record) {
		if err := c.visitAttributes(m.Attributes, visit); err != nil {
			return err
		}
	}
	return nil
}

func (c *Class) visitAttributes(a Attributes, visit func(uint16)) error {
	for name, body := range c.each(a) {
		table, _ := classifyAttribute(name)
		if table != onDeclaration && table != onParameters {
			continue
		}
		r, lists := c.read(body), 1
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

func (r *reader) visitAnnotation(depth int, visit func(uint16)) {
	if descriptor := r.u16(); r.ok() {
		visit(descriptor)
	}
	for n := r.count(leastElementSize); n > 0 && r.ok(); n-- {
		r.skip(2) // the element's name
		r.visitValue(depth, visit)
	}
}

func (r *reader) visitValue(depth int, visit func(uint16)) {
	switch r.valueTag(depth) {
	case '@':
		r.visitAnnotation(depth+1, visit)
	case '[':
		for n := r.count(leastValueSize); n > 0 && r.ok(); n-- {
			r.visitValue(depth+1, visit)
		}
	case 'e':
		r.skip(4)
	default:
		r.skip(2)
	}
}
