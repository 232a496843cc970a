package emit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"reachgen/schema"
)

// propertiesBody returns the keys of native-image.properties. A key without values is left out, since native-image
// takes an empty Args for an option that it does not know.
func propertiesBody(o Output) (string, error) {
	args := slices.Clone(o.Args)
	for _, arg := range schema.Args(o.Entries, o.Format) {
		if !slices.Contains(o.Args, arg) {
			args = append(args, arg)
		}
	}
	var imageName []string
	if o.ImageName != "" {
		imageName = []string{o.ImageName}
	}
	var body strings.Builder
	for _, property := range [...]struct {
		key    string
		values []string
	}{{"ImageName", imageName}, {"Args", args}, {"JavaArgs", o.JavaArgs}} {
		separator := property.key + " = "
		for _, value := range property.values {
			if value == "" {
				return "", fmt.Errorf("%s has an empty value", property.key)
			}
			if strings.ContainsFunc(value, unicode.IsSpace) {
				return "", fmt.Errorf("%s value %q contains white space, which %s cannot quote", property.key, value, schema.PropertiesFile)
			}
			if !utf8.ValidString(value) {
				return "", fmt.Errorf("%s value %q is not UTF-8", property.key, value)
			}
			body.WriteString(separator + schema.ASCII(value))
			separator = " \\\n" + strings.Repeat(" ", len(property.key+" = "))
		}
		if len(property.values) > 0 {
			body.WriteByte('\n')
		}
	}
	return body.String(), nil
}
