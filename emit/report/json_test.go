package report

import (
	"encoding/json"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"reachgen/scanner/finding"
	"reachgen/schema"
)

// reasons is the part of the JSON report that says what is needed and why.
type reasons struct {
	Needs []struct {
		Entry  jsonEntry
		Reason *int
	}
	Steps []jsonStep
}

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func validateSamples(t *testing.T, format Format, schemaText string) {
	t.Helper()
	compiled, err := jsonschema.CompileString("schema.json", schemaText)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range append(convert(hostileNames(), named), shop(), &finding.Report{}) {
		if err := compiled.Validate(decode[any](t, render(t, format, r, Options{Version: "1"}))); err != nil {
			t.Errorf("%q: %#v", r.ArtifactID, err)
		}
	}
}

func TestJSONMatchesItsSchema(t *testing.T) {
	// The published schema allows further keys, for later versions. Here each key must be described.
	closed := strings.ReplaceAll(readFile(t, "report.schema.json"), `"type": "object",`, `"type": "object", "additionalProperties": false,`)
	validateSamples(t, JSON, closed)
}

func TestSARIFMatchesTheStandard(t *testing.T) {
	file := os.Getenv("SARIF_SCHEMA")
	if file == "" {
		t.Skip("set SARIF_SCHEMA to a copy of " + sarifSchema)
	}
	validateSamples(t, SARIF, readFile(t, file))
}

func TestEveryKindOfEntryHasADocumentedKey(t *testing.T) {
	published := readFile(t, "report.schema.json")
	for kind := schema.Type; !strings.HasPrefix(kind.String(), "kind "); kind++ {
		if int(kind) >= len(kindKeys) || !strings.Contains(published, `"`+kindKeys[kind]+`"`) {
			t.Errorf("%v has no key in the schema", kind)
		}
	}
}

func TestEveryKindOfFindingHasHelp(t *testing.T) {
	for _, kind := range finding.Kinds() {
		if effect, remedy := help(kind.ID); effect == "" || remedy == "" {
			t.Errorf("%s has no help", kind.ID)
		}
	}
}

func TestJSONKeepsNames(t *testing.T) {
	for _, name := range hostileNames() {
		got := decode[reasons](t, render(t, JSON, named(name), Options{})).Needs[0].Entry.Name
		if want := string([]rune(name)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReasonsShareSteps(t *testing.T) {
	r := shop()
	shared := render(t, JSON, r, Options{})
	doc := decode[reasons](t, shared)
	last := doc.Steps[*doc.Needs[1].Reason]
	if first := doc.Steps[*last.Previous]; len(doc.Steps) != 2 || first.Text != r.Needs[1].Reason.Prev.Text || first.Previous != nil {
		t.Errorf("got %+v", doc.Steps)
	}
	copied := *r.Needs[2].Reason
	r.Needs[2].Reason = &copied
	if render(t, JSON, r, Options{}) != shared {
		t.Error("a copy of a step changes the report")
	}
}

func TestSARIFURIsAreRelativeAndKeepTheirPath(t *testing.T) {
	for _, name := range hostileNames() {
		path := "a:b/" + strings.NewReplacer("../", "", `\`, "").Replace(name)
		uri := newSARIFArtifact(finding.Location{Path: path}, checkout{}).URI
		parsed, err := url.Parse(uri)
		if err != nil || *parsed != (url.URL{Path: path, RawPath: parsed.RawPath}) || strings.ContainsAny(uri, ` "<>\{}`) {
			t.Errorf("%q became %q: %v", path, uri, err)
		}
		at := named(name).Findings[1].Location
		at.Root = "/home/me/lib/a.jar"
		uri = newSARIFArtifact(at, checkout{}).URI
		if !strings.HasPrefix(uri, "a.jar/") || slices.Contains(strings.Split(uri, "/"), "..") {
			t.Errorf("%q leaves its jar as %q", name, uri)
		}
	}
}

func TestSARIFMessagesHoldNoLinksOrPlaceholders(t *testing.T) {
	for message, want := range map[string]string{
		"a.B[] {0}": "a.B[] {{0}}", `[x](http://a) \[`: `\[x\](http://a) \\\[`, "a\nb": `a\nb`,
	} {
		if got := newSARIFMessage(message).Text; got != want {
			t.Errorf("%q became %q, want %q", message, got, want)
		}
	}
}
