package scanner_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"reachgen/emit"
	"reachgen/scanner"
	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// expectAccepted writes a program's metadata in each format, and checks that nothing is then missing or broken, and
// that a second run would write the same.
func expectAccepted(t *testing.T, config scanner.Config) {
	t.Helper()
	for _, format := range []schema.Format{schema.Legacy, schema.Unified} {
		config := config
		config.OutputDir = t.TempDir()
		config.ClassPath = append(slices.Clone(config.ClassPath), config.OutputDir)
		plan := func() *emit.Changes {
			r := scanned(t, config)
			return orFatal(emit.Plan(emit.Output{
				Dir: config.OutputDir, GroupID: r.Coordinates.GroupID, ArtifactID: r.Coordinates.ArtifactID,
				Format: format, Entries: r.Entries, ClassData: r.ClassData,
			}))(t)
		}
		if err := plan().Apply(t.Context()); err != nil {
			t.Fatal(err)
		}
		for _, f := range orFatal(scanner.Check(t.Context(), config, scanner.CheckOptions{}))(t).Findings {
			if f.Severity == finding.Error {
				t.Errorf("%s: %s: %q %q", format, f.ID, f.Message, f.Entries)
			}
		}
		if diff := plan().Diff(); diff != "" {
			t.Errorf("%s: a second run differs:\n%s", format, diff)
		}
	}
}

// scattered deals the files of a few test programs out to an input and its dependencies. Some files land in two jars,
// and some in none.
func scattered(t *testing.T, random *rand.Rand) scanner.Config {
	const programs, jars = 3, 4
	cases := fixturesIn(t, "cases")
	parts := make([]tree, jars+1) // The last is left out.
	for i := range parts {
		parts[i] = tree{}
	}
	parts[0].class("app/Anchor")
	for range programs {
		files := readTree(t, cases[random.IntN(len(cases))].Jar())
		for _, name := range slices.Sorted(maps.Keys(files)) {
			for range 1 + random.IntN(2) {
				parts[max(0, random.IntN(2*jars+1)-jars)][name] = files[name]
			}
		}
	}
	config := scanner.Config{Inputs: []string{parts[0].jar(t, "app.jar")}, GroupID: "g", ArtifactID: "a"}
	for i, part := range parts[1:jars] {
		config.ClassPath = append(config.ClassPath, part.jar(t, fmt.Sprintf("library%d.jar", i)))
	}
	return config
}

// forSeeds runs a test with each of a fixed run of seeds.
func forSeeds(t *testing.T, test func(*testing.T, *rand.Rand)) {
	const seeds = 20
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			test(t, rand.New(rand.NewPCG(seed, 0)))
		})
	}
}

func TestWhatIsGeneratedIsAccepted(t *testing.T) {
	for _, program := range fixturesIn(t, "cases") {
		t.Run(program.Name(), func(t *testing.T) {
			t.Parallel()
			expectAccepted(t, scanner.Config{Inputs: []string{program.Jar()}})
		})
	}
	forSeeds(t, func(t *testing.T, random *rand.Rand) { expectAccepted(t, scattered(t, random)) })
}

func TestWorkersChangeNothing(t *testing.T) {
	forSeeds(t, func(t *testing.T, random *rand.Rand) {
		config := scattered(t, random)
		config.Workers = 1
		alone := scanned(t, config)
		config.Workers = 2 + random.IntN(15)
		if together := scanned(t, config); !sameResult(alone, together) {
			t.Errorf("one worker gives:\n%s\n%d give:\n%s", transcript(alone), config.Workers, transcript(together))
		}
	})
}

// FuzzNames gives one name to a class and a resource. The metadata must then grant those, and none like them.
func FuzzNames(f *testing.F) {
	for _, name := range []string{
		"plain", "with space", `"},{"name":"x`, `a\Eb\Q`, "*", "**", "?", "{a,b}", "(a|b)+", "${x}", "a,b", "m:n", "#", "-x", "'", "\x1b]0", "a\nb", "\x00",
		"é😀", "\u202e\u2028",
	} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		const maxName = 200
		if len(name) > maxName || strings.ContainsAny(name, ".;[/") || !utf8.ValidString(name) {
			t.Skip("no class has this name")
		}
		// No class loader serves a file with a backslash in its name.
		class, resource := "app/x"+name, "data/x"+strings.ReplaceAll(name, `\`, "")+".txt"
		main := addStatic(classtest.New("app/Main"), "load", "()V", constantName("app.x"+name), forName, constantName(resource),
			calling("java/lang/ClassLoader", "getSystemResource", "("+stringDesc+")Ljava/net/URL;"), func(m *classtest.Method) { m.Op(classfile.OpPop) })
		config := scanner.Config{Inputs: []string{tree{"app/Main.class": main.Bytes(), resource: nil}.class(class).jar(t, "app.jar")}}
		expectAccepted(t, config)
		entries := scanned(t, config).Entries
		for _, format := range []schema.Format{schema.Legacy, schema.Unified} {
			written := schema.NewCoverage(readBack(t, entries, format))
			for _, file := range []string{resource, "data/x.txt", "data/xa.txt", "data/xa/b.txt"} {
				if granted := written.Covers(schema.Entry{Kind: schema.Resource, Name: file}, anyCondition); granted != (file == resource) {
					t.Errorf("%s grants %q: %t", format, file, granted)
				}
			}
			loaded := schema.Entry{Kind: schema.Type, Name: "app.x" + name}
			if !strings.Contains(name, `\`) && !written.Covers(loaded, anyCondition) {
				t.Errorf("%s lacks %q", format, loaded)
			}
		}
	})
}

// Kotlin, Groovy and Clojure allow names that Java does not.
func TestOfferedRuleClosesASiteInAnOddMethod(t *testing.T) {
	for _, name := range []string{"loads a plugin, lazily", "load-plugin!", "it's \"größer\": #1", "plugin?", "load (lazily) {now}", "two\nlines\\"} {
		main := addStatic(classtest.New("app/Main"), name, "()V", unknownName, forName)
		config := scanner.Config{Inputs: []string{tree{"app/Main.class": main.Bytes()}.jar(t, "app.jar")}}
		fix := onlySite(t, scanned(t, config), evidence.Open).Fix
		config.Packs = []*rules.Pack{pasted(t, fix)}
		if len(sitesWith(scanned(t, config), evidence.Open)) > 0 {
			t.Errorf("still open after:\n%s", fix)
		}
	}
}
