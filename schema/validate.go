package schema

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

//go:embed schemas/*.schema.json
var schemaFiles embed.FS

// JSONSchema returns the JSON Schema that [Encode] holds a file of this name to. It describes reachgen's output, which
// is less than native-image accepts.
func JSONSchema(fileName string) ([]byte, error) {
	switch fileName {
	case JNIFile:
		fileName = ReflectFile
	case DenyFile:
		fileName = SerializationFile
	}
	return schemaFiles.ReadFile("schemas/" + strings.TrimSuffix(fileName, ".json") + ".schema.json")
}

// compilers maps each file name to a function that compiles its schema when first called.
var compilers = sync.OnceValue(func() map[string]func() (*jsonschema.Schema, error) {
	all := map[string]func() (*jsonschema.Schema, error){}
	for _, name := range FileNames() {
		all[name] = sync.OnceValues(func() (*jsonschema.Schema, error) { return compileSchema(name) })
	}
	return all
})

func compileSchema(fileName string) (*jsonschema.Schema, error) {
	text, err := JSONSchema(fileName)
	if err != nil {
		return nil, err
	}
	compiler, url := jsonschema.NewCompiler(), "reachgen:///"+fileName
	if err := compiler.AddResource(url, bytes.NewReader(text)); err != nil {
		return nil, err
	}
	return compiler.Compile(url)
}

// valid holds each file name and form that has passed, since a check encodes a few entries for each of its findings.
var valid sync.Map

// validate holds the sample of a file to its schema. The whole text only serves to say where a fault is.
func validate(fileName string, sample node, text []byte) error {
	type fileForm struct {
		name string
		form uint64
	}
	key := fileForm{fileName, sample.form()}
	if _, passed := valid.Load(key); passed && fileName != PredefinedFile {
		return nil
	}
	schema, err := compilers()[fileName]()
	if err != nil {
		return fmt.Errorf("the schema of %s: %w", fileName, err)
	}
	if err = schema.Validate(sample.value()); err == nil {
		valid.Store(key, true)
		return nil
	}
	if whole, problem := parseJSON(string(text)); problem == nil {
		err = cmp.Or(schema.Validate(whole.value()), err)
	}
	return fmt.Errorf("%s would not be valid: %w", fileName, err)
}

// form is a digest of all that the schemas ask of a value, apart from a predefined class's: its keys, the kinds of
// their values, and the set of forms in each array. Of the values with one form, all are valid or none.
func (n *node) form() uint64 {
	// FNV-1a, over words.
	const basis, prime = 14695981039346656037, 1099511628211
	mix := func(digest, word uint64) uint64 { return bits.RotateLeft64((digest^word)*prime, 29) }
	digest := mix(basis, uint64(n.kind))
	if n.kind == objectNode {
		for i := range n.children {
			digest = mix(mix(digest, maphash.String(formSeed, n.children[i].key)), n.children[i].form())
		}
		return digest
	}
	var room [4]uint64
	forms := room[:0]
	for i := range n.children {
		form := n.children[i].form()
		if at, found := slices.BinarySearch(forms, form); !found {
			forms = slices.Insert(forms, at, form)
		}
	}
	for _, form := range forms {
		digest = mix(digest, form)
	}
	return digest
}

var formSeed = maphash.MakeSeed()
