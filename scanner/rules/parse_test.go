package rules

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
)

const head = "format: 1\nname: shop\nrules:\n"

const sample = head + `  - site: com.shop.Plugins.load
    classes: &plugins [com.example.Name]
    register: [constructors]
  - {site: [a.B.<clinit>, a.**], resources: [a/*.txt], bundles: a.Messages, proxies: [[a.I, a.J]]}
  - call: a.Mapper.read(int, a.Type[], ...)
    class: last
    register: bind
  - {subtypes: a.Base, classes: *plugins, when: a.Main, methods: ["get*", "<init>(a.Id)"], fields: id}
  - annotation: a.Hint
    on: [type, parameter]
    from: {classes: [value, this]}
    defaults: {all: true}
    cases: [{if: {all: true, kind: [A, 2], names: []}, register: [fields, jni]}]
  - {args: --x=a.B, setting: extra}
settings: {extra: false}
trigger: a.Mapper
`

func utf16(text string) string {
	return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
}

func withoutPlace(r *Rule) Rule {
	plain := *r
	plain.Pack, plain.Line = nil, 0
	return plain
}

func TestParse(t *testing.T) {
	want := []Rule{
		{Sites: List[Site]{{"com.shop.Plugins", "load"}}, Classes: names{"com.example.Name"}, Register: Constructors},
		{
			Sites: List[Site]{{"a.B", "<clinit>"}, {"a.**", "*"}}, Resources: names{"a/*.txt"}, Bundles: names{"a.Messages"},
			Proxies: [][]string{{"a.I", "a.J"}},
		},
		{Callees: []Callee{{"a/Mapper", "read", "(I[La/Type;"}}, Class: Last, Register: Bind},
		{
			Subtypes: names{"a.Base"}, Classes: names{"com.example.Name"}, When: "a.Main", Fields: names{"id"},
			Methods: List[Member]{{Name: "get*"}, {Name: "<init>", Prefix: "(La/Id;)"}},
		},
		{
			Annotation: names{"a.Hint"}, On: OnType | OnParameter, From: &From{Classes: names{"value", This}},
			Defaults: map[string]names{"all": {"true"}},
			Cases:    []Case{{map[string]names{"all": {"true"}, "kind": {"A", "2"}, "names": {}}, Fields | JNI}},
		},
	}
	for saved, text := range map[string]string{
		"clean":        sample,
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":       utf16(sample),
		"closing line": sample + "---\n",
	} {
		p, err := Parse("shop.yaml", []byte(text))
		if err != nil {
			t.Fatalf("%s: %v", saved, err)
		}
		if len(p.Rules) != len(want) || p.Rules[1].String() != "shop.yaml:7" || !slices.Equal(p.Trigger, names{"a.Mapper"}) {
			t.Fatalf("%s: got %+v", saved, p)
		}
		for i, r := range p.Rules {
			if got := withoutPlace(r); !reflect.DeepEqual(got, want[i]) {
				t.Errorf("%s:\n got %+v\nwant %+v", saved, got, want[i])
			}
		}
	}
}

func TestFaults(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n")
	for i := range 8 {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	for _, c := range [][2]string{
		{"", `p:1: the pack is empty`},
		{"- classes: a.B", `p:1: expected a rule pack, found a list`},
		{"name: a\nrules: []", `p:1: a rule pack needs the key "format"`},
		{"name: a\nformat: 1\nrule: []", `p:3: unknown key "rule"; did you mean "rules"?`},
		{"novel: 1\nformat: 2", `p:2: the pack has format 2, and this reachgen reads format 1; upgrade reachgen`},
		{"name: a\nformat: one\nrules: []", `p:2: expected the format version 1, found "one"`},
		{head, `p:3: expected a list of rules, found nothing`},
		{head + "- classes: a.B\n  regsiter: type", `p:5: unknown key "regsiter"; did you mean "register"?`},
		{head + "- classes: a.B\n  register:\n  - type\n  - constructor", `p:7: expected something to register, found "constructor"; did you mean "constructors"?`},
		{head + "- {classes: a.B, register: all}", `p:4: expected something to register, found "all"; the choices are type, constructors`},
		{head + "- classes: a/B", `p:4: expected a class name such as a.B$C, or a glob such as a.**, found "a/B"`},
		{head + "- classes: []", `p:4: the list is empty`},
		{head + "- classes: a.{B", `p:4: the glob "a.{B" has a bracket`},
		{head + "- register: type\n  class: this", `p:5: "class" belongs in a rule with "call"; did you mean "classes"?`},
		{head + "- {class: a.B}", `p:4: "class" belongs in a rule with "call"; did you mean "classes"?`},
		{head + "- {classes: a.B, on: type}", `p:4: "on" belongs in a rule with "annotation"`},
		{head + "- {annotation: a.B, from: {clases: value}}", `p:4: unknown key "clases"; did you mean "classes"?`},
		{head + "- {annotation: a.B, defaults: {a/b c: {}}}", `p:4: expected a value or a list of values, found a mapping`},
		{head + "- {call: [a.B.m(int, int)], class: 0}", `p:4: "a.B.m(int" has no closing parenthesis`},
		{head + "- {call: a.B.m, class: -1}", `p:4: expected this, last or an argument's number`},
		{head + "- {call: a.B.m, register: bind}", `p:4: the call needs "class" or "value"`},
		{head + "- {call: a.B.m, does: load-class}", `p:4: the call needs "name"`},
		{head + "- {call: a.B.m, does: allocate, class: 0, register: bind}", `p:4: "does" says all`},
		{head + "- {file: a, annotation: a.B}", `p:4: a rule takes only one of`},
		{head + "- register: type", `p:4: nothing says which classes`},
		{head + "- when: a.B", `p:4: the rule selects nothing`},
		{head + "- proxies: [a.I]", `p:4: expected a list of one proxy's interfaces`},
		{head + "- {args: -x, setting: extra}", `p:4: the pack has no setting "extra"`},
		{head + "- classes: a.B\n  classes: a.C", `p:5: the key "classes" is given twice`},
		{head + "- annotation: **.Keep", `put quotes around a value that starts with "*"`},
		{head + "- classes: a.B\n  fields: *Id", `p:5: unknown anchor 'Id' referenced; put quotes`},
		{head + "\t- classes: a.B", `p:4: found character that cannot start any token`},
		{head + "- classes: a.B\n---\n" + head, `p:5: a second YAML document`},
		{head + "- classes: a.B\n\tfields: x", `line 5 has a tab in its indent`},
		{"```yaml\n" + head, `p:1: found character that cannot start any token; line 1 has a Markdown fence`},
		{head + "# caf\xe9\n", `line 4 has bytes that are not UTF-8 text`},
		{utf16(head)[2:], `line 1 has bytes that are not UTF-8 text`},
		{"description: a – b\nname:\u00a0a\nformat: 1", `line 2 has a non-breaking`},
		{head + "- classes: a.B\n– classes: a.C", `p:5: "– classes" has a typographic dash`},
		{head + "- classes: “a.B”", `p:4: "“a.B”" has a typographic quote`},
		{head + "- classes: a.B\u00a0", `p:4: "a.B\u00a0" has a non-breaking`},
		{head + `- predefine: "C:\Users\x"`, `write a path with /`},
		{head + `- predefine: "C:\data"`, `write a path with /`},
		{utf16(head + "- fields: *Id"), `p:4: unknown anchor 'Id'`},
		{"name: a\nformat: '1'", `p:2: expected the format version 1, found the text "1"; remove the quotes`},
		{head + "- classes: a." + strings.Repeat("{x,y}", 40), `stand for more than 1000 names`},
		{head + "- classes: [&a " + strings.Repeat("x", 1<<16) + strings.Repeat(", *a", 1<<8) + "]", `p:4: with its aliases spelled out`},
		{"{" + strings.Repeat("a: b, ", maxKeys+1) + "}", `p:1: a mapping has more than 1000 keys`},
		{"rules: &a [*a]", `values nest more than`},
		{bomb.String(), `the file has more than 1048576 values`},
		{strings.Repeat("#", MaxSize+1), `p: the file is larger than 4 MiB`},
	} {
		if _, err := Parse("p", []byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.200s\n got %v\nwant %s", c[0], err, c[1])
		}
	}
}

func TestProseAndQuotedNamesMayHoldAnything(t *testing.T) {
	p := must(Parse("p", []byte(head+"- {classes: a.B, note: “B” is odd, resources: '–x.txt'}\ndescription: — none")))
	if r := p.Rules[0]; r.Note != "“B” is odd" || r.Resources[0] != "–x.txt" {
		t.Errorf("got %+v", r)
	}
}

func TestAlternatives(t *testing.T) {
	for glob, want := range map[string]int{
		"a,b*": 1, `\{a,b\}`: 1, "{a,b}.{c,d,}": 6, "{a{x,y},b{x,y},c}": 5,
		strings.Repeat("{,}", 100): maxAlternatives + 1, strings.Repeat("{", 5000): maxAlternatives + 1,
	} {
		if got := alternatives(glob); got != want {
			t.Errorf("%.40s stands for %d, want %d", glob, got, want)
		}
	}
}

func TestShippedPacksOnlyAddEntries(t *testing.T) {
	for rule, allowed := range map[string]bool{
		"classes: a.B": true, "{call: a.B.m, does: load-class, name: 0}": true,
		"args: -x": false, "predefine: a.class": false, "site: a.B.m": false,
		"{call: a.B.m, does: nothing}": false, "{call: a.B.m, does: open-url, name: 0}": false,
	} {
		_, err := ParseShipped("p", []byte(head+"- "+rule))
		if refused := err != nil && strings.HasPrefix(err.Error(), "p:4: a pack in a jar"); refused == allowed || allowed && err != nil {
			t.Errorf("%s: %v", rule, err)
		}
	}
}

func TestShippedPacksCannotNarrowTheAnalysis(t *testing.T) {
	for _, key := range narrowingKeys {
		text := []byte("format: 1\nname: a\n" + key + ": []")
		must(Parse("p", text))
		if _, err := ParseShipped("p", text); err == nil || !strings.HasPrefix(err.Error(), "p:3: a pack in a jar") {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestParseInline(t *testing.T) {
	inline := func(text string) (*Pack, error) {
		var config struct{ Rules yaml.Node }
		must(0, yaml.Unmarshal([]byte(text), &config))
		return ParseInline("reachgen.yaml", &config.Rules)
	}
	if p := must(inline("output: x\nrules:\n- site: a.B.m")); p.Name != "" || p.Rules[0].String() != "reachgen.yaml:3" {
		t.Errorf("got %+v", p)
	}
	for _, empty := range []string{"output: x", "rules:", "rules: []"} {
		if p := must(inline(empty)); len(p.Rules) != 0 {
			t.Errorf("%s: got %+v", empty, p)
		}
	}
	if _, err := inline("rules:\n- sight: a.B.m"); err == nil || !strings.HasPrefix(err.Error(), `reachgen.yaml:2: unknown key "sight"`) {
		t.Errorf("got %v", err)
	}
}

func TestLoad(t *testing.T) {
	file := filepath.Join(t.TempDir(), "shop.yaml")
	if _, err := Load(file); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	must(0, os.WriteFile(file, []byte(sample), 0o600))
	if p := must(Load(file)); p.Source != file || p.Name != "shop" {
		t.Errorf("got %+v", p)
	}
}

func TestConfigure(t *testing.T) {
	packs := []*Pack{must(Parse("p", []byte(sample)))}
	configure := func(text string) ([]*Pack, error) {
		var document yaml.Node
		must(0, yaml.Unmarshal([]byte(text), &document))
		settings, err := ParseSettings("r.yaml", document.Content[0])
		if err != nil {
			return nil, err
		}
		return Configure(packs, settings)
	}
	on := must(configure("shop: {extra: true}"))[0]
	if len(on.Rules) != len(packs[0].Rules)+1 || on.Rules[0].Pack != on || packs[0].Settings["extra"] {
		t.Errorf("%+v became %+v", packs[0], on)
	}
	for text, want := range map[string]string{
		"\nshp: {extra: true}":  `r.yaml:2: there is no pack "shp"; did you mean "shop"?`,
		"shop:\n  exta: true":   `r.yaml:2: the pack shop has no setting "exta"; did you mean "extra"?`,
		"shop:\n  extra: maybe": `r.yaml:2: the setting "extra" is either true or false`,
		"[shop]":                `r.yaml:1: "settings" maps a pack's name to its settings, each true or false`,
	} {
		if _, err := configure(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRenamedIsThePackWrittenForTheNewNames(t *testing.T) {
	class, path := strings.NewReplacer("a.", "x.y."), strings.NewReplacer("a/", "x/y/")
	got := must(Parse("p", []byte(sample))).Renamed(class.Replace, path.Replace)
	if want := must(Parse("p", []byte(path.Replace(class.Replace(sample))))); !slices.EqualFunc(got.written, want.written, func(a, b *Rule) bool {
		return reflect.DeepEqual(withoutPlace(a), withoutPlace(b))
	}) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSchemaKnowsTheWordsThatGoDoes(t *testing.T) {
	_, part := packSchema()
	for definition, want := range map[string][]string{"effect": effectNames[:], "place": placeNames[:]} {
		if got := part("reachgen:///pack.schema.json#/definitions/" + definition).Enum; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestSiteMatches(t *testing.T) {
	for _, c := range []struct {
		site, class, method string
		want                bool
	}{
		{"a.B.load", "a/B", "load", true}, {"a.B.load", "a/B", "loadAll", false}, {"a.B.load", "a/B$1", "load", false},
		{"a.B.load", "a/B", "lambda$load$0", true}, {"a.B.load", "a/B", "load$lambda$0", true},
		{"a.B.<clinit>", "a/B", "lambda$static$2", true}, {"a.B.*", "a/B", "<init>", true},
		{"a.*.m", "a/b/C", "m", false}, {"a.**.m", "a/b/C", "m", true}, {"a.**", "a/b/C", "m", true},
	} {
		if got := parseSite(c.site).Matches(c.class, c.method); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse("p", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "p:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
