package scanner_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// shop is the program in testdata/programs/library, with each of its libraries in a jar of its own.
func shop(t *testing.T) scanner.Config {
	t.Helper()
	return scanner.Config{
		Inputs:    []string{partOf(t, "library", "com/").jar(t, "shop.jar")},
		ClassPath: []string{partOf(t, "library", "org/binder/").jar(t, "binder.jar"), plugins(t).jar(t, "plugins.jar")},
	}
}

func plugins(t *testing.T) tree {
	t.Helper()
	return partOf(t, "library", "org/plugins/", "META-INF/services/")
}

func pom(group, artifact string) (name, content string) {
	return "META-INF/maven/" + group + "/" + artifact + "/pom.properties", "groupId=" + group + "\nartifactId=" + artifact + "\nversion=1\n"
}

func TestLibraryCountsOnlyWhereReached(t *testing.T) {
	result := scanned(t, shop(t))
	expectGrants(t, result,
		"method org.plugins.Engine.<init>()",
		"class org.plugins.ForEngine", // Only the constructor that the scan itself registered asks for it.
		"class org.plugins.ForProvider",
		"no class org.plugins.ForUnaskedProvider",
		"no class org.plugins.ForNeverMade",
		"no class org.plugins.ForUncalled",
	)
	expectReasons(t, result)
	expectConditions(t, result)
	for name, want := range map[string]scanner.Presence{
		"org.plugins.Engine": scanner.Reached, "org.plugins.Plugins$NeverMade": scanner.Unreached,
		"java.lang.String": scanner.InJDK, "org.plugins.Missing": scanner.Absent,
		"META-INF/services/org.plugins.Plugins$Unasked": scanner.Unreached,
	} {
		if got := result.Lookup(name); got != want {
			t.Errorf("Lookup(%q) = %d, want %d", name, got, want)
		}
	}
}

// Workers read a dependency's classes ahead of the analysis, in an order that varies.
func TestWorkersDoNotChangeALibrarysNeeds(t *testing.T) {
	config := shop(t)
	config.Workers = 1
	want := scanned(t, config)
	for config.Workers = 2; config.Workers <= 8; config.Workers++ {
		if got := scanned(t, config); !sameResult(got, want) {
			t.Fatalf("%d workers give:\n%s\none gives:\n%s", config.Workers, transcript(got), transcript(want))
		}
	}
}

func TestHandOverToABinder(t *testing.T) {
	result := scanned(t, shop(t))
	expectGrants(t, result,
		"field com.shop.Order.lines", "field com.shop.Entity.id", "field com.shop.Line.product",
		"no class com.shop.Printed", // The binder only prints it.
		"no class com.shop.Main",
	)
	if open := sitesWith(result, evidence.Open); len(open) > 0 {
		t.Errorf("the binder's call was fed, yet is open:\n%s", transcript(result))
	}
}

func TestNoHandOverWithoutTheBinder(t *testing.T) {
	config := shop(t)
	config.ClassPath = config.ClassPath[1:]
	expectGrants(t, scanned(t, config), "class com.shop.Report", "no class com.shop.Order")
}

func TestScopeOwn(t *testing.T) {
	config := shop(t)
	config.Scope = scanner.ScopeOwn
	result := scanned(t, config)
	expectGrants(t, result, "class com.shop.Report", "field com.shop.Order.lines", "no class org.plugins.Engine", "no class org.plugins.ForProvider")
	if len(result.Sites) != 1 || result.Sites[0].Class != "com.shop.Main" {
		t.Errorf("want only the site in Main, got:\n%s", transcript(result))
	}
}

func TestWhoseCode(t *testing.T) {
	all := partOf(t, "library", "com/", "org/", "META-INF/services/").with("META-INF/MANIFEST.MF", "Main-Class: com.shop.Main\n")
	plain := all.with(pom("com.shop", "shop"))
	shaded := plain.with(pom("org.plugins", "plugins")).with(pom("org.binder", "binder"))
	// Every method of the user's code is a root, so an uncalled one shows whose the plug-ins are taken to be.
	const own, library = "class org.plugins.ForUncalled", "no class org.plugins.ForUncalled"
	for name, test := range map[string]struct {
		files            tree
		include, exclude []string
		want             []string
		note             string
	}{
		"one project":        {files: plain, want: []string{own}},
		"shaded":             {files: shaded, want: []string{library, "class org.plugins.ForEngine", "field com.shop.Line.product"}, note: "com.shop is taken as your code"},
		"shaded, no main":    {files: shaded.with("META-INF/MANIFEST.MF", ""), want: []string{library}, note: "com.shop is taken as your code"},
		"shaded, overruled":  {files: shaded, include: []string{"com.shop", "org.plugins.**"}, want: []string{own}},
		"include a package":  {files: plain, include: []string{"com.shop"}, want: []string{library, "class org.plugins.ForEngine"}},
		"include a class":    {files: plain, include: []string{"org.plugins.Plugins"}, want: []string{own, "class org.plugins.ForNeverMade", "no class com.shop.Report"}},
		"exclude a package":  {files: plain, exclude: []string{"org/plugins/**"}, want: []string{"class com.shop.Report", "no class org.plugins.Engine"}},
		"exclude comes last": {files: plain, include: []string{"**"}, exclude: []string{"**.Main"}, want: []string{own, "no class com.shop.Report"}},
	} {
		t.Run(name, func(t *testing.T) {
			result := scanned(t, scanner.Config{Inputs: []string{test.files.jar(t, "shop.jar")}, Include: test.include, Exclude: test.exclude})
			expectGrants(t, result, test.want...)
			if notes := strings.Join(result.Notes, "\n"); !strings.Contains(notes, test.note) || (notes == "") != (test.note == "") {
				t.Errorf("notes are %q, want %q", notes, test.note)
			}
		})
	}
}

func TestModuleOfTheSameGroupIsOwn(t *testing.T) {
	for group, want := range map[string]string{"com.shop": "class org.plugins.ForUncalled", "org.plugins": "no class org.plugins.ForUncalled"} {
		config := shop(t)
		config.GroupID, config.ClassPath[1] = "com.shop", plugins(t).with(pom(group, "plugins")).jar(t, "plugins.jar")
		expectGrants(t, scanned(t, config), want)
	}
}

func TestBuildOutputOnTheClassPathIsOwn(t *testing.T) {
	const own = "class org.plugins.ForUncalled"
	for folder, want := range map[string]string{"core/target/classes": own, "core/build/classes/kotlin/main": own, "lib/classes": "no " + own} {
		config := shop(t)
		config.ClassPath[1] = filepath.Join(t.TempDir(), folder)
		if err := os.CopyFS(config.ClassPath[1], orFatal(zip.OpenReader(shop(t).ClassPath[1]))(t)); err != nil {
			t.Fatal(err)
		}
		expectGrants(t, scanned(t, config), want)
	}
}

func TestAnnotations(t *testing.T) {
	jar := partOf(t, "annotated", "marked/").jar(t, "marked.jar")
	other := tree{}.class("app/Main").jar(t, "app.jar")
	visible := []string{
		"method marked.Whole.run()", "method marked.Whole.<init>()", "field marked.Whole.count", "method marked.Indirect.run()",
		"field marked.Members.chosen", "method marked.Members.<init>(int)", "method marked.Members.chosen(java.lang.String)",
		"no field marked.Members.other", "no method marked.Members.other()", "no class marked.Quiet", "no class marked.Plain",
	}
	for name, test := range map[string]struct {
		config scanner.Config
		want   []string
	}{
		"runtime retention": {scanner.Config{Inputs: []string{jar}, Annotations: []string{"marked.Visible"}}, visible},
		"class retention":   {scanner.Config{Inputs: []string{jar}, Annotations: []string{"marked.Invisible"}}, []string{"method marked.Quiet.run()", "no class marked.Whole"}},
		"in a dependency":   {scanner.Config{Inputs: []string{other}, ClassPath: []string{jar}, Annotations: []string{"marked.Visible"}}, visible},
		"excluded":          {scanner.Config{Inputs: []string{jar}, Annotations: []string{"marked.Visible"}, Exclude: []string{"marked.Whole"}}, []string{"no class marked.Whole", "class marked.Indirect"}},
		"not asked for":     {scanner.Config{Inputs: []string{jar}}, []string{"no class marked.Whole", "no class marked.Members"}},
	} {
		t.Run(name, func(t *testing.T) {
			result := scanned(t, test.config)
			expectGrants(t, result, test.want...)
			for _, need := range result.Needs {
				if flag := "--annotation " + test.config.Annotations[0]; !strings.Contains(origin(need.Reason).Text, flag) || need.Reason.Class == "" {
					t.Errorf("the reason for %s does not lead from %s to a class", need.Entry, flag)
				}
			}
		})
	}
}

func TestResourceGlobs(t *testing.T) {
	files := tree{"web/a.html": nil, "web/deep/b.html": nil, "web/c.css": nil}.class("app/Main")
	result := scanned(t, scanner.Config{Inputs: []string{files.jar(t, "app.jar")}, Resources: []string{"web/**/*.html"}})
	expectGrants(t, result, "resource web/a.html", "resource web/deep/b.html", "no resource web/c.css")
}

func TestExistingMetadataIsNotWrittenAgain(t *testing.T) {
	const engine = "org.plugins.Engine"
	for name, test := range map[string]struct {
		file, content string
		written       bool
	}{
		"legacy":            {schema.ReflectFile, `[{"name": "org.plugins.Engine", "allDeclaredConstructors": true}]`, false},
		"unified":           {schema.UnifiedFile, `{"reflection": [{"type": "org.plugins.Engine", "methods": [{"name": "<init>", "parameterTypes": []}]}]}`, false},
		"too little":        {schema.ReflectFile, `[{"name": "org.plugins.Engine"}]`, true},
		"a condition met":   {schema.ReflectFile, `[{"name": "org.plugins.Engine", "allDeclaredConstructors": true, "condition": {"typeReachable": "org.plugins.Plugins"}}]`, false},
		"a condition unmet": {schema.ReflectFile, `[{"name": "org.plugins.Engine", "allDeclaredConstructors": true, "condition": {"typeReachable": "org.plugins.Missing"}}]`, true},
	} {
		t.Run(name, func(t *testing.T) {
			config := shop(t)
			config.ClassPath[1] = plugins(t).with(schema.Folder+"/org.plugins/plugins/"+test.file, test.content).jar(t, "plugins.jar")
			result := scanned(t, config)
			if written := slices.ContainsFunc(result.Entries, func(e schema.Entry) bool { return e.Name == engine }); written != test.written {
				t.Errorf("written = %t, want %t: %v", written, test.written, result.Entries)
			}
			if !slices.ContainsFunc(result.Needs, func(need evidence.Need) bool { return need.Name == engine }) {
				t.Error("what is covered is no longer among the needs")
			}
			expectGrants(t, result, "class org.plugins.ForEngine")
		})
	}
}

func TestExistingMetadataExtendsReach(t *testing.T) {
	config := shop(t)
	callable := `[{"name": "org.plugins.Plugins", "methods": [{"name": "uncalled", "parameterTypes": []}]}]`
	config.ClassPath[1] = plugins(t).with(schema.Folder+"/"+schema.ReflectFile, callable).jar(t, "plugins.jar")
	expectGrants(t, scanned(t, config), "class org.plugins.ForUncalled")
}

// The builder fails on the members of a class that it cannot link.
func TestUnlinkableClassesAreLeftOut(t *testing.T) {
	for name, classes := range map[string]tree{
		"no superclass":  {"app/Target.class": classtest.New("app/Target").Super("gone/Base").Bytes()},
		"no interface":   {"app/Target.class": classtest.New("app/Target").Implements("gone/Marker").Bytes()},
		"no grandparent": {"app/Target.class": classtest.New("app/Target").Super("app/Base").Bytes(), "app/Base.class": classtest.New("app/Base").Super("gone/Base").Bytes()},
		"its own parent": {"app/Target.class": classtest.New("app/Target").Super("app/Target").Bytes()},
		"a cycle":        {"app/Target.class": classtest.New("app/Target").Super("app/Base").Bytes(), "app/Base.class": classtest.New("app/Base").Super("app/Target").Bytes()},
		"absent":         {},
	} {
		t.Run(name, func(t *testing.T) {
			classes["app/Main.class"] = loading("app/Main", constantName("app.Sound"), forName, constantName("app.Target"))
			expectGrants(t, classes.class("app/Sound").scan(t), "class app.Sound", "no class app.Target")
		})
	}
}

func TestSkippingNeedsKeepsTheEntries(t *testing.T) {
	config := shop(t)
	whole := scanned(t, config)
	config.SkipNeeds = true
	bare := scanned(t, config)
	if len(bare.Needs) > 0 || len(bare.Entries) == 0 || !slices.Equal(bare.Entries, whole.Entries) {
		t.Errorf("got %d needs and %v, want none and %v", len(bare.Needs), bare.Entries, whole.Entries)
	}
}

func TestExpectedMemoryGrowsWithTheJob(t *testing.T) {
	var guesses []int64
	config := shop(t)
	config.Expect = func(bytes int64) { guesses = append(guesses, bytes) }
	scanned(t, config)
	config.Inputs, config.ClassPath = append(config.Inputs, config.ClassPath...), nil
	scanned(t, config)
	if len(guesses) != 2 || guesses[0] <= 0 || guesses[1] <= guesses[0] {
		t.Errorf("got %v for a library as a dependency, and then as an input", guesses)
	}
}
