package existing

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

const top = schema.Folder + "/"

// tree is files by path. Single quotes in them stand for double ones.
type tree map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (files tree) folder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, "'", `"`)), 0o666))
	}
	return dir
}

func (files tree) jar(t *testing.T, name string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must(t, archive.AddFS(os.DirFS(files.folder(t))))
	must(t, archive.Close())
	file := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(file, data.Bytes(), 0o666))
	return file
}

func registering(class string) string { return "[{'name':'" + class + "'}]" }

func open(t *testing.T, input string, dependencies ...string) *classpath.Path {
	t.Helper()
	cp, err := classpath.Open(t.Context(), classpath.Options{Inputs: []string{input}, ClassPath: dependencies})
	must(t, err)
	t.Cleanup(func() { must(t, cp.Close()) })
	return cp
}

func find(t *testing.T, o Options, input string, dependencies ...string) *Metadata {
	t.Helper()
	m, err := Find(open(t, input, dependencies...), o)
	must(t, err)
	return m
}

// wantClasses compares the registered classes, each with its origin.
func wantClasses(t *testing.T, m *Metadata, want string) {
	t.Helper()
	var got []string
	for _, d := range m.Documents {
		for _, e := range d.Entries {
			if e.Kind == schema.Type {
				got = append(got, fmt.Sprint(d.Origin, ":", e.Name))
			}
		}
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestDiscovery(t *testing.T) {
	m := find(t, Options{}, tree{
		top + schema.ReflectFile:                           registering("Top"),
		top + "a/b/c/d/" + schema.UnifiedFile:              "{'reflection':[\n{'type':'Deep'}]}",
		top + "reflection-config.json":                     registering("Misspelt"),
		"META-INF/" + schema.ReflectFile:                   registering("Outside"),
		"META-INF/versions/11/" + top + schema.ReflectFile: registering("Versioned"),
	}.folder(t), tree{top + schema.ReflectFile: registering("Shadowed"), top + schema.JNIFile: "[,"}.jar(t, "lib.jar"))
	wantClasses(t, m, "input:Deep input:Top dependency:Shadowed")

	match, ok := m.Covering(schema.Entry{Kind: schema.QueriedMethod, Name: "Deep", Member: "m"}, schema.Env{})
	if !ok || match.Name != top+"a/b/c/d/"+schema.UnifiedFile || match.Line != 2 {
		t.Errorf("got %+v", match)
	}
	broken := m.Documents[2]
	if len(broken.Problems) != 1 || broken.Problems[0].Code != schema.InvalidJSON || !strings.HasSuffix(broken.Location, "lib.jar!/"+top+schema.JNIFile) {
		t.Errorf("got %+v", broken)
	}
}

func TestArgs(t *testing.T) {
	disk := tree{"r.json": registering("OnDisk"), "dir/" + schema.JNIFile: registering("InDir")}.folder(t)
	onDisk := filepath.ToSlash(disk)
	m := find(t, Options{}, tree{
		top + "g/" + schema.PropertiesFile: "# c\r\nArgs = -H:ReflectionConfigurationResources=${.}/own.json,other.json \\\r\n" +
			"  -H:ConfigurationResourceRoots=${.},extra -H:JNIConfigurationResources=gone.json \\\r\n  \\\r\n" +
			"  -H:ReflectionConfigurationFiles=" + onDisk + "/r.json \\\r\n -H:ConfigurationFileDirectories=" + onDisk + "/dir \\\r\n" +
			"  -H:IncludeResources=a/.* -H:ExcludeResources=a/x -H:IncludeResourceBundles=b,c\r\nImageName = app \r\n",
		top + "g/own.json": registering("Own"), top + "g/" + schema.ReflectFile: registering("Once"), "extra/" + schema.ReflectFile: registering("Extra"),
	}.folder(t), tree{
		"other.json":                registering("Other"),
		top + schema.PropertiesFile: "Args = -H:JNIConfigurationFiles=" + onDisk + "/r.json",
	}.jar(t, "lib.jar"))
	wantClasses(t, m, "input:Once input:Own dependency:Other input:Extra input:OnDisk input:InDir")

	p := m.Properties[0]
	var lines []int
	for _, arg := range p.Args {
		lines = append(lines, arg.Line)
	}
	if !slices.Equal(lines, []int{2, 3, 3, 5, 6, 7, 7, 7}) || p.ImageName != "app" {
		t.Errorf("got lines %v and name %q", lines, p.ImageName)
	}
	if len(p.Problems) != 1 || !p.Problems[0].Fatal || p.Problems[0].Line != 3 || !strings.Contains(p.Problems[0].Message, "gone.json") {
		t.Errorf("got %+v", p.Problems)
	}
	excluded := schema.Entry{Kind: schema.Resource, Name: "a/x"}
	for need, want := range map[schema.Entry]bool{{Kind: schema.Resource, Name: "a/b"}: true, {Kind: schema.Bundle, Name: "c"}: true, excluded: false} {
		if m.Covers(need, schema.Env{}) != want {
			t.Errorf("Covers(%v) is not %v", need, want)
		}
	}
	if match, ok := m.Blocking(excluded); !ok || match.Line != 7 {
		t.Errorf("got %+v", match)
	}
}

func TestExcludeConfig(t *testing.T) {
	a := tree{top + "a/" + schema.ReflectFile: registering("A"), top + schema.JNIFile: registering("Namesake"), top + schema.PropertiesFile: "Args=-g"}
	b := tree{top + schema.JNIFile: registering("B")}
	cp := open(t, tree{"x": ""}.folder(t), a.jar(t, "a.jar"), b.jar(t, "b.jar"))
	m, err := Find(cp, Options{ExcludeConfig: [][2]string{{`a\.jar`, "^/META-INF/native-image/"}}})
	must(t, err)
	wantClasses(t, m, "dependency:Namesake dependency:B")
	if m.Properties != nil {
		t.Errorf("got %+v", m.Properties[0])
	}
	if _, err := Find(cp, Options{ExcludeConfig: [][2]string{{"(", ""}}}); err == nil {
		t.Error("a broken regex was accepted")
	}
}

func TestSkipGenerated(t *testing.T) {
	generated := func(class string) tree {
		data := []byte(`[{"name":"` + class + `"}]`)
		return tree{
			top + schema.PropertiesFile: string(schema.Seal("", map[string][]byte{schema.ReflectFile: data, schema.JNIFile: data})),
			top + schema.ReflectFile:    string(data), top + schema.JNIFile: registering(class + "Edited"),
		}
	}
	input, output, library := generated("In").folder(t), generated("Out").folder(t), generated("Lib").jar(t, "lib.jar")
	m := find(t, Options{SkipGenerated: true, OutputDir: output}, input, output, library)
	wantClasses(t, m, "input:InEdited dependency:OutEdited dependency:LibEdited dependency:Lib")
	m = find(t, Options{}, input)
	wantClasses(t, m, "input:InEdited input:In")
	if m.Documents[0].Generated || !m.Documents[1].Generated || !m.Properties[0].Generated {
		t.Errorf("got %+v and %+v", m.Documents[0], m.Documents[1])
	}
}

func TestRepository(t *testing.T) {
	current := tree{
		"g/lib/index.json": `[{'metadata-version':'new','latest':true,'tested-versions':['3'],'requires':['g:more'],'allowed-packages':['p.q']},
			{'metadata-version':'range','default-for':'1\\..*'},{'metadata-version':'old','tested-versions':['1.0'],'override':true}]`,
		"g/lib/new/" + schema.ReflectFile: registering("New"), "g/lib/range/" + schema.ReflectFile: registering("Range"),
		"g/lib/old/" + schema.ReflectFile: registering("Old"), "g/lib/old/deeper/" + schema.ReflectFile: registering("Deeper"),
		"g/more/index.json": "[{'metadata-version':'x','tested-versions':['1.0']}]", "g/more/x/" + schema.ReflectFile: registering("More"),
	}
	older := tree{"index.json": "[{'module':'g:lib','directory':'moved/lib'},{'module':'g:more','directory':'moved/more'}]"}
	for name, text := range current {
		older["moved"+name[1:]] = text
	}
	library := func(version string) string {
		return tree{
			"META-INF/maven/g/lib/pom.properties": "groupId=g\nartifactId=lib\nversion=" + version, top + schema.JNIFile: registering("Own"),
		}.jar(t, "lib.jar")
	}
	input := tree{"x": ""}.folder(t)
	for _, repository := range []string{current.folder(t), current.jar(t, "repository.zip"), older.folder(t)} {
		for jar, want := range map[string]string{
			library("1.0"):  "repository:Old repository:More",
			library("1.5"):  "dependency:Own repository:Range",
			library("11.5"): "dependency:Own repository:New",
			tree{"p/q/r.txt": ""}.jar(t, "lib-3.jar"):      "repository:New",
			tree{"other/r.txt": ""}.jar(t, "lib-3.jar"):    "",
			tree{"p/q/r.txt": ""}.jar(t, "unlisted-3.jar"): "",
		} {
			wantClasses(t, find(t, Options{Repository: repository}, input, jar), want)
		}
	}
	for _, bad := range []string{input, filepath.Join(input, "x"), filepath.Join(input, "absent")} {
		if _, err := Find(open(t, input), Options{Repository: bad}); err == nil || !strings.Contains(err.Error(), bad) {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}

func TestReadDirs(t *testing.T) {
	agent := tree{
		"run-1/" + schema.ReflectFile:         "\uFEFF" + registering("A"),
		"run-2/" + schema.PredefinedFile:      "[{'type':'agent-extracted','classes':[{'hash':'0a'}]}]",
		"run-2/" + schema.ClassDataFile("0a"): "bytes",
	}.folder(t)
	root := tree{
		top + schema.PropertiesFile: "Args = --a=1 --add-opens x -H:ReflectionConfigurationResources=${.}/b.json", top + "b.json": registering("B"),
		"samples/" + schema.ReflectFile: registering("Sample"),
	}.folder(t)
	jar := tree{top + "j/" + schema.PropertiesFile: "Args = --a=1 --add-opens y\nImageName = n", top + schema.ReflectFile: registering("A")}.jar(t, "a.jar")
	merged, err := ReadDirs(t.Context(), []string{agent, root, jar, tree{"x": ""}.jar(t, "plain.jar")})
	must(t, err)
	got := fmt.Sprint(merged.Entries, merged.Args, merged.ImageName, slices.Collect(maps.Keys(merged.ClassData)))
	if want := "[class A class B predefined class  (0a)] [--a=1 --add-opens x --add-opens y]n[0a]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestReadDirsRefusesToLoseAnything(t *testing.T) {
	predefined := "[{'type':'agent-extracted','classes':[{'hash':'0a'}]}]"
	for want, files := range map[string]tree{
		"holds no metadata":                     {"readme.txt": ""},
		"reflect-config.json: line 1, column 2": {schema.ReflectFile: "[,"},
		`"name" is missing`:                     {schema.ReflectFile: "[{}]"},
		"0a.classdata cannot be read":           {schema.PredefinedFile: predefined},
		"gone.json":                             {schema.PropertiesFile: "Args = -H:JNIConfigurationFiles=gone.json"},
		"ImageName":                             {"a/" + schema.PropertiesFile: "ImageName=a", "b/" + schema.PropertiesFile: "ImageName=b"},
		"different bytes": {
			"a/" + schema.PredefinedFile: predefined, "a/" + schema.ClassDataFile("0a"): "1",
			"b/" + schema.PredefinedFile: predefined, "b/" + schema.ClassDataFile("0a"): "2",
		},
	} {
		if _, err := ReadDirs(t.Context(), []string{files.folder(t)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestHugePropertiesAreRefused(t *testing.T) {
	p := parseProperties(Source{}, []byte("Args="+strings.Repeat("-a ", maxPropertiesSize/3)), nil)
	if len(p.Args) > 0 || len(p.Problems) != 1 || !strings.Contains(p.Problems[0].Message, "larger than 1 MiB") {
		t.Errorf("got %d options and the problems %v", len(p.Args), p.Problems)
	}
}
