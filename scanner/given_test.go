package scanner_test

import (
	"slices"
	"testing"

	"reachgen/scanner"
)

const (
	manifest = "META-INF/MANIFEST.MF"
	licence  = "META-INF/LICENSE.txt"
)

func runnable(files tree, mainClass string) tree {
	return files.with(manifest, "Manifest-Version: 1.0\nMain-Class: "+mainClass+"\n")
}

// shopAsInputs is [shop] as "shop.jar lib/*" gives it.
func shopAsInputs(t *testing.T, plugins tree) scanner.Config {
	t.Helper()
	return scanner.Config{Inputs: []string{
		runnable(partOf(t, "library", "com/"), "com.shop.Main").jar(t, "shop-1.0.jar"),
		partOf(t, "library", "org/binder/").jar(t, "binder-2.1.jar"), plugins.jar(t, "plugins-3.0.jar"),
	}}
}

func TestLibraryAmongTheInputsIsAnalysedWholeAsALibrary(t *testing.T) {
	config := shopAsInputs(t, plugins(t))
	result := scanned(t, config)
	expectGrants(t, result,
		"class org.plugins.ForUncalled", "class org.plugins.ForNeverMade",
		"field com.shop.Order.lines", "no class com.shop.Printed", // Hand-over needs a library to hand over to.
	)
	expectReasons(t, result)
	expectConditions(t, result)
	for _, workers := range []int{1, 2, 8} {
		if config.Workers = workers; !sameResult(scanned(t, config), result) {
			t.Errorf("%d workers give another result", workers)
		}
	}
}

func TestSkimmedLibraryStillHasItsCallsFollowed(t *testing.T) {
	files := plugins(t)
	for i := range 6000 {
		name := numbered("org/plugins/filler/Class", i)
		files[name+".class"] = tree{}.class(name)[name+".class"]
	}
	result := scanned(t, shopAsInputs(t, files))
	expectGrants(t, result, "class org.plugins.ForUncalled", "class org.plugins.ForNeverMade", "field com.shop.Order.lines")
	for _, need := range scanned(t, shop(t)).Needs {
		if !slices.Contains(result.Entries, need.Entry) {
			t.Errorf("%v is found with the libraries on the class path, but not with them as inputs", need.Entry)
		}
	}
}

func TestWhichInputsAreLibraries(t *testing.T) {
	app, other := tree{}.class("com/shop/Main"), tree{}.class("org/other/Tool")
	program, published := runnable(app, "com.shop.Main"), other.with(licence, "terms")
	for name, tt := range map[string]struct {
		first, second tree
		secondName    string
		config        scanner.Config
		own           bool
	}{
		"another domain":               {first: program, second: other, secondName: "other-1.0.jar"},
		"no version":                   {first: program, second: other, secondName: "other.jar", own: true},
		"the same domain":              {first: program, second: tree{}.class("com/shop/core/Price"), secondName: "core-1.0.jar", own: true},
		"the same group":               {first: program, second: other.with(pom("shop", "other")), secondName: "other-1.jar", config: scanner.Config{GroupID: "shop"}, own: true},
		"no program, not published":    {first: app, second: other, secondName: "other-1.0.jar", own: true},
		"no program, published":        {first: app, second: published, secondName: "other-1.0.jar"},
		"a published tool comes first": {first: runnable(published, "org.other.Tool"), second: app, secondName: "shop-1.0.jar", own: true},
		"included":                     {first: program, second: published, secondName: "other-1.0.jar", config: scanner.Config{Include: []string{"**"}}, own: true},
		"only the inputs' needs":       {first: program, second: published, secondName: "other-1.0.jar", config: scanner.Config{Scope: scanner.ScopeOwn}, own: true},
	} {
		tt.config.Inputs = []string{tt.first.jar(t, "first.jar"), tt.second.jar(t, tt.secondName)}
		result := scanned(t, tt.config)
		if !result.Roots[0].Own || result.Roots[1].Own != tt.own || (len(result.Notes) == 0) != tt.own {
			t.Errorf("%s: the roots are %+v, and the notes %q", name, result.Roots, result.Notes)
		}
	}
}
