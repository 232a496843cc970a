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
	case need.Kind != schema.Bundle && j.bundles[need.Cause]:
		return nil // The pieces of a bundle are only for a custom Control, and the bundle speaks for them.
	case need.Kind == schema.Bundle && j.hasPiece(need):
		return nil
	case !j.aboutOwn(need):
		return j.weighForeign(need, c)
	case c == nil:
		return j.weighFile(need)
	case strings.HasSuffix(need.Name, "[]"):
		// An array type that the image makes anywhere needs no entry, and a library's guess at one is often idle.
		if !j.userAsks(need) || need.Kind == schema.Serial && j.covers(schema.Entry{Kind: schema.Type, Name: need.Name}) {
			return nil
		}
		return gapOf(need, need.Kind != schema.Serial)
	case need.Kind == schema.Proxy || need.Kind == schema.SerialProxy:
		if need.Status == evidence.Inferred && !j.userAsks(need) && (c.IsAnnotation() || j.isImplemented(c)) {
			return nil
		}
		return gapOf(need, true)
	case need.Kind == schema.Serial || need.Kind == schema.SerialLambda:
		return gapOf(need, need.Status == evidence.Proven || j.userAsks(need))
	case need.JNI:
		return j.weighJNI(need, c)
	case !j.isKnown(c, need):
		return j.weighUnknownClass(need, c)
	default:
		return j.weighKnownClass(need, c)
	}
}

// isStated reports whether the user asked for the entry in so many words, with a flag or a rule.
func isStated(need *evidence.Need) bool {
	return need.Asker == "" && need.Status == evidence.Proven && need.Origin != "flow" && !strings.HasPrefix(need.Origin, "pack ")
}

// userAsks reports whether the call that has the need is in the user's code. In a shaded jar the root does not say.
func (j *judge) userAsks(need *evidence.Need) bool {
	if !j.asker(need).Own || !need.Own {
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
	return j.userAsks(need)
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
		j.covers(schema.Entry{Kind: schema.Method, Name: stem, Member: schema.Constructor, Condition: need.Condition})
}

// weighFile is for the user's resources, bundles and options.
func (j *judge) weighFile(need *evidence.Need) []gap {
	switch need.Kind {
	case schema.Arg:
		// Without a locale's data the JDK falls back on English, and nothing fails.
		return gapOf(need, need.Status == evidence.Proven && !strings.HasPrefix(need.Name, includeLocales))
	case schema.Bundle:
		present := j.covers(schema.Entry{Kind: schema.Bundle, Name: need.Name, Condition: need.Condition})
		return gapOf(need, !present || j.languages[language(need.Member)])
	default:
		// Libraries read the bytes of any class that they are given, and do without if that fails.
		return gapOf(need, !strings.HasSuffix(need.Name, ".class") || j.userAsks(need))
	}
}

// weighForeign is for the classes and files of libraries and of the JDK.
func (j *judge) weighForeign(need *evidence.Need, c *program.Class) []gap {
	if j.userAsks(need) {
		switch {
		case c != nil && c.InJDK() && need.Status == evidence.Inferred && !need.JNI:
			return nil
		case need.Kind == schema.Flag || need.Kind == schema.Method || need.Kind == schema.Field:
			// The user's text names the class, but does not say which members are used.
			if need.Status == evidence.Inferred && !need.JNI {
				return nil
			}
			if query, ok := queryOf(need.Entry); ok && j.covers(query) {
				return nil
			}
		}
		// A call that a trace has seen with other values may never get this one.
		return gapOf(need, need.Status == evidence.Proven && !j.tendedCalls[callOf(need)])
	}
	// Code that is merely reachable holds far more lookups than any run makes, so what a library's metadata or a trace
	// leaves out proves nothing. Only a library that nobody has seen to is reported. Its probes of the JDK have fallbacks.
	asker := j.asker(need)
	if asker.Ships && !asker.Own || j.tended[need.Asker] || need.Status != evidence.Proven || c != nil && c.InJDK() {
		return nil
	}
	gaps := gapOf(need, j.called[need.Asker] && need.Origin == "flow")
	gaps[0].internal = true
	return gaps
}

func (j *judge) isImplemented(c *program.Class) bool {
	return j.made[c] || slices.ContainsFunc(j.program.OwnSubtypes(c), func(sub *program.Class) bool { return !sub.IsAbstract() })
}

// weighJNI is for the user's classes that native code names.
func (j *judge) weighJNI(need *evidence.Need, c *program.Class) []gap {
	// An override is only looked up if native code takes the class from the object.
	for _, super := range c.Supertypes()[1:] {
		inherited := need.Entry
		if inherited.Name = super.String(); need.Kind == schema.Method && need.Member != schema.Constructor && j.covers(inherited) {
			return nil
		}
	}
	if readOnly := need.Entry; need.Write {
		readOnly.Write = false
		return gapOf(need, !j.covers(readOnly))
	}
	return gapOf(need, true)
}

// isKnown reports whether the metadata says anything of a class for reflection.
func (j *judge) isKnown(c *program.Class, need *evidence.Need) bool {
	class := schema.Entry{Kind: schema.Type, Name: c.String(), Condition: need.Condition}
	return j.covers(class) || slices.ContainsFunc(j.features, func(f feature) bool { return f.all.Covers(class, j.env) })
}

// weighUnknownClass is for a class of the user's that the metadata does not mention. That is the usual way to break an
// image, so it is an error unless the class is of a kind that libraries are given without looking inside.
func (j *judge) weighUnknownClass(need *evidence.Need, c *program.Class) []gap {
	if need.Member == schema.UnsafeAllocated && j.made[c] {
		return nil // The builder allows it for every class that the image instantiates.
	}
	if need.Status == evidence.Proven || j.userAsks(need) && len(j.wants[c]) > 0 {
		return gapOf(need, true)
	}
	if c.IsInterface() && !c.IsAnnotation() && j.isImplemented(c) {
		return gapOf(need, false)
	}
	onlyConstructed := len(j.wants[c]) > 0 && !slices.ContainsFunc(j.wants[c], func(flag string) bool {
		return flag != schema.AllDeclaredConstructors && flag != schema.UnsafeAllocated
	})
	return gapOf(need, !onlyConstructed || !j.made[c])
}

// weighKnownClass is for a class of the user's that has entries, but not all that generate would write.
func (j *judge) weighKnownClass(need *evidence.Need, c *program.Class) []gap {
	query, hasQuery := queryOf(need.Entry)
	queried := hasQuery && j.covers(query)
	direct := j.userAsks(need) && (need.Status == evidence.Proven || need.Origin == "flow")
	switch {
	case need.Member == schema.UnsafeAllocated && j.made[c]:
		return nil
	case need.Kind == schema.Flag:
		if need.Member == schema.AllRecordComponents && j.hasAccessors(c, need) {
			return nil
		}
		if direct && !queried {
			return gapOf(need, true)
		}
		return j.oddOnesOut(c, need)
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
