package schema

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Encode returns the JSON files that hold the entries, by file name; there is none without entries. The same set
// gives the same bytes, which are ASCII and have passed the format's JSON Schema.
//
// What JSON cannot hold in that format but a builder option can is left to [Args]. Predefined classes and
// lambda-capturing classes keep their legacy files in both formats. Anything else that the format cannot express
// is reported in an [*UnsupportedError].
func Encode(entries []Entry, format Format) (map[string][]byte, error) {
	entries, err := lower(entries, format)
	if err != nil {
		return nil, err
	}
	documents := layOut(entries, format)
	names := slices.Sorted(maps.Keys(documents))
	files := make(map[string][]byte, len(names))
	failures := make([]error, len(names))
	var validations sync.WaitGroup
	for i, name := range names {
		text := documents[name].print()
		files[name] = text
		validations.Go(func() { failures[i] = validate(name, documents[name].sample(), text) })
	}
	validations.Wait()
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return files, nil
}

// IncludeLocales starts the option that lists the locales of an image.
const IncludeLocales = "-H:IncludeLocales="

// Args returns, sorted, the builder options that must go with the files of [Encode]: the Arg entries and, since the
// unified format has no place for them, the locales of bundles.
func Args(entries []Entry, format Format) []string {
	var args, locales []string
	for i := range entries {
		switch e := &entries[i]; {
		case e.Kind == Arg && strings.HasPrefix(e.Name, IncludeLocales):
			locales = append(locales, SplitList(e.Name[len(IncludeLocales):])...)
		case e.Kind == Arg:
			args = append(args, e.Name)
		case e.Kind == Bundle && format == Unified && e.Member != "" && e.Member != RootLocale:
			locales = append(locales, e.Member)
		}
	}
	if locales != nil {
		slices.Sort(locales)
		args = append(args, IncludeLocales+strings.Join(slices.Compact(locales), ","))
	}
	slices.Sort(args)
	return slices.Compact(args)
}
