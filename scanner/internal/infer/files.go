package infer

import (
	"path"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
)

// resourceAt is the resource with this path, taken as absolute or as relative to a folder.
func (x *Inference) resourceAt(name, folder string) *classpath.File {
	if strings.HasSuffix(name, ".class") {
		return nil
	}
	name = strings.TrimPrefix(name, "classpath:")
	if file := x.program.Path.Find(strings.TrimLeft(name, "/")); file != nil || folder == "" || strings.HasPrefix(name, "/") {
		return file
	}
	return x.program.Path.Find(path.Join(folder, name))
}

// mentionFile offers the resources and bundles that a token of the user's text spells: whole, relative to the text,
// or short of a folder or an extension that other text supplies.
func (x *Inference) mentionFile(token string, line int, source mention) {
	var files []*classpath.File
	if strings.ContainsAny(token, "./") || x.byName[token] != nil {
		if file := x.resourceAt(token, source.folder); file != nil && !isBuildFile(file.Name) {
			files = append(files, file)
		}
	}
	spelled, partial := token, x.byName[path.Base(token)]
	if len(partial) == 0 && !strings.Contains(token, "/") { // A path may be written with dots, as a class is.
		spelled = program.Slashed(token)
		partial = x.byName[path.Base(spelled)]
	}
	bundle := x.program.Path.Find(program.Slashed(token)+".properties") != nil
	if len(files) == 0 && len(partial) == 0 && !bundle {
		return
	}
	why := source.why(token, line)
	if !x.once.Admit([2]string{token, source.folder}, &why) {
		return
	}
	x.offer(func() needs.Appetite { return x.everywhere & (needs.ReadsResources | needs.ReadsBundles) }, func(appetite needs.Appetite) {
		if bundle && appetite.Has(needs.ReadsBundles) {
			x.fedAll |= needs.ReadsBundles
			x.ledger.Bundle(token, why)
		}
		if !appetite.Has(needs.ReadsResources) {
			return
		}
		if len(files) == 0 {
			files = slices.DeleteFunc(slices.Clone(partial), func(file *classpath.File) bool { return !x.completes(file.Name, spelled, x.program.Units...) })
		}
		for _, file := range files {
			x.fedAll |= needs.ReadsResources
			x.feed(source.unit, needs.ReadsResources)
			x.ledger.Resource(file, why)
		}
	})
}

func (x *Inference) indexOwnResources() {
	x.byName = map[string][]*classpath.File{}
	for _, unit := range x.program.Units {
		for i := 0; unit.Own && i < len(unit.Root.Files); i++ {
			file := &unit.Root.Files[i]
			if strings.HasSuffix(file.Name, ".class") || file.Shadowed || x.program.UnitOf(file) != unit || strings.HasPrefix(file.Name, "META-INF/maven/") {
				continue
			}
			name := path.Base(file.Name)
			x.byName[name] = append(x.byName[name], file)
			if stem := strings.TrimSuffix(name, path.Ext(name)); stem != name && stem != "" {
				x.byName[stem] = append(x.byName[stem], file)
			}
		}
	}
}

// completes reports whether the text has the folders and the extension that turn token into the path of a file.
func (x *Inference) completes(file, token string, libraries ...*program.Unit) bool {
	token = strings.TrimLeft(token, "./")
	var missing string
	if folder, whole := strings.CutSuffix("/"+file, "/"+token); whole {
		missing = folder
	} else if folder, bare := strings.CutSuffix("/"+strings.TrimSuffix(file, path.Ext(file)), "/"+token); bare {
		missing = folder + "/" + path.Ext(file)[1:]
	} else {
		return false
	}
	return !slices.ContainsFunc(strings.Split(missing, "/"), func(part string) bool {
		return part != "" && !x.solver.Text.Says(part, libraries...)
	})
}
