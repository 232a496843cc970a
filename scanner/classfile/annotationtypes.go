package classfile

// AnnotationTypes calls visit with the pool index of the descriptor of every
// annotation on the class, its fields, methods, parameters and record
// components, those nested in other annotations included. It allocates
// nothing, and fails on whatever Annotations or ParameterAnnotations would, or if
// all together exceed MaxAnnotationSize.
func (c *Class) AnnotationTypes(visit func(utf8Index uint16)) error {
	r := annotationReader{class: c}
	if err := r.visitAttributes(c.Attributes, visit); err != nil {
		return err
	}
	for _, members := range [...][]Member{c.Fields, c.Methods} {
		for i := range members {
			if err := r.visitAttributes(members[i].Attributes, visit); err != nil {
				return err
			}
		}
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
