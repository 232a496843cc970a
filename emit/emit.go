// Package emit writes metadata to META-INF/native-image/<groupId>/<artifactId>, and never over a file that it did
// not write.
//
// [Plan] works out what would change without touching the disk, and [Changes.Apply] makes it so. The files that
// reachgen owns are those whose digests its native-image.properties lists (see [schema.Seal]). If the folder holds
// any other file, the output goes to a reachgen subfolder, which native-image also reads. Runs on one class path root
// take turns: see [Hold] and [Update].
package emit

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff"

	"reachgen/schema"
)

// Output is the metadata of one artifact, and where it goes.
type Output struct {
	Dir                 string // A class path root. It need not exist yet.
	GroupID, ArtifactID string
	Format              schema.Format
	Entries             []schema.Entry
	// ClassData holds the class file of each [schema.Predefined] entry, by its hash.
	ClassData map[string][]byte

	// Args and JavaArgs are written in this order, followed by the options that Entries call for.
	Args, JavaArgs []string
	ImageName      string
}

// Outcome says what happens to one file.
type Outcome uint8

// The outcomes.
const (
	Written   Outcome = iota + 1 // The file is new, or has new contents.
	Unchanged                    // It is up to date, and is not touched.
	Removed                      // reachgen wrote it earlier, and it is no longer needed there.
)

func (o Outcome) String() string {
	return [...]string{Written: "written", Unchanged: "unchanged", Removed: "removed"}[o]
}

// File is one file that reachgen owns, before or after a change.
type File struct {
	Path    string // Begins with Output.Dir.
	Outcome Outcome

	before, after []byte
}

// Changes is the difference between the disk and an [Output].
type Changes struct {
	// Folder is where the files go. It begins with Output.Dir.
	Folder string
	// Files is sorted by path.
	Files []File
	// Foreign is the paths of the files that reachgen did not write, or that were edited since, and for whose sake
	// Folder is a reachgen subfolder.
	Foreign []string

	dir, base string            // The class path root, and the folder named by the coordinates.
	body      string            // The properties without their seal.
	contents  map[string][]byte // By slash-separated path from Folder.
	target    *folder
	stale     []*folder // The other places that can hold earlier output.
}

// Plan encodes and validates the output, and compares it with what is on disk. It writes nothing.
func Plan(o Output) (*Changes, error) {
	for _, part := range [...]struct{ name, value string }{{"groupId", o.GroupID}, {"artifactId", o.ArtifactID}} {
		if !isFolderName(part.value) {
			return nil, fmt.Errorf("%s %q cannot be the name of a metadata folder", part.name, part.value)
		}
	}
	body, err := propertiesBody(o)
	if err != nil {
		return nil, err
	}
	contents, err := render(o, body)
	if err != nil {
		return nil, err
	}
	c := &Changes{dir: o.Dir, base: filepath.Join(o.Dir, schema.Folder, o.GroupID, o.ArtifactID), body: body, contents: contents}
	if err := c.compare(); err != nil {
		return nil, err
	}
	return c, nil
}

// isFolderName refuses what would leave the output folder, is illegal on some system, or, as a comma does, would
// split the option that native-image makes of the path.
func isFolderName(name string) bool {
	return strings.Trim(name, ". ") != "" && !strings.ContainsAny(name, `/\:*?"<>|,`) && !strings.ContainsFunc(name, unicode.IsControl)
}

// render returns every file of the output, by its path from the folder.
func render(o Output, body string) (map[string][]byte, error) {
	contents, err := schema.Encode(o.Entries, o.Format)
	if err != nil {
		return nil, err
	}
	for _, e := range o.Entries {
		if e.Kind != schema.Predefined {
			continue
		}
		data, ok := o.ClassData[e.Member]
		if !ok {
			return nil, fmt.Errorf("%s has no class data, which would fail the image build", e)
		}
		contents[schema.ClassDataFile(e.Member)] = data
	}
	contents[schema.PropertiesFile] = schema.Seal(body, contents)
	return contents, nil
}

// compare reads the disk and sets all that depends on it.
func (c *Changes) compare() error {
	folders, err := readFolders(c.base)
	if err != nil {
		return err
	}
	c.Files, c.Foreign, c.stale, c.target = nil, nil, nil, nil
	for _, f := range folders {
		if c.target == nil && f.foreign == nil {
			c.target = f
			continue
		}
		if c.target == nil {
			c.Foreign = append(c.Foreign, f.foreign...)
		}
		c.stale = append(c.stale, f)
		for name, before := range f.ours {
			c.Files = append(c.Files, File{Path: f.join(name), Outcome: Removed, before: schema.Normalized(name, before)})
		}
	}
	if c.target == nil {
		return fmt.Errorf("%s and its %s subfolders all hold files that reachgen did not write: choose another output folder", c.base, subfolder)
	}
	c.Folder = c.target.path
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.contents)), maps.Keys(c.target.ours))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		c.Files = append(c.Files, File{
			Path: c.target.join(name), Outcome: c.outcome(name),
			before: schema.Normalized(name, c.target.ours[name]), after: c.contents[name],
		})
	}
	slices.SortFunc(c.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return nil
}

// outcome is for a file that is in the target folder before or after the change.
func (c *Changes) outcome(name string) Outcome {
	before, existed := c.target.ours[name]
	after, wanted := c.contents[name]
	switch {
	case !wanted:
		return Removed
	case existed && bytes.Equal(schema.Normalized(name, before), after):
		return Unchanged
	}
	return Written
}

// UpToDate reports whether the disk already held the output.
func (c *Changes) UpToDate() bool {
	return !slices.ContainsFunc(c.Files, func(f File) bool { return f.Outcome != Unchanged })
}

// Diff returns a unified diff from the disk to the output, which is empty if and only if they agree.
func (c *Changes) Diff() string {
	var diff strings.Builder
	for _, f := range c.Files {
		if f.Outcome == Unchanged {
			continue
		}
		from, to := filepath.ToSlash(f.Path), filepath.ToSlash(f.Path)
		if f.before == nil {
			from = "/dev/null"
		}
		if f.Outcome == Removed {
			to = "/dev/null"
		}
		if filepath.Base(filepath.Dir(f.Path)) == schema.ClassDataFolder {
			fmt.Fprintf(&diff, "Binary files %s and %s differ\n", from, to)
		} else {
			diff.WriteString(udiff.Unified(from, to, string(f.before), string(f.after)))
		}
	}
	return diff.String()
}
