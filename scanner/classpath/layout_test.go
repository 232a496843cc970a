package classpath

import (
	"strings"
	"testing"
)

func TestLayouts(t *testing.T) {
	const boot = "Main-Class: org.springframework.boot.loader.JarLauncher\nStart-Class: p.A\n"
	const launcher = bootLauncherPackage + "nio/file/Provider.class"
	z, a := deflated("Z.class", "z"), jar("L.class", "l")
	bootFiles := []string{manifestName, boot, launcher, "wrong", bootLauncherService, "wrong", "META-INF/top", "t",
		"BOOT-INF/classes/A.class", "a", "BOOT-INF/lib/z.jar", z, "BOOT-INF/lib/a.jar", a,
		"BOOT-INF/classpath.idx", "- \"BOOT-INF/lib/z.jar\"\r\n- \"BOOT-INF/lib/a.jar\"\r\n"}
	const bootListing = "x*[A.class=a META-INF/top=t] x!/BOOT-INF/lib/z.jar[Z.class=z] x!/BOOT-INF/lib/a.jar[L.class=l]"
	war := deflated("index.html", "wrong", "get/client.jar", z, "WEB-INF/classes/A.class", "a", "WEB-INF/lib/a.jar", a, "WEB-INF/lib-provided/z.jar", z)
	versions := []string{"A.class", "base", versionsFolder + "11/A.class", "11", versionsFolder + "9/A.class", "9", versionsFolder + "99/A.class", "99",
		versionsFolder + "012/A.class", "012", versionsFolder + "8/r", "8", versionsFolder + "7/s", "7", versionsFolder + "9/META-INF/m", "9"}
	inFolder := func(files ...string) (moved []string) {
		for i := 0; i < len(files); i += 2 {
			moved = append(moved, "x/"+files[i], files[i+1])
		}
		return moved
	}
	file := func(data string) []string { return []string{"x", data} }

	for name, c := range map[string]struct {
		files []string
		want  string
		notes []string
	}{
		"boot":          {files: file(script + jar(bootFiles...)), want: bootListing},
		"boot rezipped": {files: file(deflated(bootFiles...)), want: bootListing},
		"boot exploded": {files: inFolder(bootFiles...), want: strings.ReplaceAll(bootListing, "!", "")},
		"boot 1.3":      {files: file(jar(manifestName, boot, launcher, "wrong", "A.class", "a", "lib/z.jar", z)), want: "x*[A.class=a] x!/lib/z.jar[Z.class=z]"},
		"boot war": {files: file(jar(manifestName, boot, "WEB-INF/classes/A.class", "a", "WEB-INF/lib-provided/z.jar", z)),
			want: "x*[A.class=a] x!/WEB-INF/lib-provided/z.jar[Z.class=z]"},
		"war": {files: file(war), want: "x*[A.class=a] x!/WEB-INF/lib/a.jar[L.class=l]"},
		"ear": {files: file(deflated("lib/z.jar", z, "w.war", war)),
			want: "x*[] x!/w.war*[A.class=a] x!/w.war!/WEB-INF/lib/a.jar[L.class=l] x!/lib/z.jar[Z.class=z]"},
		"ear with descriptor": {files: file(jar("lib/no.jar", z, "jars/z.jar", z, "m/beans.jar", a, earDescriptorName,
			"<application><module><ejb>m/beans.jar</ejb></module><library-directory>jars</library-directory></application>")),
			want: "x*[] x!/m/beans.jar*[L.class=l] x!/jars/z.jar[Z.class=z]"},
		"jar with web resources": {files: file(jar("A.class", "a", "WEB-INF/lib/r.jar", "r")), want: "x*[A.class=a WEB-INF/lib/r.jar=r]"},
		"multi-release":          {files: file(jar(append(versions, "meta-inf/manifest.mf", "multi-release: TRUE\r")...)), want: "x*[A.class=11 r=8]"},
		"flag in a named section": {files: file(jar(append(versions, manifestName, "A: b\n\nName: x\nMulti-Release: true\n")...)),
			want: "x*[A.class=base]", notes: []string{"x: the classes under META-INF/versions are ignored"}},
		"multi-release folder": {files: inFolder(append(versions, manifestName, "Multi-Release: true\n")...), want: "x*[A.class=base]"},
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, c.files...)
			expect(t, inputs("x"), c.want, c.notes...)
			if main := open(t, inputs("x")).Roots[0].MainClass; strings.HasPrefix(name, "boot") && main != "p.A" {
				t.Errorf("the main class is %q", main)
			}
		})
	}
}

func TestManifest(t *testing.T) {
	for _, c := range []struct{ text, main, fault string }{
		{"A: b\r\nmain-class: p.Caf\xc3\r\n \xa9\r\n", "p.Café", ""},
		{"A: b\rMain-Class: p/A\r", "p.A", ""},
		{"A: b\n\nMain-Class: p.A\n", "", ""},
		{"Main-Class: p.A", "", "does not end with a newline"},
		{byteOrderMark + "Main-Class: p.A\n", "p.A", "byte order mark"},
		{"\xff\xfeA\x00:\x00 \x00b\x00", "", "UTF-16"},
		{"\r\nMain-Class: p.A\n", "", "starts with an empty line"},
		{"\nName: a\n", "", ""},
		{"oops\nMain-Class: p.A\n", "p.A", `"oops"`},
	} {
		m, fault := parseManifest([]byte(c.text))
		if m.entryPoint() != c.main || !strings.Contains(fault, c.fault) || (fault == "") != (c.fault == "") {
			t.Errorf("%q gives %q and the fault %q", c.text, m.entryPoint(), fault)
		}
	}
}

// FuzzManifest checks that the kind of line ending makes no difference.
func FuzzManifest(f *testing.F) {
	f.Add("Main-Class: a.\n B\nClass-Path: a%20b.jar file:///c/ //h/d\n\nName: x\n")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "\n")
		want, _ := parseManifest([]byte(text))
		for _, ending := range []string{"\r", "\r\n"} {
			if got, _ := parseManifest([]byte(strings.ReplaceAll(text, "\n", ending))); got != want {
				t.Fatalf("with %q got %+v, want %+v", ending, got, want)
			}
		}
		for _, ref := range want.references("lib") {
			if ref.path == "" {
				t.Fatal("a reference has no path")
			}
		}
	})
}
