package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Settings overrules the settings of packs: pack name, then setting name.
type Settings map[string]map[string]bool

// Configure returns packs with their settings overruled. It is an error to name a setting that the pack lacks, or a
// pack that is neither among packs nor built in.
func Configure(packs []*Pack, settings Settings) ([]*Pack, error) {
	packs = slices.Clone(packs)
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		var known []string
		for i, p := range packs {
			if p.Name == "" {
				continue
			}
			if known = append(known, p.Name); p.Name == name {
				var err error
				if packs[i], err = p.with(settings[name]); err != nil {
					return nil, err
				}
			}
		}
		for _, l := range BuiltIn() {
			known = append(known, l.Name)
		}
		if slices.Sort(known); !slices.Contains(known, name) {
			return nil, fmt.Errorf("settings: there is no pack %q%s", name, suggest(name, slices.Compact(known)))
		}
	}
	return packs, nil
}

func (p Pack) with(values map[string]bool) (*Pack, error) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if _, ok := p.Settings[name]; !ok {
			return nil, fmt.Errorf("settings: pack %s has no setting %q%s", p.Name, name, suggest(name, slices.Sorted(maps.Keys(p.Settings))))
		}
	}
	p.Settings = maps.Clone(p.Settings)
	maps.Copy(p.Settings, values)
	return p.edited(func(*Rule) {}), nil
}
