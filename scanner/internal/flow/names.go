package flow

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/native"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/summary"
	"reachgen/scanner/rules"
)

const (
	// A library's table or pattern with more classes and bytes than this is a catalogue of plug-ins. If the user's words
	// select some of them, the rest are left out.
	catalogueClasses = 24
	catalogueBytes   = 400 << 10
	// maxMatches bounds the classes that a name with holes may stand for.
	maxMatches = 600
	// maxMatchedBytes bounds a library's resources that such a name may stand for.
	maxMatchedBytes = 1 << 20
	// minSuffix is the length from which the end of a name says something without its start, as "Impl" does.
	minSuffix = 4
)

// classesNamed are the classes that a lookup by name can find.
func (e *Eval) classesNamed(names Set, call *summary.Node, f *Frame) Set {
	var u union
	names = e.texts(names.only(String))
	for _, name := range names[min(1, len(names)):] {
		e.Program.PrefetchNamed(name.Text)
	}
	for _, name := range names {
		if name.IsExact() {
			desc := program.Slashed(name.Text)
			if !strings.HasPrefix(desc, "[") {
				if !e.Program.Exists(desc) {
					continue
				}
				desc = "L" + desc + ";"
			}
			if v, exists := typeValue(e.Program, desc); exists {
				u.addAll(name.becomes(v))
			}
			continue
		}
		found := e.classesMatching(name, call, f)
		if found == nil && f.Own() && strings.HasPrefix(name.Text, Hole) {
			found = e.withinBounds(name, call, f)
		}
		u.addAll(found.orElse(func() Set { return Set{{Trace: name.Gap}} }))
	}
	return e.Catalogue(u.items)
}

// Catalogue narrows a long list of a library's classes to those that the user's words select, if they select any.
func (e *Eval) Catalogue(s Set) Set {
	fromLibrary := func(item Item) bool {
		return item.IsClass() && !item.Class().InJDK() && !item.Class().Own() && !item.Trace.Own
	}
	var classes []*program.Class
	for _, item := range s.Where(fromLibrary) {
		classes = append(classes, item.Class())
	}
	if !IsCatalogue(classes) {
		return s
	}
	e.Watch(e.Text)
	narrowed := s.Where(func(item Item) bool { return !fromLibrary(item) || e.Text.SelectsClass(item.Class().SimpleName()) })
	if len(s)-len(narrowed) == len(classes) {
		return s
	}
	return narrowed
}

// IsCatalogue reports whether a library's classes are too many and too large to register on the chance that one is used.
func IsCatalogue(classes []*program.Class) bool {
	var bytes int64
	for _, c := range classes {
		bytes += c.Source.Size
	}
	return len(classes) > catalogueClasses && bytes > catalogueBytes
}

type matchKey struct {
	pattern string
	unit    *program.Unit
}

// classesMatching are the existing classes that fit a name with holes, and the casts that follow the lookup.
func (e *Eval) classesMatching(name Item, call *summary.Node, f *Frame) Set {
	key := matchKey{program.Slashed(name.Text), f.Method.Class.Unit}
	classes, known := e.matches[key]
	if !known {
		classes = e.match(key.pattern, key.unit)
		e.matches[key] = classes
	}
	if len(classes) == 0 {
		return nil
	}
	bounds := e.Bounds(call, f)
	if bounds != nil {
		classes = slices.DeleteFunc(slices.Clone(classes), func(c *program.Class) bool { return !within(c, bounds) })
	}
	// A package alone says little, so words choose among its classes.
	if strings.HasSuffix(key.pattern, "/"+Hole) && (bounds == nil || !f.Own() && len(classes) > catalogueClasses) {
		e.Watch(e.Text)
		worded := slices.DeleteFunc(slices.Clone(classes), func(c *program.Class) bool { return !e.Text.Says(c.SimpleName()) })
		if len(worded) > 0 || !f.Own() && bounds == nil {
			classes = worded
		}
	}
	name.Trace = name.Trace.Then(f.At(call), "matches a class on the class path", nil)
	return name.classes(classes)
}

func within(c *program.Class, bounds []*program.Class) bool {
	return !c.IsAbstract() && slices.ContainsFunc(bounds, c.Extends)
}

// match finds the classes that fit a pattern in the code of unit.
func (e *Eval) match(pattern string, unit *program.Unit) []*program.Class {
	prefix, _, _ := strings.Cut(pattern, Hole)
	suffix := pattern[strings.LastIndex(pattern, Hole)+len(Hole):]
	anchored := strings.Count(prefix, "/") >= 2 || unit.Own && strings.Contains(prefix, "/")
	if !anchored && (len(suffix) < minSuffix || prefix != "") {
		return nil
	}
	excluded := "/"
	if !anchored || unit.Own {
		excluded = ""
	}
	var names []string
	for _, root := range e.Program.Path.Roots {
		if !anchored && root != unit.Root && !e.Program.HasOwn(root) {
			continue
		}
		files := root.Under(prefix)
		for i := range files {
			name, ok := program.ClassName(&files[i])
			if !ok || !strings.HasSuffix(name, suffix) || !matches(pattern, name, excluded) {
				continue
			}
			// A library that adds a suffix to some name means the companion of a class, as in FooBeanInfo.
			stem := strings.TrimSuffix(name, suffix)
			if anchored || unit.Own || e.Program.Exists(stem) || e.Program.Exists(strings.ReplaceAll(stem, "_", "$")) {
				names = append(names, name)
			}
		}
	}
	if len(names) > maxMatches {
		return nil
	}
	for _, name := range names {
		e.Program.PrefetchNamed(name)
	}
	var classes []*program.Class
	for _, name := range names {
		if c := e.Program.Class(name); c != nil && c.Linkable && !c.IsAnonymous() && !c.IsSynthetic() {
			classes = append(classes, c)
		}
	}
	return classes
}

// withinBounds are the user's classes that fit a pattern which the casts after a call are the only bound on.
func (e *Eval) withinBounds(name Item, call *summary.Node, f *Frame) Set {
	var u union
	for _, bound := range e.Bounds(call, f) {
		item := name
		item.Trace = name.Gap.Then(f.At(call), "but the result is cast to %s", bound)
		subtypes := e.Program.OwnSubtypes(bound)
		if len(subtypes) > maxMatches {
			return nil
		}
		for _, c := range subtypes {
			if !c.IsAbstract() && !c.IsAnonymous() && (name.Kind != String || matches(name.Text, c.String(), "")) {
				u.addAll(item.becomes(classValue(c)))
			}
		}
	}
	return u.items
}

// resourcesNamed are the files that a resource lookup can find. A folder is a String.
func (e *Eval) resourcesNamed(rule *rules.Rule, call *summary.Node, f *Frame) Set {
	var u union
	for _, name := range e.texts(e.At(call, rule.Name, f).only(String)) {
		absolute, isAbsolute := strings.CutPrefix(name.Text, "/")
		switch {
		case name.Text == Hole:
			u.add(Item{Trace: name.Gap})
		case isAbsolute || rule.Class == 0:
			u.addAll(e.files(name, "", absolute, f))
		default:
			for _, anchor := range e.Subjects(rule, call, f) {
				switch {
				case anchor.Kind == Unknown:
					u.add(anchor)
				case anchor.IsClass():
					u.addAll(e.files(name, anchor.Class().Package(), name.Text, f))
				}
			}
			if strings.HasPrefix(name.Text, Hole) { // It may turn out to be absolute.
				u.add(Item{Trace: name.Gap})
			}
		}
	}
	return u.items
}

func (e *Eval) files(name Item, folder, relative string, f *Frame) Set {
	full := strings.TrimPrefix(path.Join(folder, relative), "/")
	if name.IsExact() {
		if file := e.Program.Path.Find(full); file != nil {
			return name.becomes(Value{Kind: Resource, ref: file})
		}
		if f.Own() && e.Program.IsInputFolder(full) {
			return name.becomes(stringValue(full))
		}
		return nil
	}
	var u union
	for _, file := range e.filesMatching(full, relative, f) {
		u.addAll(name.becomes(Value{Kind: Resource, ref: file}))
	}
	return u.items.orElse(func() Set { return Set{{Trace: name.Gap}} })
}

// filesMatching are the resources that fit a path with holes, of which the code supplied the part relative.
func (e *Eval) filesMatching(pattern, relative string, f *Frame) []*classpath.File {
	prefix, _, _ := strings.Cut(pattern, Hole)
	// An extension alone selects nothing, except among the files beside a class.
	literal := strings.Trim(strings.ReplaceAll(strings.TrimSuffix(relative, path.Ext(relative)), Hole, ""), "/._-")
	if literal == "" && (prefix == "" || relative == Hole) {
		return nil
	}
	excluded := "/"
	if prefix != "" && literal != "" && (f.Own() || strings.Count(prefix, "/") >= 2) {
		excluded = ""
	}
	// A library that names only a folder does not mean the user's files.
	folderOnly := strings.HasSuffix(prefix, "/") && strings.Count(pattern, Hole) == 1 || prefix == ""
	var found []*classpath.File
	var libraryBytes int64
	candidates := e.Program.ResourcesIn(f.Method.Class.Unit.Root)
	if prefix != "" {
		candidates = e.Program.ResourcesUnder(prefix)
	}
	for _, file := range candidates {
		beside := file.Root == f.Method.Class.Unit.Root
		if !matches(pattern, file.Name, excluded) {
			continue
		}
		switch own := e.Program.UnitOf(file).Own; {
		case own && (f.Own() || !folderOnly):
			found = append(found, file)
		case !own && native.IsLibrary(file.Name): // Large, but only one platform's is embedded.
			found = append(found, file)
		case !own && (beside || !strings.HasPrefix(file.Name, "META-INF/")):
			found, libraryBytes = append(found, file), libraryBytes+file.Size
		}
	}
	if libraryBytes > maxMatchedBytes {
		e.Watch(e.Text)
		found = slices.DeleteFunc(found, func(file *classpath.File) bool {
			filler := cmp.Or(strings.TrimSuffix(file.Name[len(prefix):], path.Ext(file.Name)), file.Name)
			return !e.Program.UnitOf(file).Own && !native.IsLibrary(file.Name) && !e.Text.Says(path.Base(filler))
		})
	}
	return found
}

// BundlesMatching are the base names of the bundles that fit a name with holes, among the code around f.
func (e *Eval) BundlesMatching(name string, f *Frame) []string {
	pattern := program.Slashed(name)
	if len(strings.ReplaceAll(pattern, Hole, "")) < minSuffix {
		return nil
	}
	prefix, _, _ := strings.Cut(pattern, Hole)
	var bases []string
	files := f.Method.Class.Unit.Root.Under(prefix)
	for i := range files {
		base, ok := strings.CutSuffix(files[i].Name, ".properties")
		if ok && matches(pattern, base, "") && !slices.ContainsFunc(bases, func(b string) bool { return strings.HasPrefix(program.Dotted(base), b+"_") }) {
			bases = append(bases, program.Dotted(base))
		}
	}
	return bases
}
