package existing

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

const indexFile = "index.json"

// repository is GraalVM's shared metadata repository. Each artifact has a folder with an index.json that maps its
// versions to subfolders. That folder is <group>/<artifact>, unless a top-level index.json, which only the older
// layout has, says otherwise.
type repository struct {
	files   fs.FS
	prefix  string // Makes a location of a name.
	close   func()
	modules map[string]moduleEntry // The top-level index, by "group:artifact".
	groups  map[string][]string    // By artifact; filled on first use.
	notes   []string
}

type moduleEntry struct {
	Module    string   `json:"module"`
	Directory string   `json:"directory"`
	Requires  []string `json:"requires"`
	Packages  []string `json:"allowed-packages"`
}

type versionEntry struct {
	moduleEntry
	Folder     string   `json:"metadata-version"`
	Tested     []string `json:"tested-versions"`
	DefaultFor string   `json:"default-for"`
	Latest     bool     `json:"latest"`
	Override   bool     `json:"override"`
}

func openRepository(location string) (*repository, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, fmt.Errorf("metadata repository: %w", err)
	}
	r := &repository{files: os.DirFS(location), prefix: filepath.ToSlash(filepath.Clean(location)) + "/", close: func() {}}
	if !info.IsDir() {
		if !info.Mode().IsRegular() {
			return nil, fmt.Errorf("metadata repository %s is neither a folder nor a zip file", location)
		}
		archive, err := zip.OpenReader(location)
		if err != nil {
			return nil, fmt.Errorf("metadata repository %s is neither a folder nor a zip file: %w", location, err)
		}
		r.files, r.prefix, r.close = archive, location+"!/", func() { _ = archive.Close() }
	}
	if err := r.readLayout(); err != nil {
		r.close()
		return nil, fmt.Errorf("metadata repository %s: %w", location, err)
	}
	return r, nil
}

func (r *repository) readLayout() error {
	// A clone of the repository has one level more than its releases.
	if r.has("metadata") {
		files, err := fs.Sub(r.files, "metadata")
		if err != nil {
			return err
		}
		r.files, r.prefix = files, r.prefix+"metadata/"
	}
	var modules []moduleEntry
	switch err := r.readIndex(".", &modules); {
	case err == nil:
		r.modules = make(map[string]moduleEntry, len(modules))
		for _, m := range modules {
			r.modules[m.Module] = m
		}
	case !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: %w", indexFile, err)
	case !r.has("schemas"):
		if indexes, _ := fs.Glob(r.files, "*/*/"+indexFile); len(indexes) == 0 {
			return errors.New("it has no <group>/<artifact>/" + indexFile)
		}
	}
	return nil
}

func (r *repository) has(name string) bool {
	_, err := fs.Stat(r.files, name)
	return err == nil
}

func (r *repository) readIndex(dir string, into any) error {
	data, err := folderOf(r.files, dir)(indexFile)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// artifact is what the repository has for one "group:artifact".
type artifact struct {
	dir                string
	versions           []versionEntry
	requires, packages []string
}

func (r *repository) artifact(module string) (artifact, bool) {
	listed := r.modules[module]
	a := artifact{dir: listed.Directory, requires: slices.Clone(listed.Requires), packages: slices.Clone(listed.Packages)}
	if r.modules == nil {
		a.dir = strings.Replace(module, ":", "/", 1)
	}
	if !fs.ValidPath(a.dir) { // Coordinates come from jars, and must not lead out of the repository.
		return a, a.requires != nil
	}
	if err := r.readIndex(a.dir, &a.versions); err != nil {
		if !errors.Is(err, fs.ErrNotExist) && r.has(a.dir) {
			r.notes = append(r.notes, fmt.Sprintf("%s%s/%s is skipped: %v", r.prefix, a.dir, indexFile, err))
		}
		return artifact{}, false
	}
	a.versions = slices.DeleteFunc(a.versions, func(v versionEntry) bool { return v.Module != "" && v.Module != module })
	for _, v := range a.versions {
		a.requires, a.packages = append(a.requires, v.Requires...), append(a.packages, v.Packages...)
	}
	return a, true
}

// forVersion chooses as the build plugins do. Versions are never ordered, so an untested one gets the latest metadata.
func (a artifact) forVersion(version string) (versionEntry, bool) {
	for _, suits := range [...]func(versionEntry) bool{
		func(v versionEntry) bool { return slices.Contains(v.Tested, version) },
		func(v versionEntry) bool {
			if v.DefaultFor == "" {
				return false
			}
			matched, _ := regexp.MatchString(`\A(?:`+v.DefaultFor+`)\z`, version) // What Go cannot read matches nothing.
			return matched
		},
		func(v versionEntry) bool { return v.Latest },
	} {
		if i := slices.IndexFunc(a.versions, suits); i >= 0 {
			return a.versions[i], a.versions[i].Folder != ""
		}
	}
	return versionEntry{}, false
}

// identify finds the artifact that a jar is. Many jars do not state their group, so failing that it takes the one
// artifact of that name whose packages the jar has.
func (r *repository) identify(root *classpath.Root, c classpath.Coordinates) (artifact, bool) {
	if a, ok := r.artifact(c.GroupID + ":" + c.ArtifactID); ok || slices.Contains(root.Poms(), c) {
		return a, ok
	}
	var candidates []artifact
	for _, group := range r.groupsOf(c.ArtifactID) {
		a, ok := r.artifact(group + ":" + c.ArtifactID)
		if ok && slices.ContainsFunc(append(a.packages, group), func(name string) bool {
			return len(root.Under(strings.ReplaceAll(name, ".", "/")+"/")) > 0
		}) {
			candidates = append(candidates, a)
		}
	}
	if len(candidates) > 1 {
		r.notes = append(r.notes, fmt.Sprintf("%s does not state its groupId, and the repository has several artifacts of its name: none is used", root.Name))
	}
	if len(candidates) != 1 {
		return artifact{}, false
	}
	return candidates[0], true
}

func (r *repository) groupsOf(artifactID string) []string {
	if r.groups == nil {
		r.groups = map[string][]string{}
		modules := slices.Sorted(maps.Keys(r.modules))
		if r.modules == nil {
			modules, _ = fs.Glob(r.files, "*/*") // The pattern is valid.
		}
		for _, module := range modules {
			group, name, _ := strings.Cut(strings.Replace(module, "/", ":", 1), ":")
			r.groups[name] = append(r.groups[name], group)
		}
	}
	return r.groups[artifactID]
}

// choose returns the repository's files for the libraries on a class path, and the roots whose own metadata they replace.
func (r *repository) choose(roots []*classpath.Root) (files []pending, overridden map[*classpath.Root]bool) {
	type choice struct {
		artifact
		root    *classpath.Root
		version string
	}
	var own, required []choice
	for _, root := range roots {
		for _, c := range librariesIn(root) {
			a, ok := r.identify(root, c)
			if !ok {
				continue
			}
			own = append(own, choice{a, root, c.Version})
			for _, module := range a.requires {
				if other, ok := r.artifact(module); ok {
					required = append(required, choice{other, root, c.Version})
				}
			}
		}
	}
	overridden = map[*classpath.Root]bool{}
	taken := map[string]bool{}
	// In this order a folder belongs to the jar that it describes, if that is there, and not to one that requires it.
	for _, c := range slices.Concat(own, required) {
		v, ok := c.forVersion(c.version)
		if !ok {
			continue
		}
		if v.Override && !c.root.Input {
			overridden[c.root] = true
		}
		if dir := path.Join(c.dir, v.Folder); !taken[dir] {
			taken[dir] = true
			files = r.appendFolder(files, dir, c.root)
		}
	}
	return files, overridden
}

// librariesIn returns a dependency's coordinates, or those of the libraries shaded into an input.
func librariesIn(root *classpath.Root) []classpath.Coordinates {
	own := root.Coordinates()
	if !root.Input {
		return []classpath.Coordinates{own}
	}
	return slices.DeleteFunc(slices.Clone(root.Poms()), func(c classpath.Coordinates) bool { return c == own })
}

func (r *repository) appendFolder(files []pending, dir string, root *classpath.Root) []pending {
	for _, kind := range schema.FileNames() {
		if name := path.Join(dir, kind); r.has(name) {
			source := Source{Origin: Repository, Root: root, Name: name, Location: r.prefix + name}
			files = append(files, pending{source: source, kind: kind, base: kind, read: folderOf(r.files, dir)})
		}
	}
	return files
}
