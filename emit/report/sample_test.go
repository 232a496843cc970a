package report

import (
	"bytes"
	"fmt"
	"testing"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

func render(t testing.TB, format Format, r *finding.Report, o Options) string {
	t.Helper()
	var out bytes.Buffer
	if err := Write(&out, format, r, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// shop has a finding of each shape: in the sources, in a jar, in a metadata file, without a place, and accepted.
func shop() *finding.Report {
	const own, jackson = "target/classes", "jackson-databind-2.19.0.jar"
	inMain := evidence.Location{Root: own, Class: "com.shop.Main", Method: "main", File: "com/shop/Main.java", Line: 14}
	inJar := evidence.Location{Root: jackson, Class: "com.fasterxml.ClassUtil", Method: "fields", File: "com/fasterxml/ClassUtil.java", Line: 1172}
	source := finding.Location{Location: inMain, Path: "src/main/java/com/shop/Main.java"}
	literal := &evidence.Step{Location: inMain, Text: "the class literal com.shop.Order"}
	listed := &evidence.Step{Location: inJar, Text: "reaches Class.getDeclaredFields", Prev: literal}
	order := []schema.Entry{
		{Kind: schema.Method, Name: "com.shop.Order", Member: schema.Constructor, Params: "int,java.lang.String[]", Condition: "com.shop.Main"},
		{Kind: schema.Field, Name: "com.shop.Order", Member: "total", Condition: "com.shop.Main"},
	}
	const config = "META-INF/native-image/reflect-config.json"
	return &finding.Report{
		GroupID: "com.shop", ArtifactID: "shop", Classes: 1204,
		Findings: []finding.Finding{{
			ID: finding.MissingReflection, Severity: finding.Error, Subject: "com.shop.Order", Location: source, Entries: order,
			Message: "com.shop.Order is not registered for reflection",
			Reason:  []finding.Step{{Location: source, Text: literal.Text}, {Location: finding.Location{Location: inJar}, Text: listed.Text}},
			Fix:     "run reachgen generate, or add this to reflect-config.json",
			Snippet: "{\n  \"name\": \"com.shop.Order\",\n  \"fields\": [{\"name\": \"total\"}]\n}\n",
		}, {
			ID: finding.UnknownKey, Severity: finding.Warning, Subject: config + " feilds", Message: `unknown key "feilds"`, Fix: `write "fields"`,
			Location: finding.Location{Location: evidence.Location{Root: own, File: config, Line: 4}, Column: 5, Path: "src/main/resources/" + config},
		}, {
			ID: finding.OpenSite, Severity: finding.Warning, Subject: "com.fasterxml.ClassUtil.fields", Location: finding.Location{Location: inJar},
			Message: "the target of Class.forName is not known", Reason: []finding.Step{{Text: "the flag --fail-on open"}},
		}, {
			ID: finding.MissingResource, Severity: finding.Error, Subject: "banner.txt", Message: "banner.txt is not included", Location: source,
			Accepted: &finding.Acceptance{Suppressed: true, Reason: "only read in development"},
		}, {
			ID: finding.StaleBaseline, Subject: "com.shop.Old", Message: "the baseline's entry for com.shop.Old matches nothing", Fix: "remove it",
		}},
		Dependencies: []finding.Dependency{
			{Name: own, Own: true, Verdict: finding.Missing, Needs: 4, Missing: 2},
			{Name: "guava-33.jar"},
			{Name: "h2-2.3.jar", Ships: true, Verdict: finding.Covered, Needs: 1},
			{Name: jackson, Verdict: finding.Open, Needs: 1, Open: 3},
		},
		Needs: []finding.Need{
			{Kind: schema.Resource, Name: "mail.txt", State: finding.Registered, Origin: "flow", Asker: own, CoveredBy: "resource-config.json"},
			{Entry: order[0], Status: evidence.Inferred, Origin: "hand-over", Asker: own, Reason: listed},
			{Entry: order[1], Status: evidence.Inferred, Origin: "hand-over", Asker: own, Reason: listed},
			{Kind: schema.Type, Name: "com.shop.Plugin", State: finding.Automatic, Origin: "flow", Asker: own, Reason: literal},
			{Kind: schema.Type, Name: "org.h2.Native", JNI: true, State: finding.Trusted, Origin: "flow", Asker: "h2-2.3.jar"},
			{Kind: schema.Bundle, Name: "Messages", Member: "de", Module: "m", State: finding.Optional, Origin: "pack jackson", Asker: jackson},
		},
		Sites: finding.SiteCounts{Proven: 12, Inferred: 5, Open: 3, Unsupported: 1},
		Notes: []string{"lib/old.jar does not exist"},
	}
}

// hostileNames each mean something to a browser, a terminal, a CI runner or a SARIF viewer.
func hostileNames() []string {
	return []string{
		`</script><script>window.broken=1</script><!--<script>`, `"'><img src=x onerror="window.broken=1">&lt;`, `</title></pre>{{.}}`,
		"::error::forged", "\u00a0 ::stop-commands::x", "a\n::add-mask::b\r::c", "a ##[error]b ###vso[task.complete]", "a,line=1::b%0A::c",
		"\x1b[2J\x00\x7f\u009b\u202e\u2028\U000e0001", "\xff\xc0\x80", `[click](javascript:x) {0} \`, "../../a b#c?d%zz:é", "__proto__",
	}
}

// named returns a report in which every string that could come from a jar is name.
func named(name string) *finding.Report {
	at := evidence.Location{Root: name, Class: name, Method: name, File: name, Line: 1}
	entry := schema.Entry{Kind: schema.Method, Name: name, Member: name, Params: name, Module: name, Condition: name}
	r := &finding.Report{
		GroupID: name, ArtifactID: name, Notes: []string{name},
		Dependencies: []finding.Dependency{{Name: name, Verdict: finding.Missing, Needs: 1, Missing: 1}},
		Needs:        []finding.Need{{Entry: entry, Origin: name, Asker: name, CoveredBy: name, Reason: &evidence.Step{Location: at, Text: name}}},
	}
	for _, path := range []string{name, ""} {
		place := finding.Location{Location: at, Path: path}
		r.Findings = append(r.Findings, finding.Finding{
			ID: finding.MissingReflection, Severity: finding.Error, Subject: name, Message: name, Location: place, Fix: name,
			Snippet: name + "\n" + name, Entries: []schema.Entry{entry}, Reason: []finding.Step{{Location: place, Text: name}},
		})
	}
	suppressed := r.Findings[0]
	suppressed.Accepted = &finding.Acceptance{Suppressed: true, Reason: name}
	r.Findings = append(r.Findings, suppressed)
	return r
}

const fieldsPerModel = 20

// large returns a report that lacks the fields of many models, each with a reason of ten steps.
func large(entries int) *finding.Report {
	r := &finding.Report{ArtifactID: "large"}
	for model := range entries / fieldsPerModel {
		class := fmt.Sprintf("com.shop.model.Model%04d", model)
		f := finding.Finding{ID: finding.MissingReflection, Severity: finding.Error, Subject: class, Message: class + " is not registered"}
		var reason *evidence.Step
		for line := 1; line <= 10; line++ {
			reason = &evidence.Step{Class: class, File: "Model.java", Line: line, Text: "is passed on", Prev: reason}
			f.Reason = append(f.Reason, finding.Step{Location: finding.Location{Location: reason.Location}, Text: reason.Text})
		}
		for field := range fieldsPerModel {
			entry := schema.Entry{Kind: schema.Field, Name: class, Member: fmt.Sprintf("field%02d", field)}
			f.Entries = append(f.Entries, entry)
			r.Needs = append(r.Needs, finding.Need{Entry: entry, Origin: "hand-over", Asker: "app.jar", Reason: reason})
		}
		r.Findings = append(r.Findings, f)
	}
	return r
}
