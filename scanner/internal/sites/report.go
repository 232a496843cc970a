package sites

import (
	"fmt"

	"reachgen/scanner/evidence"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/rules"
)

// Report is the fate of every site. fed reports whether inference has supplied an open site.
func (f *Finder) Report(words *reason.Words, fed func(*Site) bool) []evidence.Site {
	var report []evidence.Site
	for _, s := range f.Sites {
		kind := actions[s.Rule.Does].kind
		if kind == "" {
			continue
		}
		site := evidence.Site{Location: s.Frame.At(s.Call).Location(), Call: s.Name(), Kind: kind, Own: s.Frame.Own()}
		switch {
		case s.accounted:
		case s.Rule.Does == rules.DefineClass:
			site.Status, site.Fix = evidence.Unsupported, s.Rule.Advice
		case s.Lost != nil && !fed(s):
			site.Status, site.Lost, site.Fix = evidence.Open, words.Step(s.Lost), s.fix()
		case s.Lost != nil || s.Inferred:
			site.Status = evidence.Inferred
		}
		report = append(report, site)
	}
	return report
}

// fix is a rule that closes the site once the user has put the real names into it.
func (s *Site) fix() string {
	effect := "classes: [com.example.TheClass]\n    register: [%s]"
	switch s.Rule.Does {
	case rules.ReadResource:
		effect = `resources: ["path/of/the-file.txt"]`
	case rules.ReadBundle:
		effect = "bundles: [com.example.Messages]"
	case rules.MakeProxy:
		effect = "proxies: [[com.example.TheInterface]]"
	default:
		effect = fmt.Sprintf(effect, registration(actions[s.Rule.Does].appetite))
	}
	return fmt.Sprintf("rules:\n  - site: %s\n    %s\n", rules.QuoteSite(s.Frame.Method.String()), effect)
}

// registration is the effect of a rule that satisfies an appetite.
func registration(appetite needs.Appetite) string {
	switch {
	case appetite.Has(needs.Loads | needs.Constructs):
		return "constructors"
	case appetite.Has(needs.UsesFields):
		return "fields"
	case appetite.Has(needs.UsesMethods):
		return "methods"
	case appetite.Has(needs.Allocates):
		return "unsafe"
	case appetite.Has(needs.MakesArrays):
		return "array"
	case appetite.Has(needs.Serializes):
		return "serializable"
	case appetite.Has(needs.ListsClasses):
		return "nested"
	}
	return "bind"
}
