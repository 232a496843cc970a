//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

const (
	metadata = "META-INF/native-image/com.shop/"
	// mavenOptions makes Maven start sooner. No build here lasts long enough for the optimising compiler to pay.
	mavenOptions = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
)

// localRepository is apart from the developer's own, whose plugin has the binaries of all platforms.
func localRepository() string {
	return filepath.Join(must(os.UserCacheDir()), "reachgen-e2e", "repository")
}

var installPlugin = sync.OnceValues(func() ([]byte, error) {
	return command(checkout, "make", "maven-plugin", hostOnly, "MVN=mvn '-Dmaven.repo.local="+localRepository()+"'").CombinedOutput()
})

func needPlugin(t *testing.T) {
	t.Helper()
	need(t, "make", "mvn")
	t.Setenv("MAVEN_OPTS", os.Getenv("MAVEN_OPTS")+" "+mavenOptions)
	if output, err := installPlugin(); err != nil {
		t.Fatalf("make maven-plugin: %v\n%s", err, output)
	}
}

// maven takes a command line as a person would type it.
func maven(dir, line string) *exec.Cmd {
	words := strings.Fields(line)
	return command(dir, words[0], append(words[1:], "--batch-mode", "--no-transfer-progress", "-Dmaven.repo.local="+localRepository())...)
}

func TestMavenReactor(t *testing.T) {
	needPlugin(t)
	installMany(t)
	dir := project(t, "reactor")
	log := run(t, maven(dir, "mvn --threads 3 verify"))
	first := reactorArchives(t, dir)

	t.Run("a class of another module, beside the project's own metadata", func(t *testing.T) {
		own := metadata + "app/reflect-config.json"
		for _, name := range []string{"app/target/app-1.0.jar", "app/target/app-1.0-shaded.jar"} {
			jar := unzip(t, dir, name)
			if jar[own] != read(t, dir, "app/src/main/resources", own) {
				t.Errorf("%s has changed in %s:\n%s", own, name, jar[own])
			}
			expect(t, name, jar[metadata+"app/reachgen/reflect-config.json"], `"name": "com.shop.model.Item"`)
		}
	})
	t.Run("relocated classes", func(t *testing.T) {
		expect(t, "the shaded metadata", read(t, dir, "app/target/shaded-metadata", metadata, "app/reflect-config.json"), `"name": "com.shop.moved.Item"`)
	})
	t.Run("a war", func(t *testing.T) {
		war := unzip(t, dir, "web/target/web-1.0.war")
		expect(t, "the war's metadata", war["WEB-INF/classes/"+metadata+"web/reflect-config.json"], `"name": "com.shop.web.Till"`)
		expect(t, "the class path", read(t, dir, "web/target/reachgen/classpath.txt"), `jakarta.servlet-api-6.1.0.jar$`)
	})
	t.Run("parameters and a long class path", func(t *testing.T) {
		jar := unzip(t, dir, "options/target/options-1.0.jar")
		expect(t, "the metadata", jar[metadata+"options/reachability-metadata.json"], `"type": "com.shop.Receipt"`, `"glob": "templates/`)
		expect(t, "the properties", jar[metadata+"options/native-image.properties"], `--initialize-at-run-time=com.shop.Receipt`)
		if size := len(read(t, dir, "options/target/reachgen/classpath.txt")); size <= maxArgument {
			t.Errorf("a class path of %d bytes would fit on a command line", size)
		}
	})
	t.Run("modules to skip", func(t *testing.T) {
		for _, name := range []string{"target/classes", "empty/target/classes/META-INF", "skipped/target/classes/META-INF"} {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
				t.Errorf("%s exists", name)
			}
		}
	})
	t.Run("the log", func(t *testing.T) {
		expect(t, "the log", log, `^\[WARNING\] com/shop/web/Till.java:11: open: `, `^\[WARNING\]   value lost at `, `^\[INFO\] Passed: `)
		refuse(t, "the log", log, `native-image -cp|thread-safe|threadSafe`)
	})

	t.Run("a second build", func(t *testing.T) {
		refuse(t, "the log", run(t, maven(dir, "mvn --offline verify")), `Wrote \d+ entr`)
		if !maps.Equal(first, reactorArchives(t, dir)) {
			t.Error("the archives have changed")
		}
	})

	// Before the package phase, modules see each other as folders, which must not change the metadata.
	t.Run("without packaging, in another folder", func(t *testing.T) {
		other := project(t, "reactor")
		expect(t, "the log", run(t, maven(other, "mvn --offline process-classes reachgen:check")), `^\[INFO\] Passed: `)
		for _, folder := range []string{"app/target/classes/" + metadata + "app/reachgen", "options/target/classes/" + metadata + "options"} {
			// The properties file holds a digest of each of the others.
			if want, got := read(t, dir, folder, "native-image.properties"), read(t, other, folder, "native-image.properties"); got != want {
				t.Errorf("%s has:\n%s\nwant:\n%s", folder, got, want)
			}
		}
	})
}

func reactorArchives(t *testing.T, dir string) map[string]string {
	t.Helper()
	archives := map[string]string{}
	for _, name := range must(filepath.Glob(filepath.Join(dir, "*/target/*.[jw]ar"))) {
		archives[name] = read(t, name)
	}
	return archives
}

// maxArgument is Linux's limit on one argument. That of Windows, on a whole command line, is lower.
const maxArgument = 128 << 10

// installMany installs com.shop:many, whose empty dependencies have paths that add up to more than maxArgument.
func installMany(t *testing.T) {
	t.Helper()
	install := func(group, artifact, rest string) string {
		base := filepath.Join(localRepository(), strings.ReplaceAll(group, ".", "/"), artifact, "1", artifact+"-1")
		write(t, base+".pom", fmt.Sprintf("<project><modelVersion>4.0.0</modelVersion><groupId>%s</groupId>"+
			"<artifactId>%s</artifactId><version>1</version>%s</project>", group, artifact, rest))
		return base
	}
	var jar bytes.Buffer
	if err := zip.NewWriter(&jar).Close(); err != nil {
		t.Fatal(err)
	}
	// Maven names a lock file after the coordinates, so they must fit in 255 bytes. A jar's path has the artifact twice.
	const group = "many"
	prefix := strings.Repeat("x", 200)
	var dependencies strings.Builder
	for i := range maxArgument/(2*len(prefix)) + 1 {
		artifact := fmt.Sprint(prefix, i)
		write(t, install(group, artifact, "")+".jar", jar.String())
		fmt.Fprintf(&dependencies, "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>1</version></dependency>", group, artifact)
	}
	install("com.shop", "many", "<packaging>pom</packaging><dependencies>"+dependencies.String()+"</dependencies>")
}

func TestMavenCommittedMetadata(t *testing.T) {
	needPlugin(t)
	dir := project(t, "shop")
	write(t, filepath.Join(dir, "pom.xml"), read(t, dir, "committed.xml"))

	expect(t, "the log", runFailing(t, maven(dir, "mvn reachgen:check")), `Run "mvn compile reachgen:check"`)
	run(t, maven(dir, example(t, "maven.md", "Committed metadata", "sh")))
	expect(t, "the log", run(t, maven(dir, example(t, "maven.md", "Asking why", "sh")+" verify")),
		`^\[INFO\] .*com/shop/Main.java:11`, `^\[INFO\] Passed: `)

	file := filepath.Join(dir, "src/main/resources", metadata, "shop/reflect-config.json")
	write(t, file, withoutEntry(t, read(t, file), "com.shop.Order"))
	expect(t, "the log", runFailing(t, maven(dir, "mvn verify -Dreachgen.report=github")),
		`^\[ERROR\] src/main/java/com/shop/Main.java:11: error: .*\[missing-reflection\]$`, `^\[ERROR\] +fix: `, `^::error `, `BUILD FAILURE`)
	expect(t, "the report", read(t, dir, "target/reachgen/report.github"), `file=src/main/java/com/shop/Main.java,line=11`)

	expect(t, "the log", runFailing(t, maven(dir, "mvn reachgen:generate -Dreachgen.format=yaml")), `^\[ERROR\] .*use legacy or unified`)
}

// withoutEntry deletes the entries for a class from a reflect-config.json, unless one is the file's last.
func withoutEntry(t *testing.T, config, class string) string {
	t.Helper()
	name := regexp.QuoteMeta(`"name": "` + class + `"`)
	edited := regexp.MustCompile(`(?ms)^  \{(`+name+`[^\n]*|\n    `+name+`.*?^  \},)\n`).ReplaceAllString(config, "")
	if edited == config {
		t.Fatalf("there is no entry for %s in:\n%s", class, config)
	}
	return edited
}
