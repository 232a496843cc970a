package gaps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"reachgen/emit"
	"reachgen/scanner"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/checktest"
	"reachgen/schema"
	"reachgen/testdata/fixture"
)

func check(t *testing.T, config scanner.Config, options scanner.CheckOptions) *finding.Report {
	t.Helper()
	report, err := scanner.Check(t.Context(), config, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// expect compares the findings, each as its severity, ID and subject, in any order.
func expect(t *testing.T, report *finding.Report, want ...string) {
	t.Helper()
	var got []string
	for _, f := range report.Findings {
		got = append(got, fmt.Sprintf("%s %s %s", f.Severity, f.ID, f.Subject))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Fatalf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func reflection(entries ...string) checktest.Files {
	return checktest.Metadata(schema.ReflectFile, "["+strings.Join(entries, ",")+"]")
}

// traced is the entry that a tracing agent writes for a class whose methods are listed, and some of them called.
func traced(class string, called ...string) string {
	for i, name := range called {
		called[i] = fmt.Sprintf(`{"name": %q, "parameterTypes": []}`, name)
	}
	return fmt.Sprintf(`{"name": %q, "queryAllDeclaredMethods": true, "methods": [%s]}`, class, strings.Join(called, ","))
}

func orders(t *testing.T, own, shipped checktest.Files) scanner.Config {
	return scanner.Config{
		Inputs:    []string{checktest.Root(t, "app", checktest.Part(t, "orders/*"), own)},
		ClassPath: []string{checktest.Root(t, "binder", checktest.Part(t, "binder/*"), shipped)},
	}
}

func TestModelAndLibrary(t *testing.T) {
	const format, model, library = `{"name": "binder.Format"}`, "error missing-reflection orders.Order", "error missing-reflection library binder"
	customer, order := traced("orders.Order$Customer", "getAge"), traced("orders.Order", "getNumber", "getTotal", "getCustomer")
	for name, test := range map[string]struct {
		own, shipped checktest.Files
		want         []string
		entry        string // One that the first finding has.
		verdict      finding.Verdict
	}{
		"no metadata":                   {want: []string{model, library}, verdict: finding.Missing},
		"a whole trace":                 {own: reflection(format, order, customer), verdict: finding.Covered},
		"a trace of the model alone":    {own: reflection(order, customer), verdict: finding.Covered},
		"a library's own is trusted":    {shipped: reflection(), want: []string{model}, verdict: finding.Missing},
		"a class added since the trace": {own: reflection(format, order), want: []string{model}, entry: "class orders.Order$Customer", verdict: finding.Missing},
		"a getter added since the trace": {
			own:  reflection(format, customer, traced("orders.Order", "getNumber", "getCustomer")),
			want: []string{model}, entry: "method orders.Order.getTotal()", verdict: finding.Missing,
		},
		"most getters never called": {
			own:  reflection(format, customer, traced("orders.Order", "getCustomer")),
			want: []string{"warning missing-reflection orders.Order"}, verdict: finding.Missing,
		},
		"a condition that is never met": {
			own:  reflection(format, order, `{"name": "orders.Order$Customer", "allDeclaredMethods": true, "condition": {"typeReachable": "no.Such"}}`),
			want: []string{model}, verdict: finding.Missing,
		},
	} {
		t.Run(name, func(t *testing.T) {
			report := check(t, orders(t, test.own, test.shipped), scanner.CheckOptions{})
			expect(t, report, test.want...)
			if test.entry != "" && !slices.ContainsFunc(report.Findings[0].Entries, func(e schema.Entry) bool { return e.String() == test.entry }) {
				t.Errorf("%s is not among %v", test.entry, report.Findings[0].Entries)
			}
			if got := report.Dependencies[1].Verdict; got != test.verdict {
				t.Errorf("the library is %s, want %s", got, test.verdict)
			}
		})
	}
}

func generate(t *testing.T, config scanner.Config, format schema.Format) {
	t.Helper()
	result, err := scanner.Scan(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	changes, err := emit.Plan(emit.Output{
		Dir: config.OutputDir, GroupID: "g", ArtifactID: "a", Format: format,
		Entries: result.Entries, ClassData: result.ClassData,
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := changes.Apply(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestWhatGenerateWritesPasses(t *testing.T) {
	for _, format := range []schema.Format{schema.Legacy, schema.Unified} {
		for _, place := range []string{"input", "output", "class path"} {
			config := orders(t, nil, nil)
			if config.OutputDir = t.TempDir(); place == "input" {
				config.OutputDir = config.Inputs[0]
			}
			generate(t, config, format)
			if place == "class path" {
				config.ClassPath, config.OutputDir = append(config.ClassPath, config.OutputDir), ""
			}
			report := check(t, config, scanner.CheckOptions{})
			expect(t, report)
			if i := slices.IndexFunc(report.Needs, func(n finding.Need) bool { return n.State != finding.Registered }); i >= 0 || len(report.Needs) == 0 {
				t.Errorf("%s in the %s: not all is registered: %v", format, place, report.Needs)
			}
		}
	}
}

// TestCases holds for the real programs what the tests above show on one. Each needs metadata.
func TestCases(t *testing.T) {
	programs, err := fixture.Find("../../../testdata/cases")
	if err != nil || len(programs) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, p := range programs {
		config := scanner.Config{Inputs: []string{p.Jar()}, OutputDir: t.TempDir()}
		if !check(t, config, scanner.CheckOptions{}).Failed() {
			t.Errorf("%s passes without metadata", p.Name())
		}
		generate(t, config, schema.Legacy)
		if report := check(t, config, scanner.CheckOptions{FailOnWarning: true}); report.Failed() {
			t.Errorf("%s fails after generate: %+v", p.Name(), report.Findings)
		}
	}
}

func shop(t *testing.T, extra ...checktest.Files) scanner.Config {
	program := checktest.Part(t, "shop/Main.class", "shop/Till.class", "shop/Bell.class", "shop/prices.txt")
	return scanner.Config{Inputs: []string{checktest.Root(t, "app", append(extra, program)...)}}
}

func shopFindings() []string {
	return []string{"error missing-reflection shop.Till", "error missing-resource shop/prices.txt", "error missing-proxy shop.Bell"}
}

func TestSnippetsCloseTheirFindings(t *testing.T) {
	report := check(t, shop(t), scanner.CheckOptions{})
	expect(t, report, shopFindings()...)
	var pasted []checktest.Files
	for _, f := range report.Findings {
		if f.Location.File != "shop/Main.java" || f.Location.Line == 0 || len(f.Reason) == 0 {
			t.Errorf("no line or reason in %+v", f)
		}
		pasted = append(pasted, checktest.Metadata(f.Fix[strings.LastIndexByte(f.Fix, ' ')+1:], f.Snippet))
	}
	expect(t, check(t, shop(t, pasted...), scanner.CheckOptions{}))
}

func TestFeature(t *testing.T) {
	feature := checktest.Part(t, "shop/Setup.class", "shop/Lookups.class")
	enabled := scanner.CheckOptions{Args: []string{"--features=shop.Setup"}}
	t.Run("that nothing enables", func(t *testing.T) {
		expect(t, check(t, shop(t, feature), scanner.CheckOptions{}), append(shopFindings(), "warning unused-feature shop.Setup")...)
	})
	t.Run("with the builder's API on the class path", func(t *testing.T) {
		config := shop(t, feature)
		config.ClassPath = []string{checktest.Root(t, "api", checktest.Part(t, "org/graalvm/nativeimage/hosted/*"))}
		expect(t, check(t, config, enabled))
	})
	t.Run("without it", func(t *testing.T) {
		report := check(t, shop(t, feature), enabled)
		expect(t, report)
		for _, need := range report.Needs {
			if need.CoveredBy != "shop.Setup" || need.Name == "shop.Setup" {
				t.Errorf("%s is %s by %q", need.Entry, need.State, need.CoveredBy)
			}
		}
	})
}

func TestSubstitutedCodeNeedsNothing(t *testing.T) {
	printer := checktest.Part(t, "shop/Printer.class", "shop/Laser.class", "shop/Matrix.class")
	substitution, caller := checktest.Part(t, "shop/PrinterInImage.class"), checktest.Part(t, "shop/Receipts.class")
	for name, test := range map[string]struct {
		own, library []checktest.Files
		want         string
	}{
		"none":           {[]checktest.Files{caller}, []checktest.Files{printer}, "shop.Laser"},
		"of a library":   {[]checktest.Files{caller, substitution}, []checktest.Files{printer}, "shop.Matrix"},
		"by the library": {[]checktest.Files{caller}, []checktest.Files{printer, substitution, reflection()}, "shop.Matrix"},
		"of own code":    {[]checktest.Files{caller, printer, substitution}, nil, "shop.Matrix"},
	} {
		config := scanner.Config{Inputs: []string{checktest.Root(t, "app", test.own...)}, ClassPath: []string{checktest.Root(t, "library", test.library...)}}
		result, err := scanner.Scan(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Entries) != 1 || result.Entries[0].Name != test.want || len(result.Sites) != 1 {
			t.Errorf("substitution %s: got %v at %v, want %s", name, result.Entries, result.Sites, test.want)
		}
	}
}

func TestExcludeBlocksAResource(t *testing.T) {
	resources := checktest.Metadata(schema.ResourceFile, `{"resources": {"includes": [{"pattern": "shop/.*"}], "excludes": [{"pattern": ".*txt"}]}}`)
	expect(t, check(t, shop(t, resources), scanner.CheckOptions{}),
		"error missing-reflection shop.Till", "error missing-proxy shop.Bell", "error blocked-entry .*txt")
}

func TestMetadataThatTheCommandLineNames(t *testing.T) {
	config := shop(t, checktest.Files{"graal/proxy-config.json": `[["shop.Bell"]]`})
	expect(t, check(t, config, scanner.CheckOptions{Args: []string{"-H:ConfigurationResourceRoots=graal"}}), shopFindings()[:2]...)
}

func TestWhatAFlagAsksForIsExact(t *testing.T) {
	config := scanner.Config{Inputs: []string{checktest.Root(t, "app", checktest.Part(t, "shop/Till.class", "shop/prices.txt"))}, Resources: []string{"shop/*.txt"}}
	if report := check(t, config, scanner.CheckOptions{}); len(report.Findings) != 1 || !report.Failed() {
		t.Errorf("got %+v", report.Findings)
	}
}

func TestSourcePaths(t *testing.T) {
	classes := checktest.Files{"module/src/main/java/shop/Main.java": "", "elsewhere/shop/Main.java": ""}
	for name, content := range checktest.Part(t, "shop/Main.class", "shop/Till.class") {
		classes["module/build/classes/java/main/"+name] = content
	}
	t.Chdir(checktest.Root(t, "project", classes))
	config := scanner.Config{Inputs: []string{"module/build/classes/java/main"}}
	for want, roots := range map[string][]string{"module/src/main/java/shop/Main.java": nil, "elsewhere/shop/Main.java": {"elsewhere"}} {
		if f := check(t, config, scanner.CheckOptions{SourceRoots: roots}).Findings[0]; f.Location.Path != want || f.Reason[0].Path != want {
			t.Errorf("got %+v, want %s", f.Location, want)
		}
	}
}
