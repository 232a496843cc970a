package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Setting overrules one setting of a pack.
type Setting struct {
	Pack, Name string
	On         bool
	// Source and Line say where it is written, for errors.
	Source string
	Line   int
}

// Settings overrules the settings of packs. Of two for the same setting, the later counts.
type Settings []Setting

// ParseSettings reads the "settings" mapping of reachgen.yaml: pack name, then setting name. Any error is an [*Error].
func ParseSettings(source string, n *yaml.Node) (Settings, error) {
	var packs map[string]map[string]yaml.Node
	if n.Decode(&packs) != nil {
		return nil, &Error{source, n.Line, `"settings" maps a pack's name to its settings, each true or false`}
	}
	var settings Settings
	for _, pack := range slices.Sorted(maps.Keys(packs)) {
		for _, name := range slices.Sorted(maps.Keys(packs[pack])) {
			value := packs[pack][name]
			s := Setting{Pack: pack, Name: name, Source: source, Line: value.Line}
			if value.Decode(&s.On) != nil {
				return nil, s.fault("the setting %q is either true or false", name)
			}
			settings = append(settings, s)
		}
	}
	return settings, nil
}

// Configure returns packs with their settings overruled. It is an error to name a setting that the pack lacks, or a
// pack that is neither among packs nor built in.
func Configure(packs []*Pack, settings Settings) ([]*Pack, error) {
	packs = slices.Clone(packs)
	for _, s := range settings {
		var known []string
		for i, p := range packs {
			if p.Name == "" {
				continue
			}
			if known = append(known, p.Name); p.Name == s.Pack {
				var err error
				if packs[i], err = p.with(s); err != nil {
					return nil, err
				}
			}
		}
		for _, l := range BuiltIn() {
			known = append(known, l.Name)
		}
		if slices.Sort(known); !slices.Contains(known, s.Pack) {
			return nil, s.fault("there is no pack %q%s", s.Pack, suggest(s.Pack, slices.Compact(known)))
		}
	}
	return packs, nil
}

func (p Pack) with(s Setting) (*Pack, error) {
	if _, ok := p.Settings[s.Name]; !ok {
		return nil, s.fault("the pack %s has no setting %q%s", p.Name, s.Name, suggest(s.Name, slices.Sorted(maps.Keys(p.Settings))))
	}
	p.Settings = maps.Clone(p.Settings)
	p.Settings[s.Name] = s.On
	return p.edited(func(*Rule) {}), nil
}

func (s Setting) fault(format string, args ...any) error {
	return &Error{cmp.Or(s.Source, "settings"), s.Line, fmt.Sprintf(format, args...)}
}
