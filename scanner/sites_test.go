package scanner_test

import (
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

func TestOpenSiteAndItsFix(t *testing.T) {
	const program, source = "open-sites", "open/Calls.java"
	for _, test := range []struct{ class, method, call, kind, closedBy string }{
		{"Load", "run", "java.lang.Class.forName", "class", "method com.example.TheClass.<init>()"},
		{"Helper", "load", "java.lang.ClassLoader.loadClass", "class", "method com.example.TheClass.<init>()"},
		{"Method", "run", "java.lang.Class.getDeclaredMethods", "member", "method com.example.TheClass.run()"},
		{"Field", "run", "java.lang.Class.getDeclaredFields", "member", "field com.example.TheClass.count"},
		{"Resource", "run", "java.lang.ClassLoader.getSystemResource", "resource", "resource path/of/the-file.txt"},
		{"Bundle", "run", "java.util.ResourceBundle.getBundle", "bundle", "bundle com.example.Messages und"},
		{"Stub", "run", "java.lang.reflect.Proxy.newProxyInstance", "proxy", "proxy com.example.TheInterface"},
		{"Write", "run", "java.io.ObjectOutputStream.writeObject", "serialization", "serial com.example.TheClass"},
	} {
		t.Run(test.class, func(t *testing.T) {
			config := scanner.Config{
				Inputs:    []string{partOf(t, program, "open/Calls$"+test.class).jar(t, "app.jar")},
				ClassPath: []string{partOf(t, program, "com/", "path/").jar(t, "names.jar")},
			}
			before := scanned(t, config)
			site := onlySite(t, before, evidence.Open)
			where := evidence.Location{
				Root: site.Root, Class: "open.Calls$" + test.class, Method: test.method,
				File: source, Line: markedLine(t, program, source, test.class+" site"),
			}
			if site.Location != where || !strings.HasSuffix(site.Root, "app.jar") || site.Call != test.call || site.Kind != test.kind || !site.Own {
				t.Errorf("got %+v, want a call of %s for a %s at %+v", site, test.call, test.kind, where)
			}
			line := markedLine(t, program, source, test.class+" lost")
			if lost := origin(site.Lost); lost == nil || lost.File != source || lost.Line != line || lost.Text == "" {
				t.Errorf("lost at %+v, want line %d", lost, line)
			}
			expectGrants(t, before, "no "+test.closedBy)

			config.Packs = []*rules.Pack{pasted(t, site.Fix)}
			after := scanned(t, config)
			if len(sitesWith(after, evidence.Open)) > 0 {
				t.Errorf("still open after:\n%s%s", site.Fix, transcript(after))
			}
			expectGrants(t, after, test.closedBy)
		})
	}
}

// pasted is the pack that holds a site's suggested rule.
func pasted(t testing.TB, fix string) *rules.Pack {
	t.Helper()
	return orFatal(rules.Parse("fix.yaml", []byte("format: 1\nname: fix\n"+fix)))(t)
}

func TestOwnSitesComeFirst(t *testing.T) {
	library := tree{"a/Library.class": loading("a/Library", unknownName)}
	app := tree{"z/Main.class": loading("z/Main", calling("a/Library", "load", "()V"), unknownName)}
	result := scanned(t, scanner.Config{Inputs: []string{app.jar(t, "z.jar")}, ClassPath: []string{library.jar(t, "a.jar")}})
	if s := result.Sites; len(s) != 2 || s[0].Class != "z.Main" || !s[0].Own || s[1].Class != "a.Library" || s[1].Own {
		t.Errorf("got:\n%s", transcript(result))
	}
}

func TestDefiningClassesIsUnsupported(t *testing.T) {
	const program, source = "jdk-calls", "calls/Definitions.java"
	for class, advice := range map[string]string{
		"Loader": "cannot define classes", "Lookup": "cannot define classes", "Hidden": "hidden classes", "Jars": "outside jars",
	} {
		t.Run(class, func(t *testing.T) {
			result := partOf(t, program, "calls/Definitions$"+class).scan(t)
			site := onlySite(t, result, evidence.Unsupported)
			if site.Kind != "definition" || site.Line != markedLine(t, program, source, class+" site") || !strings.Contains(site.Fix, advice) {
				t.Errorf("got %+v, want advice about %q", site, advice)
			}
			if len(result.Entries) > 0 {
				t.Errorf("no entry can help, but got %v", result.Entries)
			}
		})
	}
}

func TestBuilderOptions(t *testing.T) {
	const http, https, charsets = "--enable-url-protocols=http", "--enable-url-protocols=https", "-H:+AddAllCharsets"
	for class, want := range map[string][]string{
		"Http":     {http},
		"Https":    {https},
		"Outside":  {http, https},
		"File":     nil,
		"Link":     nil,
		"Japanese": {charsets},
		"Bytes":    {charsets},
		"Standard": nil,
		"Constant": {"-H:IncludeLocales=de-DE"},
		"Tag":      {"-H:IncludeLocales=pt-BR"},
		"Parts":    {"-H:IncludeLocales=sv-FI"},
		"English":  nil,
	} {
		t.Run(class, func(t *testing.T) {
			result := partOf(t, "jdk-calls", "calls/Options$"+class+".class").scan(t)
			if got := schema.Args(result.Entries, schema.Legacy); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
			expectReasons(t, result)
		})
	}
}
