package existing

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/parallel"
	"reachgen/schema"
)

// Options says what [Find] counts.
type Options struct {
	// Repository is a folder or zip file with GraalVM's shared metadata repository, or empty.
	Repository string
	// ExcludeConfig holds the arguments of each --exclude-config: a regex for the jar's path and one for the file's.
	ExcludeConfig [][2]string
	// Args are options on native-image's command line. They count as a properties file of the first root would.
	Args []string
	// SkipGenerated leaves out what reachgen wrote into the inputs or into OutputDir, unless it was edited since.
	// What it wrote for a dependency still counts.
	SkipGenerated bool
	// OutputDir is the class path root that output goes to. It only matters if it is also among the dependencies.
	OutputDir string
}

// Find reads the metadata of a class path. It fails only if an option is at fault.
func Find(cp *classpath.Path, o Options) (*Metadata, error) {
	f := finder{path: cp, options: o}
	for _, pair := range o.ExcludeConfig {
		var exclusion [2]*regexp.Regexp
		for i, expression := range pair {
			var err error
			if exclusion[i], err = regexp.Compile(expression); err != nil {
				return nil, fmt.Errorf("--exclude-config: %w", err)
			}
		}
		f.exclusions = append(f.exclusions, exclusion)
	}
	var shared []pending
	if o.Repository != "" {
		r, err := openRepository(o.Repository)
		if err != nil {
			return nil, err
		}
		defer r.close()
		shared, f.overridden = r.choose(cp.Roots)
		f.notes = r.notes
	}
	var files []*classpath.File
	for _, root := range cp.Roots {
		files = appendStandard(files, root.Under(schema.Folder+"/"))
	}
	return f.read(files, shared), nil
}

// appendStandard appends the files whose names native-image knows.
func appendStandard(files []*classpath.File, candidates []classpath.File) []*classpath.File {
	known := append(schema.FileNames(), schema.PropertiesFile)
	for i := range candidates {
		if file := &candidates[i]; slices.Contains(known, path.Base(file.Name)) && !strings.Contains(file.RawName(), "META-INF/versions/") {
			files = append(files, file)
		}
	}
	return files
}

type finder struct {
	path       *classpath.Path
	options    Options
	exclusions [][2]*regexp.Regexp
	overridden map[*classpath.Root]bool // The repository replaces their own metadata.
	notes      []string

	generated map[*classpath.File]bool
	queue     []pending
	queued    map[[2]string]bool // By location and kind.
}

// read loads the files, what their Args point to, and then the others.
func (f *finder) read(files []*classpath.File, others []pending) *Metadata {
	m := &Metadata{}
	f.generated, f.queued = map[*classpath.File]bool{}, map[[2]string]bool{}
	var properties []*classpath.File
	for _, file := range files {
		if path.Base(file.Name) == schema.PropertiesFile {
			properties = append(properties, file)
		}
	}
	parsed, generated := make([]*Properties, len(properties)), make([][]*classpath.File, len(properties))
	parallel.For(0, len(properties), func(i int) {
		data, err := readFile(properties[i])
		parsed[i], generated[i] = parseProperties(sourceOf(properties[i]), data, err), generatedBeside(properties[i], data)
	})
	for _, file := range slices.Concat(generated...) {
		f.generated[file] = true
	}

	// native-image turns a JSON file into an option with its path, and loads that path from every root. So a file
	// is only excluded if all its namesakes are.
	named := map[string]bool{}
	for _, file := range files {
		named[file.Name] = named[file.Name] || !f.excluded(file)
	}
	for _, file := range files {
		if kind := path.Base(file.Name); kind != schema.PropertiesFile && named[file.Name] {
			f.enqueueFile(file, kind)
		}
	}
	for i, file := range properties {
		if !f.excluded(file) && !f.skipped(file) {
			parsed[i].Generated = f.generated[file]
			m.Properties = append(m.Properties, parsed[i])
			f.follow(parsed[i])
		}
	}
	if len(f.options.Args) > 0 {
		given := commandLine(f.path.Roots[0], f.options.Args)
		m.Properties = append(m.Properties, given)
		f.follow(given)
	}

	f.queue = append(f.queue, others...)
	m.Documents = make([]*Document, len(f.queue))
	parallel.For(0, len(f.queue), func(i int) { m.Documents[i] = f.queue[i].load() })
	m.Notes = f.notes
	return m
}

// generatedBeside returns the files that a properties file vouches for.
func generatedBeside(properties *classpath.File, data []byte) []*classpath.File {
	var files []*classpath.File
	read := siblingsOf(properties)
	for name := range schema.Generated(data, func(name string) ([]byte, bool) {
		data, err := read(name)
		return data, err == nil
	}) {
		files = append(files, properties.Root.Find(path.Join(path.Dir(properties.Name), name)))
	}
	return files
}

func (f *finder) skipped(file *classpath.File) bool {
	if !f.options.SkipGenerated || !f.generated[file] {
		return false
	}
	if file.Root.Input {
		return true
	}
	root, rootErr := os.Stat(file.Root.Path)
	output, outputErr := os.Stat(f.options.OutputDir)
	return !file.Root.Nested && rootErr == nil && outputErr == nil && os.SameFile(root, output)
}

// excluded matches as native-image does: anywhere in the root's absolute path, and in the file's path, which starts
// at the top of a jar but at the top of the file system for a folder.
func (f *finder) excluded(file *classpath.File) bool {
	if f.overridden[file.Root] {
		return true
	}
	if len(f.exclusions) == 0 {
		return false
	}
	root, name := file.Root.Path, "/"+file.Name
	if absolute, err := filepath.Abs(root); err == nil {
		root = absolute
	}
	if _, inner, nested := strings.Cut(file.Root.Name, "!"); nested {
		root += inner
	} else if info, err := os.Stat(root); err == nil && info.IsDir() {
		name = filepath.Join(root, file.Name)
	}
	return slices.ContainsFunc(f.exclusions, func(e [2]*regexp.Regexp) bool { return e[0].MatchString(root) && e[1].MatchString(name) })
}

func (f *finder) enqueueFile(file *classpath.File, kind string) {
	if !f.skipped(file) {
		source := sourceOf(file)
		source.Generated = f.generated[file]
		f.enqueue(pending{source: source, kind: kind, base: path.Base(file.Name), read: siblingsOf(file)})
	}
}

func (f *finder) enqueue(p pending) {
	if key := [2]string{p.source.Location, p.kind}; !f.queued[key] {
		f.queued[key] = true
		f.queue = append(f.queue, p)
	}
}

func sourceOf(file *classpath.File) Source {
	origin := Dependency
	if file.Root.Input {
		origin = Input
	}
	return Source{Origin: origin, Root: file.Root, Name: file.Name, Location: file.String()}
}
