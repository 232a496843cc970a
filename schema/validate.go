package schema

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"maps"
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

// validationChunk is how many elements one goroutine validates: some milliseconds of work.
const validationChunk = 512

func validate(fileName string, document any) error {
	schema, err := compilers()[fileName]()
	if err != nil {
		return fmt.Errorf("the schema of %s: %w", fileName, err)
	}
	parts := splitDocument(document)
	failures := make([]error, len(parts))
	var validations sync.WaitGroup
	for i, part := range parts {
		validations.Go(func() { failures[i] = schema.Validate(part) })
	}
	validations.Wait()
	if errors.Join(failures...) == nil {
		return nil
	}
	// Only the whole document gives the right position for the message.
	return fmt.Errorf("%s would not be valid: %w", fileName, schema.Validate(document))
}

// splitDocument cuts the list of classes, which is most of any output, into documents that can be validated side by
// side. No schema relates one element of a list to another.
func splitDocument(document any) []any {
	var parts []any
	switch whole := document.(type) {
	case []any:
		for chunk := range slices.Chunk(whole, validationChunk) {
			parts = append(parts, chunk)
		}
	case object:
		rest := maps.Clone(whole)
		if classes, ok := rest["reflection"].([]any); ok {
			delete(rest, "reflection")
			for chunk := range slices.Chunk(classes, validationChunk) {
				parts = append(parts, object{"reflection": chunk})
			}
		}
		parts = append(parts, rest)
	}
	return parts
}
