//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestGradle(t *testing.T) {
	need(t, "gradle")
	reachgenOnPath(t)
	dir := project(t, "shop")
	gradle := func(args ...string) *exec.Cmd {
		return command(dir, "gradle", append(args, "--no-daemon", "--console=plain", "--configuration-cache", "--warning-mode=fail",
			"-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1")...)
	}
	// The class that Jackson binds moves to another project of the build.
	const order = "src/main/java/com/shop/Order.java"
	write(t, filepath.Join(dir, "model/build.gradle.kts"), "plugins { java }\n")
	write(t, filepath.Join(dir, "model", order), read(t, dir, order))
	if err := os.Remove(filepath.Join(dir, order)); err != nil {
		t.Fatal(err)
	}
	own := metadata + "shop/reflect-config.json"
	write(t, filepath.Join(dir, "src/main/resources", own), `[{"name": "com.shop.Main"}]`)

	expect(t, "the log", run(t, gradle("check")), `^> Task :reachgen$`, `^Passed: `)
	jar := unzip(t, dir, "build/libs/shop.jar")
	expect(t, "the project's metadata", jar[own], `com.shop.Main`)
	expect(t, "the reflection metadata", jar[metadata+"shop-reachgen/reflect-config.json"], `"name": "com.shop.Order"`, `ConsoleAppender`)
	expect(t, "the resource metadata", jar[metadata+"shop-reachgen/resource-config.json"], `com/shop/order.json`, `logback.xml`)

	expect(t, "the second log", run(t, gradle("check")), `^> Task :reachgen UP-TO-DATE$`, `^Reusing configuration cache`)

	write(t, filepath.Join(dir, "reachgen.yaml"), "format: unified\n")
	write(t, filepath.Join(dir, "src/main/resources", own), `[{"name": "com.shop.Main"},]`)
	expect(t, "the third log", runFailing(t, gradle("check")), `^src/main/resources/`+own+`:1:\d+: error: .*\[invalid-json\]$`)
	expect(t, "the unified metadata", unzip(t, dir, "build/libs/shop.jar")[metadata+"shop-reachgen/reachability-metadata.json"], `"type": "com.shop.Order"`)
}
