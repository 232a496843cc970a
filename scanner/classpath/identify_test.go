package classpath

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func pomProperties(group, artifact string) []string {
	return []string{"META-INF/maven/g/" + artifact + "/pom.properties", "groupId=" + group + "\r\nartifactId=" + artifact + "\r\nversion=1\r\n"}
}

func TestIdentify(t *testing.T) {
	class := []string{"com/acme/shop/A.class", "", "com/acme/shop/sub/B.class", ""}
	main := []string{manifestName, "Main-Class: com.acme.shop.A\n"}
	own, library := pomProperties("com.acme", "shop"), append(pomProperties("com.google.code.gson", "gson"), "com/google/gson/G.class", "")
	with := func(parts ...[]string) string { return jar(append(slices.Concat(parts...), class...)...) }
	for _, c := range []struct {
		files []string // the first is the input
		want  Coordinates
	}{
		{[]string{"app.jar", with(own), "pom.xml", "broken"}, Coordinates{"com.acme", "shop", "1"}},
		{[]string{"shop-1-all.jar", with(library, own)}, Coordinates{"com.acme", "shop", "1"}},
		{[]string{"app.jar", with(main, pomProperties("com.acme", "base"), own)}, Coordinates{"com.acme", "shop", "1"}},
		{[]string{"fat-2.0-all.jar", with(main, library)}, Coordinates{"com.acme.shop", "fat", "2.0"}},
		{[]string{"log4j-1.2-api-2.20.0.jar", with()}, Coordinates{"com.acme.shop", "log4j-1.2-api", "2.20.0"}},
		{[]string{"my app,..x.jar", jar("A.class", "")}, Coordinates{"my-app-.x", "my-app-.x", ""}},
		{[]string{"a.jar", with([]string{manifestName, "Implementation-Title: t\nImplementation-Vendor-Id: v\n"})}, Coordinates{"v", "t", ""}},
		{[]string{".m2/repository/org/x/y/2/y-2.jar", with(library)}, Coordinates{"org.x", "y", "2"}},
		{[]string{"files-2.1/org.x/y/2/ab12/y-2.jar", with()}, Coordinates{"org.x", "y", "2"}},
		{[]string{"a.jar", with(), "pom.xml", utf16(`<?xml version="1.0" encoding="UTF-16"?><project><name>Café</name><groupId>g</groupId></project>`)},
			Coordinates{"g", "a", ""}},
		{[]string{"b.jar", with([]string{own[0], utf16(own[1])})}, Coordinates{"com.acme", "shop", "1"}},
		{[]string{"store/build/classes/A.class", ""}, Coordinates{"store", "store", ""}},
		{[]string{"m/target/classes/A.class", "", "pom.xml", "broken", "m/pom.xml", byteOrderMark + `<?xml version="1.0" encoding="ISO-8859-1"?><project>
			<name>caf` + "\xe9" + `&nbsp;</name><parent><groupId>g</groupId><artifactId>parent</artifactId></parent><artifactId>${n}-core</artifactId>
			<version>${loop}</version><properties><n>m</n><loop>${loop}</loop></properties></project>`}, Coordinates{"g", "m-core", ""}},
	} {
		input := strings.TrimSuffix(c.files[0], "/A.class")
		t.Run(input, func(t *testing.T) {
			workIn(t, c.files...)
			if got, err := open(t, inputs(input)).Identify("", ""); err != nil || got != c.want {
				t.Errorf("got %+v, %v; want %+v", got, err, c.want)
			}
		})
	}
}

func TestIdentifyRefusesUnsafeValues(t *testing.T) {
	workIn(t, "stub.jar", jar(), "a.jar", jar(append(pomProperties("../up", "a"), "A.class", "")...))
	p := open(t, inputs("stub.jar", "a.jar"))
	if _, err := p.Identify("", ""); err == nil || !strings.Contains(err.Error(), "pom.properties of a.jar") {
		t.Errorf("got %v", err)
	}
	if got, err := p.Identify("g", ""); err != nil || got != (Coordinates{"g", "a", "1"}) {
		t.Errorf("with a flag got %+v, %v", got, err)
	}
	for _, id := range []string{".", "..", "a/b", `a\b`, "C:", "a,b", "a b", "a\n", "\xff", strings.Repeat("a", 256)} {
		if _, err := p.Identify("g", id); err == nil {
			t.Errorf("%q is accepted", id)
		}
	}
}

// FuzzProject checks that any pom.xml gives an error that names it, or coordinates without a property left in them.
func FuzzProject(f *testing.F) {
	f.Add(`<project><parent><groupId>g</groupId></parent><artifactId>${n}</artifactId><properties><n>a${m}</n><m>b</m></properties></project>`)
	file := filepath.Join(f.TempDir(), "pom.xml")
	f.Fuzz(func(t *testing.T, text string) {
		must(t, os.WriteFile(file, []byte(text), 0o600))
		c, err := readProject(file)
		if err != nil && !strings.HasPrefix(err.Error(), file) || strings.Contains(c.GroupID+" "+c.ArtifactID+" "+c.Version, "${") {
			t.Fatalf("got %+v, %v", c, err)
		}
	})
}
