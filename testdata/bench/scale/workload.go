//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"reachgen/scanner/finding"
	"reachgen/schema"
)

// A workload is an input that grows in one kind of item, and the commands to time on it.
type workload struct {
	name  string // What the items are.
	usual int    // How many a large project has.
	write func(dir string, items int) error
	rows  []row
}

// A row is one command line, in which $reachgen, $self and $dir stand for the two programs and the input's folder.
type row struct {
	name, line, stdin string
	status            int
}

// The ways to give reachgen the synthetic program.
const (
	asDependencies = " -cp $dir/core.jar:$dir/lib/* $dir/app.jar"
	asInputs       = " -cp $dir/core.jar $dir/app.jar $dir/lib/*"
	asOwn          = " -g " + libraryGroup + asInputs
	alone          = " -cp $dir/core.jar $dir/app.jar"
)

// failed is the exit status of a check with errors.
const failed = 1

func workloads() []workload {
	report := func(format string) row {
		return row{name: format, line: "$reachgen check --report " + format + " -o $dir/none" + alone, status: failed}
	}
	return []workload{
		{"classes", 50_000, writeClasses, []row{
			{name: "in dependencies", line: "$reachgen generate -o $dir/out" + asDependencies},
			{name: "in INPUT libraries", line: "$reachgen generate -o $dir/given" + asInputs},
			{name: "in own INPUTs", line: "$reachgen generate -o $dir/all" + asOwn},
			{name: "check", line: "$reachgen check -o $dir/none" + asDependencies, status: failed},
			{name: "explain", line: "$reachgen explain Record2#total" + asDependencies},
			{name: "Go API", line: "$self -api -dir $dir"},
		}},
		{"resources", 10_000, writeResources, []row{
			{name: "generate", line: "$reachgen generate -o $dir/out --resource static/**/*.css" + alone},
			{name: "check", line: "$reachgen check -o $dir/none --resource static/**/*.css" + alone, status: failed},
		}},
		{"entries", 50_000, writeEntries, []row{
			{name: "generate", line: "$reachgen generate -o $dir/out" + asOwn + " $dir/trace"},
			{name: "check", line: "$reachgen check -o $dir/none" + asOwn + " $dir/trace", status: failed},
			{name: "merge", line: "$reachgen merge -o $dir/legacy $dir/trace"},
			{name: "merge to unified", line: "$reachgen merge --format unified -o $dir/unified $dir/trace"},
		}},
		{"rules", 600, writeRules, []row{
			{name: "generate", line: "$reachgen generate -o $dir/out --rules $dir/rules.yaml" + asOwn},
		}},
		{"findings", 2_000, writeFindings, []row{
			report("text"), report("json"), report("sarif"), report("github"), report("html"),
			{name: "baseline", line: "$reachgen check --baseline $dir/baseline.json --update-baseline -o $dir/none" + alone},
			{name: "explain errors", line: "$reachgen explain -" + alone, stdin: "$dir/errors.log"},
		}},
	}
}

func writeClasses(dir string, classes int) error { return programOf(classes).write(dir) }

// resourcesPerFolder is as many as a folder of templates or of a web page's files tends to hold.
const resourcesPerFolder = 20

// writeResources gives each folder of resources a class that reads one file by its name and others by a prefix. That
// one names further files, and a third of the rest are never used.
func writeResources(dir string, resources int) error {
	folders := max(resources/resourcesPerFolder, 1)
	return writeApp(dir, func(app *jar) {
		for f := range folders {
			index, pages := fmt.Sprintf("config/site%d.properties", f), fmt.Sprintf("pages/site%d/", f)
			app.class(resourceReader(fmt.Sprintf("%s/web%d/Site%d", appPackage, f/classesPerPackage, f), index, pages))
			app.file(index, fmt.Appendf(nil, "title=Site %d\nlogo=static/site%[1]d/file2.png\nstart=%sfile3.html\n", f, pages))
			for i := 1; i < resourcesPerFolder; i++ {
				name := [...]string{"pages/site%d/file%d.html", "static/site%d/file%d.css", "static/site%d/file%d.png"}[i%3]
				app.file(fmt.Sprintf(name, f, i), fmt.Appendf(nil, "<h1>Part %d of site %d</h1>\n<p>See ${order.total} below.</p>\n", i, f))
			}
		}
	})
}

const (
	// entriesPerPackage is what traceOf gives.
	entriesPerPackage = 200
	// traces is how many runs of a tracing agent the entries are spread over.
	traces = 4
)

// writeEntries writes the traces of a program that is large enough to have that many entries.
func writeEntries(dir string, entries int) error {
	p := program{packages: max(entries/entriesPerPackage, 1)}
	for trace := range traces {
		var all []schema.Entry
		for pkg := trace; pkg < p.packages; pkg += traces {
			all = append(all, traceOf(pkg)...)
		}
		files, err := schema.Encode(all, schema.Legacy)
		if err != nil {
			return err
		}
		for name, data := range files {
			if err := writeFile(filepath.Join(dir, "trace", schema.Folder, fmt.Sprint("run", trace), name), data); err != nil {
				return err
			}
		}
	}
	return p.write(dir)
}

// traceOf registers the members of a package one by one, with a few entries that have gone stale.
func traceOf(pkg int) []schema.Entry {
	var entries []schema.Entry
	add := func(role int, kind schema.Kind, member, params string) {
		entries = append(entries, schema.Entry{
			Kind: kind, Name: dotted(className(pkg, role)), Member: member, Params: params, Condition: dotted(className(pkg, module)),
		})
	}
	for role := firstRecord; role < module; role++ {
		add(role, schema.Type, "", "")
		add(role, schema.Method, schema.Constructor, "")
		add(role, schema.Flag, schema.AllPublicFields, "")
		if role >= firstService {
			add(role, schema.Field, "next", "")
			add(role, schema.Method, "handle", "java.lang.Object")
			add(role, schema.QueriedMethod, "describe", "java.lang.String")
			continue
		}
		for _, property := range properties {
			add(role, schema.Field, property, "")
			add(role, schema.Method, accessor("get", property), "")
			add(role, schema.Method, accessor("set", property), "java.lang.String")
		}
	}
	add(firstRecord, schema.Field, "removed", "")
	add(firstService, schema.Method, "renamed", "int")
	entries = append(entries,
		schema.Entry{Kind: schema.Type, Name: dotted(packageName(pkg)) + ".Deleted"},
		schema.Entry{Kind: schema.Proxy, Name: dotted(className(pkg, port))},
		schema.Entry{Kind: schema.Serial, Name: dotted(className(pkg, failure))},
		schema.Entry{Kind: schema.Pattern, Name: packageName(pkg) + `/[^/]*\.xml`})
	for i := len(entries); i < entriesPerPackage; i++ {
		entries = append(entries, schema.Entry{Kind: schema.Resource, Name: fmt.Sprintf("%s/file%d.txt", packageName(pkg), i)})
	}
	return entries
}

// writeRules writes rules of each kind for each package of a program that grows with them.
func writeRules(dir string, rules int) error {
	kinds := []string{
		"{classes: $package.Record*, register: [fields, constructors]}",
		"{subtypes: $port, register: [default-constructor]}",
		"{annotation: org.core.Entity, classes: $package.*, register: [bind]}",
		"{call: $service.format, does: load-class, name: 0}",
		"{file: $folder/defaults.properties, register: [default-constructor]}",
		"{resources: ['$folder/*.properties'], when: $module}",
	}
	p := program{packages: max(rules/len(kinds), 1)}
	var pack strings.Builder
	pack.WriteString("format: 1\nname: scale\nrules:\n")
	for pkg := range p.packages {
		of := func(role int) string { return dotted(className(pkg, role)) }
		names := strings.NewReplacer("$package", dotted(packageName(pkg)), "$folder", packageName(pkg),
			"$port", of(port), "$service", of(firstService), "$module", of(module))
		for _, rule := range kinds {
			fmt.Fprintf(&pack, "  - %s\n", names.Replace(rule))
		}
	}
	if err := writeFile(filepath.Join(dir, "rules.yaml"), []byte(pack.String())); err != nil {
		return err
	}
	return p.write(dir)
}

// findingsPerSuppression also says how many findings there are for each error in the log of an image.
const findingsPerSuppression = 20

// writeFindings writes a program without metadata, in which each of many jobs makes its own task by name.
func writeFindings(dir string, findings int) error {
	name := func(kind string, i int) string {
		return fmt.Sprintf("%s/batch%d/%s%d", appPackage, i/classesPerPackage, kind, i)
	}
	baseline := finding.Baseline{Version: finding.BaselineVersion, File: filepath.Join(dir, "baseline.json"), Findings: []finding.Known{}}
	var log []byte
	for i := 0; i < findings; i += findingsPerSuppression {
		subject := dotted(name("Task", i))
		log = fmt.Appendf(log, "java.lang.ClassNotFoundException: %s\n\tat %s.run(Job.java:7)\n", subject, dotted(name("Job", i)))
		if i%(2*findingsPerSuppression) == 0 {
			log = fmt.Appendf(log, "java.lang.ClassNotFoundException: %s\n", dotted(name("Tsak", i)))
			subject += "*"
		}
		baseline.Suppressions = append(baseline.Suppressions, finding.Suppression{ID: finding.MissingReflection, Subject: subject, Reason: "It never runs."})
	}
	if err := writeFile(filepath.Join(dir, "errors.log"), log); err != nil {
		return err
	}
	if err := baseline.Write(); err != nil {
		return err
	}
	return writeApp(dir, func(app *jar) {
		for i := range findings {
			app.class(job(name("Job", i), name("Task", i)))
			app.class(task(name("Task", i)))
		}
	})
}
