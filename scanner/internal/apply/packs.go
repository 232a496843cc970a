package apply

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

const (
	shippedFolder = "META-INF/reachgen/"
	skippedWhy    = "left out by --skip-pack"
)

// maxShippedBytes bounds the packs and keep rules of all jars together. A real jar has a few KiB of them.
const maxShippedBytes = rules.MaxSize

// keepFolders repeat each other for different shrinkers, so only the first that a jar has is read.
var keepFolders = [...]string{"META-INF/proguard/", "META-INF/com.android.tools/r8/", "META-INF/com.android.tools/proguard/"}

// Use says whether a pack applies, and why.
type Use struct {
	Name, Source string
	Applied      bool
	Why          string
}

type chooser struct {
	program *program.Program
	skip    []string
	shaded  map[string][]string // By the simple name of a trigger, the other classes that have it.
	used    map[string]bool     // The annotations in the user's classes.
	packs   []*rules.Pack
	uses    []Use
	bytes   int64 // Of the files read from jars.
}

// Packs returns the packs that apply: the JDK's, the built-in ones, those in jars, and the user's. A pack for a
// library that is shaded comes once more for each copy, with that copy's names. The globs in skip leave out built-in
// packs by name, and packs in jars by the name of their file. To overrule settings, pass the result to
// [rules.Configure].
func Packs(p *program.Program, user []*rules.Pack, skip []string) ([]*rules.Pack, []Use, error) {
	for _, glob := range skip {
		if !doublestar.ValidatePattern(glob) {
			return nil, nil, fmt.Errorf("--skip-pack: %q is not a valid glob", glob)
		}
	}
	c := &chooser{program: p, skip: skip, used: map[string]bool{}}
	for _, own := range p.Own {
		for name := range own.AnnotationTypes() {
			c.used[name] = true
		}
	}
	shipped, skipped, err := c.readShipped()
	if err != nil {
		return nil, nil, err
	}
	others := slices.Concat(shipped, user)
	c.findNamesakes(others)

	c.choose(rules.JDK().Name, rules.BuiltInSource, nil, rules.JDK)
	for _, l := range rules.BuiltIn() {
		if c.skips(l.Name) {
			c.uses = append(c.uses, Use{l.Name, rules.BuiltInSource, false, skippedWhy})
		} else {
			c.choose(l.Name, rules.BuiltInSource, l.Trigger, l.Load)
		}
	}
	if err := c.readKeepRules(); err != nil {
		return nil, nil, err
	}
	c.uses = append(c.uses, skipped...)
	for _, pack := range others {
		if pack.Name != "" || len(pack.Rules) > 0 {
			c.choose(pack.Name, pack.Source, pack.Trigger, func() *rules.Pack { return pack })
		}
	}
	for _, glob := range skip {
		if !slices.ContainsFunc(c.uses, func(u Use) bool { return rules.MatchName(glob, u.Name) }) && glob != rules.KeepPackName {
			p.Notes = append(p.Notes, fmt.Sprintf("--skip-pack %s matches no pack", glob))
		}
	}
	return c.packs, c.uses, nil
}

func (c *chooser) skips(name string) bool {
	return slices.ContainsFunc(c.skip, func(glob string) bool { return rules.MatchName(glob, name) })
}

func (c *chooser) choose(name, source string, trigger []string, load func() *rules.Pack) {
	var whys []string
	if why := c.triggered(trigger); why != "" {
		c.packs, whys = append(c.packs, load()), append(whys, why)
	}
	for _, r := range c.relocations(name, trigger) {
		c.packs, whys = append(c.packs, load().Renamed(r.class, r.path)), append(whys, r.why)
	}
	use := Use{name, source, len(whys) > 0, strings.Join(whys, "; ")}
	if !use.Applied {
		use.Why = trigger[0] + " is not on the class path"
	}
	c.uses = append(c.uses, use)
}

// triggered says why a pack with this trigger applies as it is written, or returns "".
func (c *chooser) triggered(trigger []string) string {
	if len(trigger) == 0 {
		return "it has no trigger"
	}
	for _, name := range trigger {
		switch internal := program.Slashed(name); {
		case c.program.Exists(internal):
			return name + " is on the class path"
		case c.used[internal]: // A jar of annotations is often needed only to compile.
			return "your classes use @" + name
		}
	}
	return ""
}

// filesIn are the files directly in a folder of a root that have one of the extensions.
func filesIn(root *classpath.Root, folder string, extensions ...string) (found []*classpath.File) {
	files := root.Under(folder)
	for i := range files {
		if name := files[i].Name[len(folder):]; !strings.Contains(name, "/") && slices.Contains(extensions, path.Ext(name)) {
			found = append(found, &files[i])
		}
	}
	return found
}

func packFiles(root *classpath.Root) []*classpath.File {
	return filesIn(root, shippedFolder, ".yaml", ".yml")
}

func keepFiles(root *classpath.Root) []*classpath.File {
	for _, folder := range keepFolders {
		if files := filesIn(root, folder, ".pro"); len(files) > 0 {
			return files
		}
	}
	return nil
}

func (c *chooser) readPack(file *classpath.File, parse func(string, []byte) (*rules.Pack, error)) (*rules.Pack, error) {
	if file.Size > rules.MaxSize {
		return nil, fmt.Errorf("%s: the file is larger than %d MiB", file, rules.MaxSize>>20)
	}
	if c.bytes += file.Size; c.bytes > maxShippedBytes {
		return nil, fmt.Errorf("%s: with it, the packs and keep rules in jars are larger than the limit of %d MiB", file, maxShippedBytes>>20)
	}
	data, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	return parse(file.String(), data)
}

func (c *chooser) readShipped() (packs []*rules.Pack, skipped []Use, err error) {
	for _, root := range c.program.Path.Roots {
		for _, file := range packFiles(root) {
			name := strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
			if c.skips(name) {
				skipped = append(skipped, Use{name, file.String(), false, skippedWhy})
				continue
			}
			pack, err := c.readPack(file, rules.ParseShipped)
			if err != nil {
				return nil, nil, fmt.Errorf("%w (--skip-pack %s leaves this pack out)", err, name)
			}
			packs = append(packs, pack)
		}
	}
	return packs, skipped, nil
}

func (c *chooser) readKeepRules() error {
	for _, root := range c.program.Path.Roots {
		files := keepFiles(root)
		if len(files) == 0 {
			continue
		}
		use := Use{rules.KeepPackName, root.Name, false, "none of its keep rules is specific enough"}
		if c.skips(rules.KeepPackName) {
			files, use.Why = nil, skippedWhy
		}
		for _, file := range files {
			pack, err := c.readPack(file, rules.ParseKeep)
			if err != nil {
				return fmt.Errorf("%w (--skip-pack %s leaves keep rules out)", err, rules.KeepPackName)
			}
			if len(pack.Rules) > 0 {
				c.packs, use.Applied, use.Why = append(c.packs, pack), true, "it ships specific keep rules"
			}
		}
		c.uses = append(c.uses, use)
	}
	return nil
}
