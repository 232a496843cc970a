package rules

import (
	"cmp"
	_ "embed" // for Schema
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"go.yaml.in/yaml/v3"
)

// Schema is the JSON Schema of a pack.
//
//go:embed pack.schema.json
var Schema string

// packSchema is the compiled schema, and each of its parts by location, for wording errors.
var packSchema = sync.OnceValues(func() (*jsonschema.Schema, func(location string) *jsonschema.Schema) {
	const name = "reachgen:///pack.schema.json"
	compiler := jsonschema.NewCompiler()
	compiler.ExtractAnnotations = true
	if err := compiler.AddResource(name, strings.NewReader(Schema)); err != nil {
		panic(err)
	}
	var mu sync.Mutex
	return compiler.MustCompile(name), func(location string) *jsonschema.Schema {
		mu.Lock()
		defer mu.Unlock()
		return compiler.MustCompile(location)
	}
})

// validate checks a document against the schema and returns its first fault.
func validate(root *yaml.Node) *Error {
	// A newer format may have any keys, so its version is the only thing worth saying about it.
	if at := keyIndex(root, "format"); at >= 0 {
		n := root.Content[at+1]
		if version, err := strconv.Atoi(n.Value); err == nil && version > Format {
			return faultAt(n.Line, "the pack has format %d, and this reachgen reads format %d; upgrade reachgen", version, Format)
		}
	}
	if fault := inspect(root); fault != nil {
		return fault
	}
	value, fault := jsonValue(root)
	if fault != nil {
		return fault
	}
	schema, part := packSchema()
	var invalid *jsonschema.ValidationError
	if err := schema.Validate(value); !errors.As(err, &invalid) {
		return nil
	}
	// The validator visits keys in no fixed order. Unknown keys come first, as a misspelt key is also a missing one.
	first := slices.MinFunc(leaves(invalid, nil), func(a, b *jsonschema.ValidationError) int {
		x, y := locate(root, a.InstanceLocation), locate(root, b.InstanceLocation)
		return cmp.Or(cmp.Compare(x.Line, y.Line), cmp.Compare(x.Column, y.Column), cmp.Compare(a.InstanceLocation, b.InstanceLocation),
			cmp.Compare(path.Base(a.KeywordLocation), path.Base(b.KeywordLocation)), cmp.Compare(a.KeywordLocation, b.KeywordLocation))
	})
	return describe(first, locate(root, first.InstanceLocation), part)
}

// jsonValue converts an inspected node to what the validator takes.
func jsonValue(n *yaml.Node) (any, *Error) {
	var fault *Error
	switch n = FollowAlias(n); n.Kind {
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i := 0; i < len(list) && fault == nil; i++ {
			list[i], fault = jsonValue(n.Content[i])
		}
		return list, fault
	case yaml.MappingNode:
		object := make(map[string]any, len(n.Content)/2)
		for i := 0; i < len(n.Content) && fault == nil; i += 2 {
			key := FollowAlias(n.Content[i]).Value
			if _, repeated := object[key]; repeated {
				return nil, faultAt(n.Content[i].Line, "the key %q is given twice; a new rule starts with a dash", key)
			}
			object[key], fault = jsonValue(n.Content[i+1])
		}
		return object, fault
	}
	switch tag := n.ShortTag(); tag {
	case "!!null", "!!bool", "!!int":
		var value any
		if err := n.Decode(&value); err != nil {
			return nil, faultAt(n.Line, "%q is not a %s", n.Value, tag)
		}
		return value, nil
	}
	return n.Value, nil
}

func leaves(e *jsonschema.ValidationError, list []*jsonschema.ValidationError) []*jsonschema.ValidationError {
	if len(e.Causes) == 0 {
		return append(list, e)
	}
	for _, cause := range e.Causes {
		list = leaves(cause, list)
	}
	return list
}

// locate follows a JSON pointer as far as it leads.
func locate(n *yaml.Node, pointer string) *yaml.Node {
	for _, token := range strings.Split(pointer, "/")[1:] {
		if plain, err := url.PathUnescape(token); err == nil {
			token = strings.ReplaceAll(strings.ReplaceAll(plain, "~1", "/"), "~0", "~")
		}
		at := keyIndex(n, token) + 1
		if n.Kind == yaml.SequenceNode {
			at, _ = strconv.Atoi(token)
		} else if at == 0 {
			break
		}
		n = FollowAlias(n.Content[at])
	}
	return n
}

// describe words a violation at n. The title of each part of the schema says what belongs there.
func describe(e *jsonschema.ValidationError, n *yaml.Node, part func(string) *jsonschema.Schema) *Error {
	if owner, rest, ok := strings.Cut(e.AbsoluteKeywordLocation, "/dependencies/"); ok {
		key, _, _ := strings.Cut(rest, "/")
		needed, _ := part(owner).Dependencies[key].([]string)
		return faultAt(n.Content[keyIndex(n, key)].Line, "%q belongs in a rule with %q%s", key, needed[0], slipFor(key))
	}
	location, keyword, _ := strings.CutLast(e.AbsoluteKeywordLocation, "/")
	schema := part(location)
	switch keyword {
	case "additionalProperties":
		for i := 0; i < len(n.Content); i += 2 {
			if key := FollowAlias(n.Content[i]).Value; schema.Properties[key] == nil {
				return faultAt(n.Content[i].Line, "unknown key %q%s", key, suggest(key, slices.Sorted(maps.Keys(schema.Properties))))
			}
		}
	case "required":
		for _, key := range schema.Required {
			if keyIndex(n, key) < 0 {
				return faultAt(n.Line, "%s needs the key %q", schema.Title, key)
			}
		}
	case "minItems":
		return faultAt(n.Line, "the list is empty")
	case "enum":
		words := make([]string, len(schema.Enum))
		for i, word := range schema.Enum {
			words[i] = fmt.Sprint(word)
		}
		return faultAt(n.Line, "expected %s, found %s%s", schema.Title, show(n), suggest(n.Value, words))
	}
	if strings.Count(n.Value, "(") > strings.Count(n.Value, ")") {
		return faultAt(n.Line, "%s has no closing parenthesis; between [ ] or { }, put quotes around a value with commas", show(n))
	}
	if _, err := strconv.Atoi(n.Value); n.ShortTag() == "!!str" && (err == nil || n.Value == "true" || n.Value == "false") {
		return faultAt(n.Line, "expected %s, found the text %s; remove the quotes", schema.Title, show(n))
	}
	return faultAt(n.Line, "expected %s, found %s", schema.Title, show(n))
}

func slipFor(key string) string {
	if key == "class" {
		return `; did you mean "classes"?`
	}
	return ""
}

func show(n *yaml.Node) string {
	switch {
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case n.Kind == yaml.MappingNode:
		return "a mapping"
	case IsNull(n):
		return "nothing"
	}
	return fmt.Sprintf("%.100q", n.Value)
}
