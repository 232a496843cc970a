package classpath

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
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
	if i := strings.LastIndexByte(r.MainClass, '.'); i >= 0 {
		return r.MainClass[:i]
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

// projectFile returns the pom.xml beside the target folder that root lies in,
// or else the one in the working folder, or "".
func projectFile(root *Root) string {
	if s := pathSegments(root.Path); len(s) > 2 && s[len(s)-2] == "target" {
		if file := filepath.Join(root.Path, "..", "..", "pom.xml"); exists(file) {
			return file
		}
	}
	if exists("pom.xml") {
		return "pom.xml"
	}
	return ""
}

// project is the part of a pom.xml that gives its coordinates.
type project struct {
	GroupID       string `xml:"groupId"`
	ArtifactID    string `xml:"artifactId"`
	Version       string `xml:"version"`
	ParentGroupID string `xml:"parent>groupId"`
	ParentVersion string `xml:"parent>version"`
	Properties    struct {
		List []struct {
			XMLName xml.Name
			Value   string `xml:",chardata"`
		} `xml:",any"`
	} `xml:"properties"`
}

// readProject leaves out a value that depends on a property defined elsewhere.
func readProject(file string) (Coordinates, error) {
	var pom project
	data, err := readText(file)
	if err == nil {
		err = decodeXML(data, &pom)
	}
	if err != nil {
		return Coordinates{}, fileError(file, err)
	}
	values := map[string]string{"project.parent.groupId": pom.ParentGroupID, "project.parent.version": pom.ParentVersion}
	for _, property := range pom.Properties.List {
		values[property.XMLName.Local] = property.Value
	}
	return Coordinates{
		GroupID:    interpolate(cmp.Or(pom.GroupID, pom.ParentGroupID), values),
		ArtifactID: interpolate(pom.ArtifactID, values),
		Version:    interpolate(cmp.Or(pom.Version, pom.ParentVersion), values),
	}, nil
}

// interpolate replaces each ${name}, and returns "" if one has no value.
func interpolate(text string, values map[string]string) string {
	const maxReplacements = 16 // ends a property that refers to itself
	for range maxReplacements {
		before, rest, found := strings.Cut(text, "${")
		if !found {
			return strings.TrimSpace(text)
		}
		name, after, _ := strings.Cut(rest, "}")
		value := strings.TrimSpace(values[name])
		if value == "" || len(value) > maxIDLength {
			break
		}
		text = before + value + after
	}
	return ""
}

// decodeXML reads a build descriptor. Only ASCII values are taken from it, so
// Latin-1 can stand for any declared encoding that is not UTF-8.
func decodeXML(data []byte, into any) error {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // Maven accepts HTML's entities
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) {
		return charmap.ISO8859_1.NewDecoder().Reader(input), nil
	}
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("cannot read it as XML: %w", err)
	}
	return nil
}
