package schema

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp/syntax"
	"strings"
)

func (d *decoder) resourceFile(root *node) {
	if !d.object(root, 0, "resources", "bundles", "globs") {
		return
	}
	includes, excludes := root.member("resources"), (*node)(nil)
	if resources := includes; resources != nil && resources.kind != arrayNode {
		d.object(resources, 1, "includes", "excludes")
		includes, excludes = resources.member("includes"), resources.member("excludes")
	}
	d.each(includes, func(n *node) { d.pattern(n, Pattern) })
	d.each(excludes, func(n *node) { d.pattern(n, Exclude) })
	d.each(root.member("globs"), d.glob)
	d.each(root.member("bundles"), func(n *node) { d.bundle(n, "name") })
}

// ParsePattern returns the entry for a Pattern or Exclude as GraalVM spells it, with a module before its first colon.
// A pattern that merely quotes one path gives a Resource.
func ParsePattern(kind Kind, pattern string) Entry {
	e := Entry{Kind: kind, Name: pattern}
	if module, regex, ok := strings.Cut(pattern, ":"); ok {
		e.Module, e.Name = module, regex
	}
	// Other spellings of one path stay patterns, since they also match in named modules.
	if path, ok := regexLiteral(e.Name); ok && kind == Pattern && literalRegex(path) == e.Name && strings.Trim(path, "/") == path {
		e.Kind, e.Name = Resource, path
	}
	return e.canonical()
}

func (d *decoder) pattern(n *node, kind Kind) {
	if !d.object(n, 1, "pattern", "condition") {
		return
	}
	at := n.member("pattern")
	pattern, ok := d.text(at)
	if !ok {
		return
	}
	e := ParsePattern(kind, pattern)
	e.Condition = d.condition(n)
	d.add(at, e)

	const colonFix = `write the colon as \\x3a, and a group as (...)`
	notModule := strings.ContainsAny(e.Module, `\/()[]*?|`)
	_, quoted := quotedBlock(e.Name)
	var err error
	if e.Kind != Resource {
		_, err = parseRegex(e.Name)
	}
	switch {
	case isMalformed(err) && notModule:
		d.fail(at, InvalidValue, "native-image cuts "+quote(pattern)+" at its first colon, and the rest is no regex", colonFix)
	case isMalformed(err):
		var fix string
		if strings.HasPrefix(e.Name, "*") {
			fix = "write .* for any text"
		}
		d.fail(at, InvalidValue, quote(pattern)+" is not a regular expression", fix)
	case notModule:
		d.warn(at, NoEffect, "native-image takes "+quote(e.Module)+", before the first colon, for the name of a module", colonFix)
	case err != nil:
		d.warn(at, Undecidable, "what "+quote(pattern)+" matches cannot be decided without Java's regex engine", "")
	case kind == Exclude && quoted && e.Module == "":
		d.warn(at, BuilderDefect, `an exclude that is one \Q...\E block crashes GraalVM 23 to 25`, "write "+quote(escapeRegex(e.Name[2:len(e.Name)-2])))
	case kind == Exclude && e.Condition != "":
		d.warn(at, BuilderDefect, "a conditional exclude has no effect in GraalVM 23 to 25", "remove the condition")
	}
}

// isMalformed reports whether Java rejects the regex too.
func isMalformed(err error) bool {
	failure, ok := errors.AsType[*syntax.Error](err)
	if !ok {
		return false
	}
	switch failure.Code {
	case syntax.ErrMissingParen, syntax.ErrUnexpectedParen, syntax.ErrMissingBracket, syntax.ErrMissingRepeatArgument, syntax.ErrTrailingBackslash:
		return true
	default:
		return false
	}
}

func (d *decoder) unifiedResource(n *node) {
	switch {
	case !d.is(n, objectNode):
	case n.member("bundle") != nil:
		d.bundle(n, "bundle")
	case n.member("glob") != nil:
		d.glob(n)
	default:
		d.object(n, 0, "glob", "bundle", "module", "condition")
		d.warn(n, NoEffect, `a resource without "glob" or "bundle" is dropped by GraalVM 25, and fails the build in 23 and 24`, `name the files with "glob"`)
	}
}

func (d *decoder) glob(n *node) {
	if !d.object(n, 1, "glob", "module", "condition") {
		return
	}
	at := n.member("glob")
	glob, ok := d.text(at)
	if !ok {
		return
	}
	cleaned := path.Clean("/" + glob)
	if err := CheckGlob(cleaned); err != nil {
		d.fail(at, InvalidValue, fmt.Sprintf("%s is not a valid glob: %v", quote(glob), err), "")
		return
	}
	module, _ := d.text(n.member("module"))
	d.add(at, Entry{Kind: Glob, Name: cleaned, Module: module, Condition: d.condition(n)})
}

// ParseBundle returns the entry for a bundle's name as GraalVM spells it, with or without "module:" before it.
func ParseBundle(name string) Entry {
	e := Entry{Kind: Bundle, Name: name}
	if module, base, ok := strings.Cut(name, ":"); ok {
		e.Module, e.Name = module, base
	}
	return e.canonical()
}

func (d *decoder) bundle(n *node, nameKey string) {
	if !d.object(n, 1, nameKey, "locales", "classNames", "module", "condition") {
		return
	}
	at := n.member(nameKey)
	name, ok := d.text(at)
	if !ok {
		return
	}
	module, _ := d.text(n.member("module"))
	bundle := ParseBundle(name)
	bundle.Module, bundle.Condition = cmp.Or(bundle.Module, module), d.condition(n)
	locales, classes := n.member("locales"), n.member("classNames")
	if locales == nil && classes == nil {
		d.add(at, bundle)
		return
	}
	before := len(d.Entries)
	d.each(locales, func(locale *node) {
		if tag, ok := d.text(locale); ok {
			bundle.Member = cmp.Or(tag, RootLocale)
			d.add(locale, bundle)
		}
	})
	d.each(classes, func(class *node) {
		if name, ok := d.text(class); ok && name != "" {
			bundle.Kind, bundle.Member = BundleClass, name
			d.add(class, bundle)
		}
	})
	if len(d.Entries) == before {
		d.warn(at, NoEffect, "with empty lists the bundle "+quote(name)+" is not included at all", "remove the lists, or name a locale")
	}
}
