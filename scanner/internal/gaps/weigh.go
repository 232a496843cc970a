package gaps

import (
	"slices"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// gap is an entry whose absence is worth a finding.
type gap struct {
	schema.Entry
	severity finding.Severity
	// internal is set if it is a library's own business, which is reported once for the whole library.
	internal bool
}

// gapOf is the need itself, as an error if it is sure to be one and otherwise as a warning.
func gapOf(need *evidence.Need, sure bool) []gap {
	if sure {
		return []gap{{Entry: need.Entry, severity: finding.Error}}
	}
	return []gap{{Entry: need.Entry, severity: finding.Warning}}
}

// weigh returns what is missing of an uncovered need. It is nothing if the program most likely works as it is.
func (j *judge) weigh(need *evidence.Need) []gap {
	switch c := j.classOf(need.Entry); {
	case isStated(need):
		return gapOf(need, true)
	case j.bundles[need.Cause] && (need.Kind == schema.Resource || isBundleClass(c)):
		return nil // The pieces of a bundle are only for a custom Control, and the bundle speaks for them.
	case need.Kind == schema.Bundle && j.hasPiece(need):
		return nil
	case !j.aboutOwn(need):
		return j.weighForeign(need, c)
	case c == nil:
		return j.weighFile(need)
	case strings.HasSuffix(need.Name, "[]"):
		return j.weighArray(need)
	case need.Kind == schema.Proxy || need.Kind == schema.SerialProxy:
		if need.Status == evidence.Inferred && !j.userAsks(need) && (c.IsAnnotation() || len(c.ListMethods(false)) == 0 || j.isImplemented(c)) {
			return nil
		}
		return gapOf(need, true)
	case need.Kind == schema.Serial || need.Kind == schema.SerialLambda:
		return gapOf(need, need.Status == evidence.Proven || j.userAsks(need))
	case need.Member == schema.UnsafeAllocated:
		return j.weighAllocation(need, c)
	case need.JNI:
		return j.weighJNI(need, c)
	case !j.isKnown(c, need):
		return j.weighUnknownClass(need, c)
	default:
		return j.weighKnownClass(need, c)
	}
}

// isStated reports whether the user asked for the entry in so many words: with a flag, a rule or a hint annotation.
func isStated(need *evidence.Need) bool {
	return need.Status == evidence.Proven && (need.Asker == "" || need.Own && fromPack(need) && strings.HasSuffix(need.Origin, "-hints"))
}

// fromPack reports whether a pack asks for the entry. A pack for a library says all that the library may use.
func fromPack(need *evidence.Need) bool { return strings.HasPrefix(need.Origin, "pack ") }

// userAsks reports whether the call that has the need is in the user's code. In a shaded jar the root does not say.
func (j *judge) userAsks(need *evidence.Need) bool {
	if !j.asker(need).Own || !need.Own || fromPack(need) {
		return false
	}
	c := j.program.Named(callOf(need).Class)
	return c == nil || c.Own() || c.InJDK()
}

// aboutOwn reports whether a need is for a class or file of the user's.
func (j *judge) aboutOwn(need *evidence.Need) bool {
	switch need.Kind {
	case schema.Resource:
		if file := j.program.Path.Find(need.Name); file != nil {
			return j.program.UnitOf(file).Own
		}
	case schema.Bundle:
		files := needs.BundleFiles(j.program, need.Name)
		return len(files) > 0 && j.program.UnitOf(files[0]).Own
	case schema.Arg, schema.Glob, schema.Pattern, schema.Predefined:
	default:
		c := j.classOf(need.Entry)
		return c != nil && c.Own()
	}
	return j.userAsks(need) || fromPack(need) && need.Own
}

// trusted reports whether a need is the internal business of a library that has metadata of its own.
func (j *judge) trusted(need *evidence.Need) bool {
	asker := j.asker(need)
	return asker.Ships && !asker.Own && !j.aboutOwn(need)
}

// hasPiece reports whether the file of a bundle's locale is registered by itself, which the JDK's loader finds too.
func (j *judge) hasPiece(need *evidence.Need) bool {
	stem := need.Name
	if need.Member != "" && need.Member != schema.RootLocale {
		stem += "_" + strings.ReplaceAll(need.Member, "-", "_")
	}
	return j.covers(schema.Entry{Kind: schema.Resource, Name: program.Slashed(stem) + ".properties", Condition: need.Condition}) ||
		isBundleClass(j.program.Named(stem)) &&
			j.covers(schema.Entry{Kind: schema.Method, Name: stem, Member: schema.Constructor, Condition: need.Condition})
}

// isBundleClass tells the class of a bundle from one that merely shares its name with a properties file.
func isBundleClass(c *program.Class) bool { return c != nil && c.Is("java/util/ResourceBundle") }

// weighFile is for the user's resources, bundles and options.
func (j *judge) weighFile(need *evidence.Need) []gap {
	switch need.Kind {
	case schema.Arg:
		// Without a locale's data the JDK falls back on English, and nothing fails.
		return gapOf(need, need.Status == evidence.Proven && !strings.HasPrefix(need.Name, schema.IncludeLocales))
	case schema.Bundle:
		present := j.covers(schema.Entry{Kind: schema.Bundle, Name: need.Name, Condition: need.Condition})
		return gapOf(need, !present || j.languages[language(need.Member)])
	default:
		if stem, ok := strings.CutSuffix(need.Name, ".properties"); ok && need.Status == evidence.Inferred &&
			j.covers(schema.Entry{Kind: schema.Bundle, Name: program.Dotted(stem), Condition: need.Condition}) {
			return nil
		}
		// Libraries read the bytes of any class that they are given, and do without if that fails.
		return gapOf(need, !strings.HasSuffix(need.Name, ".class") || j.userAsks(need))
	}
}

// weighForeign is for the classes and files of libraries and of the JDK.
func (j *judge) weighForeign(need *evidence.Need, c *program.Class) []gap {
	if j.userAsks(need) {
		return j.weighNamed(need, c)
	}
	// Code that is merely reachable holds far more lookups than any run makes, so what a library's metadata or a trace
	// leaves out proves nothing. Only a library that nobody has seen to is reported, for its own classes and files.
	// Its probes of the JDK, of single members and of class files have fallbacks.
	asker := j.asker(need)
	switch {
	case asker.Ships && !asker.Own || j.tended[need.Asker] || need.Status != evidence.Proven:
		return nil
	case c != nil && c.InJDK() || strings.HasSuffix(need.Name, "[]") || strings.HasSuffix(need.Name, ".class"):
		return nil
	case need.Kind == schema.Method && need.Member != schema.Constructor && need.Origin == "flow":
		return nil
	}
	gaps := gapOf(need, j.called[need.Asker])
	gaps[0].internal = true
	return gaps
}

// weighNamed is for what the user's code asks of a library or of the JDK.
func (j *judge) weighNamed(need *evidence.Need, c *program.Class) []gap {
	inJDK, holder := c != nil && c.InJDK(), j.program.Named(callOf(need).Class)
	query, hasQuery := queryOf(need.Entry)
	switch {
	case hasQuery && j.covers(query):
		return nil
	case need.Kind == schema.Serial && holder != nil && holder.InJDK():
		// A serial form of the JDK's lists all that a stream could hold. If its class is there, a trace saw what it does.
		if j.covers(schema.Entry{Kind: schema.Serial, Name: holder.String(), Condition: need.Condition}) || c == nil {
			return nil
		}
		return gapOf(need, false)
	case need.Status == evidence.Inferred && !need.JNI && (inJDK || need.Member != ""):
		return nil // The user's text may name a class, but does not say which of its members are used.
	}
	// The JDK's classes get to a call as the types of fields and parameters, and code tends to handle them before it.
	return gapOf(need, need.Status == evidence.Proven && (!inJDK || !j.tendedCalls[callOf(need)]))
}

// weighArray is for arrays of the user's classes. One that the image makes anywhere needs no entry.
func (j *judge) weighArray(need *evidence.Need) []gap {
	switch {
	case need.Kind == schema.Serial && j.covers(schema.Entry{Kind: schema.Type, Name: need.Name, Condition: need.Condition}):
		return nil // An array in a stream only has to be found by name.
	case j.userAsks(need):
		return gapOf(need, true)
	case need.Status == evidence.Inferred && need.Origin != "flow":
		return gapOf(need, false) // A model has a property of this type.
	}
	return nil
}

// weighAllocation is for Unsafe.allocateInstance and JNI's AllocObject.
func (j *judge) weighAllocation(need *evidence.Need, c *program.Class) []gap {
	switch {
	case j.made[c]:
		return nil // The builder allows it for every class that the image instantiates.
	case !j.isConstructible(c, need):
		return gapOf(need, need.Status == evidence.Proven && j.userAsks(need) || j.isKnown(c, need) && needsConstructing(j.program, c))
	case need.Status == evidence.Proven && j.userAsks(need):
		return gapOf(need, false) // It is most likely the fallback for a class without a constructor.
	}
	return nil
}

func (j *judge) isImplemented(c *program.Class) bool {
	return j.made[c] || slices.ContainsFunc(j.program.OwnSubtypes(c), func(sub *program.Class) bool { return !sub.IsAbstract() })
}

// weighJNI is for the user's classes that native code names.
func (j *judge) weighJNI(need *evidence.Need, c *program.Class) []gap {
	// Of a method and its overrides, native code looks up just one.
	for _, relative := range slices.Concat(c.Supertypes(), j.program.OwnSubtypes(c)) {
		same := need.Entry
		if same.Name = relative.String(); need.Kind == schema.Method && need.Member != schema.Constructor && j.covers(same) {
			return nil
		}
	}
	if readOnly := need.Entry; need.Write {
		readOnly.Write = false
		return gapOf(need, !j.covers(readOnly))
	}
	return gapOf(need, !fromPack(need) || strings.HasSuffix(need.Origin, "-markers"))
}

// isKnown reports whether the metadata says anything of a class for reflection.
func (j *judge) isKnown(c *program.Class, need *evidence.Need) bool {
	class := schema.Entry{Kind: schema.Type, Name: c.String(), Condition: need.Condition}
	// A proxy opens the methods of its interfaces.
	methods := schema.Entry{Kind: schema.Flag, Name: c.String(), Member: schema.AllPublicMethods, Condition: need.Condition}
	return j.covers(class) || (need.Kind != schema.Type || need.Status == evidence.Inferred) && j.covers(methods) ||
		slices.ContainsFunc(j.features, func(f feature) bool { return f.all.Covers(class, j.env) })
}

// weighUnknownClass is for a class of the user's that the metadata does not mention. That is the usual way to break an
// image, so it is an error unless the class is of a kind that libraries are given without looking inside.
func (j *judge) weighUnknownClass(need *evidence.Need, c *program.Class) []gap {
	wants := j.wants[c]
	onlyConstructed := len(wants) > 0 && !slices.ContainsFunc(wants, func(flag string) bool {
		return flag != schema.AllDeclaredConstructors && flag != schema.UnsafeAllocated
	})
	switch {
	case need.Status == evidence.Proven || need.Origin == "flow":
		return gapOf(need, true)
	case c.IsInterface() && !slices.ContainsFunc(c.ListMethods(true), func(m *program.Method) bool {
		return c.IsAnnotation() || isGetter(m) || len(annotationsOf(m)) > 0 || !j.isImplemented(c)
	}):
		return nil // A walk passed through it, and it has nothing that a library would call.
	case c.IsEnum():
		return gapOf(need, j.readsEnumFields() || len(c.Annotated()) > 0)
	case !c.IsInterface() && !hasState(c):
		return gapOf(need, j.userAsks(need) && len(wants) > 0) // Such a class mostly stands for its package or its class loader.
	case j.made[c]:
		// The user's code makes the instances, so a name in a text is more likely that of a logger.
		return gapOf(need, !onlyConstructed && need.Origin != "text")
	}
	return gapOf(need, !c.IsAbstract() || len(wants) > 0)
}

// weighKnownClass is for a class of the user's that has entries, but not all that generate would write.
func (j *judge) weighKnownClass(need *evidence.Need, c *program.Class) []gap {
	query, hasQuery := queryOf(need.Entry)
	queried := hasQuery && j.covers(query)
	direct := j.userAsks(need) && (need.Status == evidence.Proven || need.Origin == "flow")
	switch {
	case need.Kind == schema.Flag:
		if need.Member == schema.AllRecordComponents && j.hasAccessors(c, need) {
			return nil
		}
		if direct && !queried {
			return gapOf(need, true)
		}
		return j.oddOnesOut(c, need)
	case need.Kind == schema.Type && need.Status == evidence.Inferred && c.IsInterface():
		return nil
	case need.Kind == schema.Type || direct:
		// A member that can be looked up was seen by a trace, which did not call it.
		return gapOf(need, !queried)
	case need.Status == evidence.Proven && need.Origin == "flow" && !queried:
		return gapOf(need, false)
	}
	return nil
}

// queryOf is the entry that lets the same methods or constructors be looked up, but not called.
func queryOf(e schema.Entry) (schema.Entry, bool) {
	if e.Kind == schema.Method {
		e.Kind = schema.QueriedMethod
		return e, true
	}
	rest, isBulk := strings.CutPrefix(e.Member, "all")
	e.Member = "queryAll" + rest
	return e, e.Kind == schema.Flag && isBulk && (strings.HasSuffix(rest, "Methods") || strings.HasSuffix(rest, "Constructors"))
}
