package classpath

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
)

const (
	// maxIDLength is the longest folder name that common file systems allow, in bytes.
	maxIDLength = 255

	// defaultID stands in when not even a file name has a usable character.
	defaultID = "app"
)

// Identify returns the coordinates under which the inputs' metadata is written.
// An argument that is not empty wins. The rest comes from the first input's own
// pom.properties, then the project's pom.xml, then the manifest, the file name
// and the package names.
//
// GroupID and ArtifactID are never empty, and each is safe as one folder name.
// A stated value that is not safe is an error.
func (p *Path) Identify(groupID, artifactID string) (Coordinates, error) {
	var c Coordinates
	adopt := func(from Coordinates, source string) error {
		c = c.or(from)
		for _, id := range [][2]string{{"groupId", c.GroupID}, {"artifactId", c.ArtifactID}} {
			if err := checkID(id[1]); err != nil && id[1] != "" {
				return fmt.Errorf("the %s %.80q%s cannot name an output folder: %w", id[0], id[1], source, err)
			}
		}
		return nil
	}
	complete := func() bool { return c.GroupID != "" && c.ArtifactID != "" }
	const advice = "; pass --group-id and --artifact-id"

	if err := adopt(Coordinates{GroupID: groupID, ArtifactID: artifactID}, ""); err != nil {
		return Coordinates{}, err
	}
	root, code := p.firstInput()
	if pom, ok := root.ownPom(); ok {
		if err := adopt(pom, " in the pom.properties of "+printable(root.Path)); err != nil {
			return Coordinates{}, fmt.Errorf("%w"+advice, err)
		}
	}
	if file := projectFile(root); file != "" && !complete() {
		project, err := readProject(file)
		if err == nil {
			err = adopt(project, " in "+printable(file))
		}
		if err != nil {
			return Coordinates{}, fmt.Errorf("%w"+advice, err)
		}
	}
	guess := root.guessCoordinates()
	guess.ArtifactID = cmp.Or(makeID(guess.ArtifactID), defaultID)
	guess.GroupID = cmp.Or(makeID(guess.GroupID), makeID(code.mainPackage()), guess.ArtifactID)
	return c.or(guess), nil
}

// firstInput returns the first input with classes, passing over stubs and empty
// jars. For an ear, outer is the ear and code the module with those classes.
func (p *Path) firstInput() (outer, code *Root) {
	i := max(slices.IndexFunc(p.Roots, func(r *Root) bool { return r.Input && r.hasClasses() }), 0)
	code = p.Roots[i]
	for i > 0 && p.Roots[i].Nested {
		i--
	}
	return p.Roots[i], code
}

// checkID accepts what is one plain folder name on every platform, and holds
// nothing at which native-image splits its options.
func checkID(id string) error {
	switch {
	case id == "" || len(id) > maxIDLength:
		return fmt.Errorf("it must have 1 to %d bytes", maxIDLength)
	case strings.ContainsFunc(id, func(r rune) bool { return !isIDRune(r) }):
		return errors.New("it may hold only letters, digits and . _ - +")
	case strings.Contains(id, "..") || strings.HasSuffix(id, "."):
		return errors.New(`it may not contain ".." or end with "."`)
	}
	return nil
}

func isIDRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-+", r)
}

// makeID turns a name that was never meant as an id into one, or into "".
func makeID(name string) string {
	id := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !isIDRune(r) }), "-")
	id = strings.Join(strings.FieldsFunc(id, func(r rune) bool { return r == '.' }), ".")
	if checkID(id) != nil {
		return ""
	}
	return id
}

// mainPackage returns the main class's package, or else the one that holds all classes.
func (r *Root) mainPackage() string {
	if pkg, _, ok := strings.CutLast(r.MainClass, "."); ok {
		return pkg
	}
	common := ""
	for i := range r.Files {
		name := r.Files[i].Name
		if !strings.HasSuffix(name, classSuffix) || !strings.Contains(name, "/") {
			continue
		}
		if common == "" {
			common = path.Dir(name)
		}
		for !strings.HasPrefix(name, common+"/") {
			if common = path.Dir(common); common == "." {
				return ""
			}
		}
	}
	return strings.ReplaceAll(common, "/", ".")
}
