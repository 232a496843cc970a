package existing

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

// Merged is the union of several sets of metadata, in the terms that emit.Output takes.
type Merged struct {
	// Entries is the result of [schema.Merge]. Options are not among them.
	Entries []schema.Entry
	// ClassData holds the bytes of the predefined classes, by hash.
	ClassData map[string][]byte
	// Args and JavaArgs are those of all properties files in order, less repeats and the options that named the
	// files now merged.
	Args, JavaArgs []string
	ImageName      string

	// Sources is the files that were read. Their problems, none of which lost an entry, are worth a warning.
	Sources *Metadata
}

// ReadDirs merges the metadata in jars, class path roots and other folders, such as a tracing agent's output.
//
// Of a jar or class path root it reads META-INF/native-image; of any other folder, all files with standard names at
// any depth. It fails rather than lose anything, on a folder without metadata, and if there is none at all.
func ReadDirs(ctx context.Context, dirs []string) (*Merged, error) {
	cp, err := classpath.Open(ctx, classpath.Options{Inputs: dirs})
	if err != nil {
		return nil, err
	}
	defer func() { _ = cp.Close() }() // It was only read.

	f := finder{path: cp}
	var files []*classpath.File
	var found []os.FileInfo
	for _, root := range cp.Roots {
		if !root.Input && !root.Nested {
			continue // Only a manifest's Class-Path names it.
		}
		info, err := os.Stat(root.Path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		if files = appendForMerge(files, root, info.IsDir() && !root.Nested); len(files) > before {
			found = append(found, info)
		}
		if root.Find(".lock") != nil {
			f.notes = append(f.notes, root.Path+" has a .lock file: a tracing agent is still writing there, or was killed")
		}
	}
	for _, dir := range dirs {
		info, err := os.Stat(dir)
		if err != nil || slices.ContainsFunc(found, func(root os.FileInfo) bool { return os.SameFile(root, info) }) {
			continue
		}
		// An empty folder is a mistake, but most of lib/*.jar has no metadata.
		if info.IsDir() || files == nil {
			return nil, fmt.Errorf("%s holds no metadata: no %s, *-config.json or %s", dir, schema.UnifiedFile, schema.PropertiesFile)
		}
	}
	return merge(f.read(files, nil))
}

func appendForMerge(files []*classpath.File, root *classpath.Root, isFolder bool) []*classpath.File {
	proper := root.Under(schema.Folder + "/")
	if !isFolder {
		return appendStandard(files, proper)
	}
	for _, file := range appendStandard(nil, root.Files) {
		if len(proper) == 0 || !strings.Contains(file.Name, "/") || strings.HasPrefix(file.Name, schema.Folder+"/") {
			files = append(files, file)
		}
	}
	return files
}

func merge(m *Metadata) (*Merged, error) {
	merged := &Merged{Sources: m, ClassData: map[string][]byte{}}
	sets := make([][]schema.Entry, len(m.Documents))
	for i, d := range m.Documents {
		if err := lossIn(&d.Document); err != nil {
			return nil, fmt.Errorf("%s: %w", d.Location, err)
		}
		sets[i] = d.Entries
		for _, e := range d.Entries {
			if e.Kind != schema.Predefined {
				continue
			}
			if earlier, ok := merged.ClassData[e.Member]; ok && !bytes.Equal(earlier, d.ClassData[e.Member]) {
				return nil, fmt.Errorf("%s: another folder has different bytes in %s", d.Location, schema.ClassDataFile(e.Member))
			}
			merged.ClassData[e.Member] = d.ClassData[e.Member]
		}
	}
	merged.Entries = schema.Merge(sets...)

	var args, javaArgs optionList
	for _, p := range m.Properties {
		if err := lossIn(&p.Document); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Location, err)
		}
		if p.ImageName != "" && merged.ImageName != "" && p.ImageName != merged.ImageName {
			return nil, fmt.Errorf("%s: ImageName is %q here and %q in an earlier file", p.Location, p.ImageName, merged.ImageName)
		}
		merged.ImageName = cmp.Or(p.ImageName, merged.ImageName)
		args.add(p.Args)
		javaArgs.add(p.JavaArgs)
		for _, key := range p.Keys {
			if key.Key != "Args" && key.Key != "JavaArgs" && key.Key != "ImageName" {
				m.Notes = append(m.Notes, fmt.Sprintf("%s: line %d: the key %q is not carried over", p.Location, key.Line, key.Key))
			}
		}
	}
	merged.Args, merged.JavaArgs = args.tokens, javaArgs.tokens
	return merged, nil
}

// lossIn returns the reason why the entries of a file may not be all that it says.
func lossIn(d *schema.Document) error {
	for i := range d.Problems {
		if d.Problems[i].Code == schema.Unreadable {
			return &d.Problems[i]
		}
	}
	return d.Err()
}

// optionList joins the options of several files.
type optionList struct {
	tokens []string
	seen   map[string]bool // Whole lists, and options that stand alone.
}

// add skips a list that it has had before, and a repeated "-option=value". Other tokens may be half of a pair, as
// with "--add-opens" or an unlock, and stay.
func (l *optionList) add(args []Arg) {
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	var tokens []string
	for _, arg := range args {
		if !arg.Followed {
			tokens = append(tokens, arg.Text)
		}
	}
	whole := strings.Join(tokens, " ") + " "
	if l.seen[whole] {
		return
	}
	l.seen[whole] = true
	for _, token := range tokens {
		if !l.seen[token] {
			l.tokens = append(l.tokens, token)
		}
		l.seen[token] = strings.HasPrefix(token, "-") && strings.Contains(token, "=")
	}
}
