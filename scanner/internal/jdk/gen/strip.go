package main

import (
	"slices"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/internal/jdk/table"
)

// popularInternals are not exported, yet libraries reflect on their members.
var popularInternals = []string{"jdk/internal/misc", "sun/misc", "sun/nio/ch"}

// serialMethods are those that serialization calls by reflection.
var serialMethods = []string{"readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"}

// strip rewrites a class with only what jdk.Class promises.
func strip(c *class, serializable bool) ([]byte, error) {
	pkg, _ := table.Split(c.Name())
	whole := c.exported || slices.Contains(popularInternals, pkg)

	attributes, err := classAttributes(c, whole)
	if err != nil {
		return nil, err
	}
	b := classtest.New(c.Name()).Version(c.Major, c.Minor).Flags(c.Flags).
		Super(c.ClassName(c.Super)).Implements(c.ClassNames(c.Interfaces)...).With(attributes...)
	for _, f := range c.Fields {
		// A synthetic field such as this$0 is serialized like any other.
		declared := f.Flags&classfile.AccSynthetic == 0
		if declared && (whole || serializable) || serializable && isSerialField(&f) {
			b.Field(f.Flags, c.Text(f.Name), c.Text(f.Descriptor), memberAttributes(c, &f)...)
		}
	}
	for _, m := range c.Methods {
		name := c.Text(m.Name)
		if m.Flags&classfile.AccSynthetic != 0 || name == "<clinit>" {
			continue
		}
		if whole || name == "<init>" || serializable && slices.Contains(serialMethods, name) {
			b.Declare(m.Flags, name, c.Text(m.Descriptor), memberAttributes(c, &m)...)
		}
	}
	return b.Bytes(), nil
}

func classAttributes(c *class, whole bool) ([]classtest.Attribute, error) {
	attributes := signature(c, c.Attributes)
	if members, ok := c.RecordComponents(); ok {
		var components []classtest.Component
		for _, m := range members {
			components = append(components, classtest.Component{
				Name: c.Text(m.Name), Descriptor: c.Text(m.Descriptor), Attributes: signature(c, m.Attributes),
			})
		}
		attributes = append(attributes, classtest.Record(components...))
	}
	if !whole {
		return attributes, nil
	}
	if permitted := c.PermittedSubclasses(); permitted != nil {
		attributes = append(attributes, classtest.PermittedSubclasses(permitted...))
	}
	name := c.Name()
	nested := slices.DeleteFunc(c.InnerClasses(), func(row classfile.InnerClass) bool {
		return row.Inner != name && row.Outer != name
	})
	if len(nested) > 0 {
		attributes = append(attributes, classtest.InnerClasses(nested...))
	}
	if c.Flags&classfile.AccAnnotation != 0 { // Retention, Inherited and the like say how it behaves
		annotations, err := c.Annotations(c.Attributes)
		if err != nil {
			return nil, err
		}
		visible := slices.DeleteFunc(annotations, func(a classfile.Annotation) bool { return !a.Visible })
		attributes = append(attributes, classtest.Annotations(visible...))
	}
	return attributes, nil
}

func memberAttributes(c *class, m *classfile.Member) []classtest.Attribute {
	attributes := signature(c, m.Attributes)
	if value, ok := c.AnnotationDefault(m); ok {
		attributes = append(attributes, classtest.AnnotationDefault(value))
	}
	return attributes
}

func signature(c *class, a classfile.Attributes) []classtest.Attribute {
	if s := c.Signature(a); s != "" {
		return []classtest.Attribute{classtest.Signature(s)}
	}
	return nil
}
