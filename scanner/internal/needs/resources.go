package needs

import (
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/native"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// Resource embeds a file, and every other copy of it on the class path.
func (l *Ledger) Resource(file *classpath.File, why Why) {
	if native.IsLibrary(file.Name) && !l.Program.UnitOf(file).Own {
		if condition, usable := PlatformOf(file.Name); usable {
			l.Add(schema.Entry{Kind: schema.Resource, Name: file.Name, Condition: condition}, why)
		}
		return
	}
	if !l.embed(file, &why) {
		return
	}
	for _, copied := range l.Program.Path.FindAll(file.Name) {
		l.Resources = append(l.Resources, Logged[*classpath.File]{copied, why})
	}
	if l.OnResource != nil {
		l.OnResource()
	}
}

func (l *Ledger) embed(file *classpath.File, why *Why) bool {
	return l.add(schema.Entry{Kind: schema.Resource, Name: file.Name}, l.Program.UnitOf(file).Own, why)
}

// BundleFiles are the properties files and classes of the bundle with this base name, in every locale.
func BundleFiles(p *program.Program, base string) []*classpath.File {
	var found []*classpath.File
	stem := program.Slashed(base)
	for _, root := range p.Path.Roots {
		files := root.Under(stem)
		for i := range files {
			_, isBundle := localeOf(stem, files[i].Name)
			if name, isClass := strings.CutSuffix(files[i].Name, ".class"); isBundle && isClass {
				c := p.Class(name)
				isBundle = c != nil && c.Is("java/util/ResourceBundle")
			}
			if isBundle && !files[i].Shadowed {
				found = append(found, &files[i])
			}
		}
	}
	return found
}

// localeOf is the language tag of a bundle's file: "fr-CA" for stem_fr_CA.properties, and "und" for stem.properties.
func localeOf(stem, file string) (string, bool) {
	suffix, ok := strings.CutSuffix(file[len(stem):], ".properties")
	if !ok {
		suffix, ok = strings.CutSuffix(suffix, ".class")
	}
	if !ok || suffix == "" {
		return "und", ok
	}
	tag, ok := strings.CutPrefix(suffix, "_")
	if language, _, _ := strings.Cut(tag, "_"); !ok || !IsLanguage(language) || strings.ContainsAny(tag, "/.$-") {
		return "", false
	}
	return strings.ReplaceAll(tag, "_", "-"), true
}

// IsLanguage reports whether text has the form of an ISO 639 language code.
func IsLanguage(text string) bool {
	return len(text) >= 2 && len(text) <= 3 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == ""
}

// Bundle registers a resource bundle, and reports whether there is one. The user's bundles come in every locale
// present. A library's come in English and in the languages that the program names, since translations are most of
// some jars and an image starts in English.
func (l *Ledger) Bundle(base string, why Why) bool {
	files := BundleFiles(l.Program, base)
	if len(files) > 0 && l.bundled.Admit(base, &why) {
		l.bundles = append(l.bundles, Logged[string]{base, why})
		l.bundle(base, files, why)
	}
	return len(files) > 0
}

func (l *Ledger) bundle(base string, files []*classpath.File, why Why) {
	for _, file := range files {
		tag, _ := localeOf(base, file.Name)
		language, _, _ := strings.Cut(tag, "-")
		own := l.Program.UnitOf(file).Own
		if !own && language != "und" && language != "en" && !slices.Contains(l.locales, language) {
			continue
		}
		why := why
		why.Cause = program.Dotted(base)
		l.add(schema.Entry{Kind: schema.Bundle, Name: program.Dotted(base), Member: tag}, own, &why)
		// A custom ResourceBundle.Control reads the pieces itself, so they are registered one by one as well.
		if name, isClass := strings.CutSuffix(file.Name, ".class"); !isClass {
			if own {
				l.Resource(file, why)
			} else {
				l.embed(file, &why)
			}
		} else if m := l.Program.Class(name).DefaultConstructor(); m != nil {
			l.Method(m, why)
		}
	}
}

// Locale includes the JDK's data for a locale that the program names, and the libraries' translations into it.
func (l *Ledger) Locale(tag string, why Why) {
	language, _, _ := strings.Cut(tag, "-")
	if !IsLanguage(language) || tag == "en" || tag == "en-US" || tag == "und" {
		return
	}
	l.Arg(schema.IncludeLocales+tag, why)
	if !slices.Contains(l.locales, language) {
		l.locales = append(l.locales, language)
		for _, b := range l.bundles {
			l.bundle(b.Subject, BundleFiles(l.Program, b.Subject), b.Why)
		}
	}
}
