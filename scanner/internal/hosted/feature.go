package hosted

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
)

const (
	// apiPackage holds Feature and the classes that register metadata. None of it exists in an image.
	apiPackage = "org/graalvm/nativeimage/hosted/"
	// FeatureInterface is the internal name of the interface that every Feature implements.
	FeatureInterface = apiPackage + "Feature"
)

// InBuilder reports whether the class with this internal name comes with native-image, and so need not be on the
// class path.
func InBuilder(name string) bool {
	return slices.ContainsFunc([]string{"org/graalvm/", "com/oracle/svm/", "com/oracle/graal/", "jdk/graal/", "jdk/vm/ci/"}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}

// AbsentSupertypes are the internal names of the supertypes of a class that are not on the class path.
func AbsentSupertypes(p *program.Program, c *program.Class) []string {
	var absent []string
	for _, super := range c.Supertypes() {
		if super.Linkable {
			continue
		}
		file := super.File()
		for _, name := range append(file.ClassNames(file.Interfaces), file.ClassName(file.Super)) {
			if name != "" && p.Class(name) == nil {
				absent = append(absent, name)
			}
		}
	}
	return absent
}

// IsFeature reports whether a class implements Feature, whether or not that interface is on the class path.
func IsFeature(p *program.Program, c *program.Class) bool {
	if c.Linkable {
		return c.Is(FeatureInterface)
	}
	return c.Is(FeatureInterface) || slices.ContainsFunc(AbsentSupertypes(p, c), func(name string) bool {
		return InBuilder(name) && strings.HasSuffix(name, "Feature")
	})
}

// Required are the Features that a Feature names in getRequiredFeatures, and so enables.
func Required(p *program.Program, feature *program.Class) []*program.Class {
	m := feature.Resolve(p.Sig("getRequiredFeatures", "()Ljava/util/List;"))
	if m == nil {
		return nil
	}
	var required []*program.Class
	for _, use := range m.Uses() {
		var c *program.Class
		switch ref := m.Class.Ref(use); use.Op {
		case program.Literal, program.Inspected:
			c = p.ClassAt(ref.Owner)
		case program.String:
			c = p.Named(p.Text(ref.Name))
		default:
		}
		if c != nil && IsFeature(p, c) {
			required = append(required, c)
		}
	}
	return required
}
