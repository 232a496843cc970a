//go:build e2e && unix

package report

import (
	"testing"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

func TestPageSearch(t *testing.T) {
	b := startBrowser(t)
	b.open(shop())
	b.expect(".count", "5", "4", "6")
	b.expect(".jar .tag", "missing", "open", "covered", "needs nothing")

	b.search("TOTAL order")
	b.expect(".count", "1 of 5", "0 of 4", "1 of 6")
	b.expect(".finding summary > code", "missing-reflection")
	b.expect(".entry summary code", "field com.shop.Order.total")
	b.expect(".entry summary small", "when Main")
	b.click(".entry summary")
	b.expect(".entry .steps code", "com/shop/Main.java:14 · Main.main · target/classes",
		"com/fasterxml/ClassUtil.java:1172 · ClassUtil.fields · jackson-databind-2.19.0.jar")

	b.search("no such thing")
	b.expect(".none", "Nothing matches.", "Nothing matches.", "Nothing matches.")

	b.click(`[data-jar="h2-2.3.jar"]`)
	b.expect(".entry summary code", "JNI class org.h2.Native")
	b.click(`[data-origin="flow"]`)
	b.expect(".entry .tag", "covered", "automatic", "trusted")

	b.open(&finding.Report{})
	b.expect(".none", "No findings.", "No jars or folders.", "No entries.")
}

func TestPageFollowsTheColourScheme(t *testing.T) {
	b := startBrowser(t)
	b.open(shop())
	background := func(scheme string) string {
		b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
		return b.eval("getComputedStyle(document.body).backgroundColor")
	}
	if light, dark := background("light"), background("dark"); light == dark {
		t.Errorf("the background is %s in both", light)
	}
}

func TestPageShowsHostileNamesAsText(t *testing.T) {
	b := startBrowser(t)
	for _, name := range hostileNames() {
		b.open(named(name))
		shown := text.Escape(name)
		b.click("[data-jar]")
		b.click(".entry summary")
		b.expect("h1", shown+":"+shown)
		b.expect(".jar a", shown)
		b.expect(".entry summary .muted", shown)
		if got := b.eval(`document.querySelector(".entry .steps li").firstChild.data`); got != shown {
			t.Errorf("the step %q is shown as %q", name, got)
		}
		if got := b.eval("[window.broken, document.images.length, document.scripts.length]"); got != ",0,2" {
			t.Errorf("%q ran or added something: %s", name, got)
		}
	}
}

func TestPageDrawsManyEntriesInParts(t *testing.T) {
	b := startBrowser(t)
	b.open(large(20_000))
	b.expect("#shown", "Showing 100 of 20000")
	const visibleFindings = `document.querySelectorAll(".finding:not([hidden])").length`
	first := b.eval(visibleFindings)
	b.click("#more-findings")
	if then := b.eval(visibleFindings); first != "15" || then != "115" {
		t.Errorf("%s findings are shown at first and then %s", first, then)
	}
	b.click("#more")
	b.expect("#shown", "Showing 200 of 20000")
	b.search("model0999.field19")
	b.expect(".entry summary code", "field com.shop.model.Model0999.field19")
	b.expect("#more")
}
