package classpath

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"reachgen/scanner/textfile"
)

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
	data, err := textfile.ReadFile(file, maxTextSize)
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
	if bytes.Count(data, []byte("<")) > maxXMLTags {
		return fmt.Errorf("it has more than %d tags, which is the limit", maxXMLTags)
	}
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
