package rules

import (
	"bytes"
	"embed"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Tests check these files against the schema, so a run does not, and a fault in one is a bug that panics.
//
//go:embed packs/*.yaml
var embedded embed.FS

const jdkFile = "jdk.yaml"

// Listing is the head of a built-in library pack: enough to decide whether to load it.
type Listing struct {
	Name        string       `yaml:"name"`
	Description string       `yaml:"description"`
	Trigger     List[string] `yaml:"trigger"`
}

// Load reads the whole pack.
func (l Listing) Load() *Pack { return loadEmbedded(l.Name + ".yaml") }

// JDK returns the pack that says what the JDK's dynamic calls need.
func JDK() *Pack { return jdk() }

// BuiltIn lists the built-in library packs, in the order of their files.
func BuiltIn() []Listing { return listings() }

var jdk = sync.OnceValue(func() *Pack { return loadEmbedded(jdkFile) })

var listings = sync.OnceValue(func() (list []Listing) {
	for _, file := range must(embedded.ReadDir("packs")) {
		if file.Name() == jdkFile {
			continue
		}
		head, _, _ := bytes.Cut(readEmbedded(file.Name()), []byte("\nrules:"))
		var l Listing
		list = append(list, *must(&l, yaml.Unmarshal(head, &l)))
	}
	return list
})

func readEmbedded(file string) []byte { return must(embedded.ReadFile("packs/" + file)) }

func loadEmbedded(file string) *Pack {
	p := must(parse(file, readEmbedded(file), Embedded))
	p.Source = BuiltInSource
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
