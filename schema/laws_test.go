package schema

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

const propertyRuns = 300

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomEntries draws from few names, so that entries often overlap. All can be written in the format.
func randomEntries(r *rand.Rand, format Format) []Entry {
	kinds := []Kind{Type, Flag, Flag, Method, Method, QueriedMethod, Field, Proxy, Resource, Glob, Bundle, Serial, SerialLambda, SerialProxy, Arg, Pattern, BundleClass, Predefined}
	if format == Legacy {
		kinds = append(kinds, Exclude, SerialDeny, LegacyForeign)
	} else {
		kinds = append(kinds, Foreign)
	}
	entries := make([]Entry, r.IntN(40))
	for i := range entries {
		e := Entry{Kind: pick(r, kinds...), Name: pick(r, "a.A", "a.A$É"), Condition: pick(r, "", "", "a.C", "java.util.List", "java.lang.Object")}
		if e.onClass() {
			if e.JNI = r.IntN(4) == 0; format == Unified && r.IntN(5) == 0 {
				e.Shape = pick(r, ProxyClass, LambdaClass)
				e.Name = map[Shape]string{ProxyClass: "a.I", LambdaClass: pick(r, "a.A;;;a.I", "a.A;m;int;a.I", "a.A;m;*;a.I")}[e.Shape]
			}
		}
		switch e.Kind {
		case Flag:
			e.Member = pick(r, slices.Concat(accessFlags, queryFlags, []string{Complete})...)
		case Method, QueriedMethod:
			e.Member, e.Params = pick(r, "m", Constructor), pick(r, "", "int,a.A[]", AnyParams)
		case Field:
			e.Member, e.Write = pick(r, "f", "g"), r.IntN(3) == 0
		case Proxy, SerialProxy:
			e.Name = pick(r, "a.I", "a.I,a.J", "a.J,a.I", "")
		case Resource:
			e.Name, e.Module = pick(r, "a/b.txt", "a*b", "c:d", `x\E"`, "[é]", "dir/", ""), pick(r, "", "", "m")
		case Glob:
			e.Name, e.Module = pick(r, "a/*.txt", "**/x", "a/**", "a/**/b*c", "a**b", `\**:`, "plain"), pick(r, "", "", "m")
		case Pattern:
			e.Name, e.Module = pick(r, `a/.*\.txt`, `b\.(xml|json)`, `\Qa*\E`, `x.*`, `k\.txt`), pick(r, "", Unnamed, "m")
		case Exclude:
			e.Name = pick(r, `\Qgone\E`, `gone/.*`, `(?:gone)`)
		case Bundle:
			e.Member, e.Module = pick(r, "", RootLocale, "de", "fr-CA"), pick(r, "", "m")
		case BundleClass:
			e.Member = e.Name + pick(r, "", "_de")
		case Serial:
			e.Member, e.KeepCondition = pick(r, "", "", "a.Base"), r.IntN(2) == 0
		case SerialDeny:
			e.Name = "a.Denied"
		case Arg:
			e.Name = pick(r, "--enable-http", "-H:IncludeLocales=it,de", "-H:+AddAllCharsets")
		case Predefined:
			e.Member = pick(r, "00ff", "abcd")
		case Foreign, LegacyForeign:
			e.Member, e.Name = pick(r, "downcalls", "upcalls"), `{"parameterTypes":["struct(int,int)"],"returnType":"void"}`
		default:
		}
		entries[i] = e
	}
	return entries
}

// readBack returns what native-image would find in the output for the entries.
func readBack(t *testing.T, entries []Entry, format Format) []Entry {
	t.Helper()
	var all []Entry
	for name, data := range mustEncode(t, entries, format) {
		document, err := Decode(name, data)
		if err != nil || document.Err() != nil {
			t.Fatalf("%s: %v, %v\n%s", name, err, document, data)
		}
		all = append(all, document.Entries...)
	}
	for _, arg := range Args(entries, format) {
		all = append(all, Entry{Kind: Arg, Name: arg})
	}
	return all
}

func wantCovered(t *testing.T, by, needs []Entry) {
	t.Helper()
	coverage := NewCoverage(by)
	for _, need := range needs {
		if _, blocked := coverage.Blocked(need); !blocked && !coverage.Covers(need, Env{}) {
			t.Fatalf("%v is not covered by %q", need, Merge(by))
		}
	}
}

func forRandomEntries(t *testing.T, test func(t *testing.T, r *rand.Rand, format Format)) {
	t.Helper()
	for _, format := range []Format{Legacy, Unified} {
		t.Run(format.String(), func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, uint64(format)))
			for range propertyRuns {
				test(t, r, format)
			}
		})
	}
}

func TestMergeLaws(t *testing.T) {
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		a, b, c := randomEntries(r, format), randomEntries(r, format), randomEntries(r, format)
		all := Merge(a, b, c)
		for law, got := range map[string][]Entry{
			"commutative": Merge(c, a, b), "left associative": Merge(Merge(a, b), c), "right associative": Merge(a, Merge(b, c)),
			"idempotent": Merge(all, all, a),
		} {
			if !slices.Equal(got, all) {
				t.Fatalf("not %s:\n%q\n%q", law, got, all)
			}
		}
		wantCovered(t, all, slices.Concat(a, b, c))
		wantCovered(t, slices.Concat(a, b, c), all)
	})
}

func TestCompareIsATotalOrder(t *testing.T) {
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		entries := randomEntries(r, format)
		slices.SortFunc(entries, Compare)
		for i, a := range entries {
			for _, b := range entries[i:] {
				if c := Compare(a, b); c > 0 || c != -Compare(b, a) || (c == 0) != (a == b) {
					t.Fatalf("Compare(%v, %v) = %d", a, b, c)
				}
			}
		}
	})
}

func TestWhatIsWrittenIsCovered(t *testing.T) {
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		entries := randomEntries(r, format)
		wantCovered(t, readBack(t, entries, format), entries)
	})
}

func TestOutputIsAFixedPoint(t *testing.T) {
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		entries := randomEntries(r, format)
		first := mustEncode(t, entries, format)
		r.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
		for how, again := range map[string][]Entry{"shuffled": entries, "read back": readBack(t, entries, format)} {
			if second := mustEncode(t, again, format); !maps.EqualFunc(first, second, bytes.Equal) {
				t.Fatalf("%s:\n%s\n%s", how, compact(t, first), compact(t, second))
			}
		}
		for name, data := range first {
			if bytes.ContainsFunc(data, func(r rune) bool { return r > '~' }) {
				t.Fatalf("%s is not ASCII:\n%s", name, data)
			}
		}
	})
}

func TestConversionLosesNothing(t *testing.T) {
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		other := Legacy + Unified - format
		entries := slices.DeleteFunc(randomEntries(r, format), func(e Entry) bool {
			_, err := lower([]Entry{e}, other)
			return err != nil
		})
		there := readBack(t, readBack(t, entries, format), other)
		wantCovered(t, readBack(t, there, format), slices.DeleteFunc(entries, func(e Entry) bool {
			return e.Kind == Pattern || e.Kind == Glob // These come back respelled; TestRegexGlobsMatchAlike has them.
		}))
	})
}

func TestRegexGlobsMatchAlike(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	converted := 0
	for range 3 * propertyRuns {
		var regex string
		for range 1 + r.IntN(5) {
			regex += pick(r, "a", "b", "a/", "b/", "/a", ".*", ".+", "[^/]*", "(.*/)?", "(a|b/a)", "[ab]", "b?", ".", `\*`)
		}
		globs, ok := regexGlobs(regex)
		if !ok {
			continue
		}
		converted++
		original := regexp.MustCompile("^(?:" + regex + ")$")
		var alternatives []string
		for _, glob := range globs {
			alternatives = append(alternatives, globRegex(glob))
		}
		union := regexp.MustCompile("^(?:" + strings.Join(alternatives, "|") + ")$")
		for range 100 {
			path := pick(r, "a", "b", "ab", "ba", "aa", "*")
			for range r.IntN(4) {
				path += pick(r, "/a", "/b", "/ab", "b", "a")
			}
			// A pattern also matches a folder by its name with a slash.
			if file, glob := original.MatchString(path), union.MatchString(path); file && !glob || glob && !file && !original.MatchString(path+"/") {
				t.Fatalf("%s became %q, and they differ on %s", regex, globs, path)
			}
		}
	}
	if converted < propertyRuns {
		t.Errorf("only %d regexes were converted", converted)
	}
}

// TestGraalVMSchemas needs GraalVM's own JSON Schemas, which their licence keeps out of this repository.
func TestGraalVMSchemas(t *testing.T) {
	dir := os.Getenv("GRAALVM_SCHEMAS")
	if dir == "" {
		t.Skip("GRAALVM_SCHEMAS does not name a folder with GraalVM's JSON Schemas")
	}
	schemas := map[string]*jsonschema.Schema{}
	for _, name := range FileNames() {
		file := strings.Replace(strings.TrimSuffix(name, ".json"), "-deny", "", 1) + "-schema-v1.0.0.json"
		switch name {
		case ForeignFile:
			continue // GraalVM has no schema for it.
		case UnifiedFile:
			file = "reachability-metadata-schema-v1.2.0.json"
		}
		var err error
		if schemas[name], err = jsonschema.Compile(filepath.Join(dir, file)); err != nil {
			t.Fatal(err)
		}
	}
	forRandomEntries(t, func(t *testing.T, r *rand.Rand, format Format) {
		odd := []Entry{{Kind: Type, Name: "a..B"}, {Kind: Proxy, Name: "a.I[]"}, {Kind: Field, Name: "A", Member: "x.y"}}
		for name, data := range mustEncode(t, append(randomEntries(r, format), odd...), format) {
			var value any
			if err := json.Unmarshal(data, &value); err != nil {
				t.Fatal(err)
			}
			if schema := schemas[name]; schema != nil {
				if err := schema.Validate(value); err != nil {
					t.Fatalf("%s: %v\n%s", name, err, data)
				}
			}
		}
	})
}
