package apply

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

// relocation is a library's move from one package prefix to another, as the Shade and Shadow plugins make it.
// From com.google.gson.Gson and app.libs.gson.Gson come from "com.google.", to "app.libs." and library "com.google.gson".
type relocation struct {
	program           *program.Program
	from, to, library string
	why               string
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, "./")+1:] }

// findNamesakes lists, in one pass over the names on the class path, the classes that could be a trigger in disguise.
func (c *chooser) findNamesakes(others []*rules.Pack) {
	triggers := map[string]bool{}
	c.shaded = map[string][]string{}
	watch := func(names []string) {
		for _, name := range names {
			triggers[name], c.shaded[lastPart(name)] = true, nil
		}
	}
	for _, l := range rules.BuiltIn() {
		watch(l.Trigger)
	}
	for _, pack := range others {
		watch(pack.Trigger)
	}
	for _, root := range c.program.Path.Roots {
		for i := range root.Files {
			name, isClass := program.ClassName(&root.Files[i])
			simple := name[strings.LastIndexByte(name, '/')+1:]
			// Another pack's trigger is another major version of the library, not a copy.
			if list, watched := c.shaded[simple]; watched && isClass && !triggers[program.Dotted(name)] {
				c.shaded[simple] = append(list, program.Dotted(name))
			}
		}
	}
}

// relocations finds the shaded copies of a pack's library. A class is a copy of a trigger if their names end in the same
// two packages, or in one that is part of the pack's name.
func (c *chooser) relocations(pack string, trigger []string) (found []relocation) {
	for _, name := range trigger {
		original := strings.Split(name, ".")
		for _, namesake := range c.shaded[lastPart(name)] {
			moved := strings.Split(namesake, ".")
			i, j := len(original)-1, len(moved)-1
			for i > 0 && j > 0 && original[i-1] == moved[j-1] {
				i, j = i-1, j-1
			}
			packages := len(original) - 1 - i
			if packages == 0 || packages == 1 && !slices.Contains(strings.Split(pack, "-"), original[i]) {
				continue
			}
			kept := strings.Join(original[i:], ".")
			r := relocation{c.program, strings.TrimSuffix(name, kept), strings.TrimSuffix(namesake, kept), "", name + " is shaded as " + namesake}
			r.library = r.from + original[i]
			if !slices.ContainsFunc(found, func(other relocation) bool { return other.from == r.from && other.to == r.to }) {
				found = append(found, r)
			}
		}
	}
	return found
}

// class renames a class, package, bundle or glob. What is not known to have moved, such as the JDK, keeps its name.
func (r relocation) class(name string) string {
	rest, ok := strings.CutPrefix(name, r.from)
	exists := func(name string) bool { return r.program.Exists(program.Slashed(name)) }
	if ok && (exists(r.to+rest) || strings.HasPrefix(name+".", r.library+".") && !exists(name)) {
		return r.to + rest
	}
	return name
}

func (r relocation) path(glob string) string {
	const services = "META-INF/services/"
	if service, ok := strings.CutPrefix(glob, services); ok {
		return services + r.class(service)
	}
	if strings.HasPrefix(glob, program.Slashed(r.library)+"/") {
		return program.Slashed(r.to) + glob[len(r.from):]
	}
	return glob
}
