package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"reachgen/scanner/rules"
	"reachgen/testdata/fixture"
)

// This test is here, and not in the fixture package, because go test ./... does not look under testdata.
func TestPrebuiltJarsMatchTheirSources(t *testing.T) {
	programs := must(fixture.Find("../../testdata"))
	if len(programs) == 0 {
		t.Fatal("no programs found")
	}
	for _, p := range programs {
		if must(p.Drifted()) {
			t.Errorf("%s was not built from the sources beside it; run make fixtures", p.Jar())
		}
	}
}

func TestVerify(t *testing.T) {
	inSampleFolder(t)
	stale := reachgen(t, "", "generate", "--verify", "app.jar")
	if !strings.Contains(stale, "\n+") || !strings.Contains(stale, "sample.Doorbell") || !strings.HasSuffix(stale, "[exit 1]\n") || isFolder("META-INF") {
		t.Errorf("before generate, --verify must print a diff, fail and write nothing:\n%s", stale)
	}
	if got := reachgen(t, "", "generate", "-q", "app.jar") + reachgen(t, "", "generate", "-q", "--verify", "app.jar"); got != "" {
		t.Errorf("after generate:\n%s", got)
	}
}

func TestInterruptWritesNothing(t *testing.T) {
	inSampleFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	status := run(ctx, newConsole(nil, &out, &out), []string{"generate", "app.jar"})
	if status != statusFailed || out.String() != "reachgen: interrupted\n" || isFolder("META-INF") {
		t.Errorf("status %d, output %q", status, &out)
	}
}

func utf16(text string) string {
	return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
}

func TestLogsAsShellsSaveThem(t *testing.T) {
	inSampleFolder(t)
	const clean = "java.lang.ClassNotFoundException: sample.French\n"
	for _, log := range []string{clean, utf16(strings.ReplaceAll(clean, "\n", "\r\n")), "\x1b[1;31m" + strings.ReplaceAll(clean, "\n", "\x1b[0m\n")} {
		if got := reachgen(t, log, "explain", "-", "app.jar"); !strings.HasPrefix(got, "class sample.French is ") {
			t.Errorf("%q gives:\n%s", log, got)
		}
	}
}

func TestMisnamedConfigIsNoted(t *testing.T) {
	for _, name := range []string{"reachgen.yml", "reachgen.yaml.txt"} {
		t.Run(name, func(t *testing.T) {
			inSampleFolder(t)
			write(t, name, "format: 1\nname: mine\n")
			expectOutput(t, "generate app.jar", false, name+" is not read; rename it to reachgen.yaml")
			if got := reachgen(t, "", "generate", "--rules", name, "app.jar"); strings.Contains(got, "is not read") {
				t.Errorf("as a pack it is read:\n%s", got)
			}
		})
	}
}

func TestConfigAsEditorsSaveIt(t *testing.T) {
	inSampleFolder(t)
	const clean = "# Settings\nannotation: sample.Reflect\nrules:\n  - classes: sample.French\n    register: [unsafe]\n"
	for _, content := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), "---\n" + clean + "---\n", strings.TrimSpace(clean),
		utf16(clean), strings.ReplaceAll(clean, "\n", " \t\n"), strings.ReplaceAll(clean, "\n", "\r"),
	} {
		write(t, configName, content)
		got := reachgen(t, "", "explain", "-v", "sample.French", "app.jar")
		if !strings.Contains(got, "sample.Reflect") || !strings.Contains(got, "reachgen.yaml:") {
			t.Errorf("with %q the flag or the rule is lost:\n%s", content, got)
		}
	}
}

func TestPrintedRuleClosesItsSite(t *testing.T) {
	inSampleFolder(t)
	_, fix, found := strings.Cut(reachgen(t, "", "generate", "app.jar"), "in reachgen.yaml:\n")
	if !found {
		t.Fatal("the sample has no open site")
	}
	fix, _, _ = strings.Cut(fix, "\n\n")
	write(t, configName, strings.ReplaceAll(fix, "com.example.TheClass", "sample.French"))
	if got := reachgen(t, "", "generate", "app.jar"); !strings.Contains(got, " 0 open.") {
		t.Errorf("after pasting\n%s\n%s", fix, got)
	}
}

func TestPacks(t *testing.T) {
	inSampleFolder(t)
	write(t, "mine.yaml", "format: 1\nname: mine\ntrigger: no.Such\nrules:\n  - classes: a.B\n    register: [fields]\n")
	applied, rest, _ := strings.Cut(reachgen(t, "", "packs", "--rules", "mine.yaml", "app.jar"), "Not applied:\n")
	if !strings.Contains(applied, "\n  jdk ") || !strings.Contains(rest, "no.Such is not on the class path (mine.yaml)") {
		t.Errorf("applied:\n%s\nnot applied:\n%s", applied, rest)
	}
}

func TestCompletion(t *testing.T) {
	for shell, test := range map[string]struct{ script, want string }{
		"bash": {`source "$S"; COMP_WORDS=(reachgen generate --format u); COMP_CWORD=3; _reachgen; echo "${COMPREPLY[@]}"`, "unified\n"},
		"fish": {`source "$S"; complete -C 'reachgen generate --format u'`, "unified"},
		"zsh":  {`compdef() { : }; _arguments() { print -l -- "$@" }; source "$S"; words=(reachgen generate x); CURRENT=3; _reachgen`, "(legacy unified)"},
	} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(err)
			}
			script := filepath.Join(t.TempDir(), "completion")
			write(t, script, reachgen(t, "", "completion", shell))
			t.Setenv("S", script)
			if got, err := exec.Command(shell, "-c", test.script).CombinedOutput(); err != nil || !strings.Contains(string(got), test.want) {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}
}

func TestVersionPrefersTheStamp(t *testing.T) {
	version = "v1.2.3"
	defer func() { version = "" }()
	if got := reachgen(t, "", "--version"); got != "reachgen v1.2.3\n" {
		t.Errorf("got %q", got)
	}
}

func TestManualNamesEveryFlag(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/cli.md")))
	for _, cmd := range commands() {
		for _, name := range flagNames(cmd.flagSet()) {
			if !strings.Contains(manual, "--"+name) {
				t.Errorf("docs/cli.md lacks --%s of %s", name, cmd.name)
			}
		}
	}
}

// FuzzConfig checks that any reachgen.yaml is read, or refused by name.
func FuzzConfig(f *testing.F) {
	f.Add("inputs: &a [a.jar]\nclasspath: *a\nquiet: true\nworkers: 2\nsettings: {p: {s: true}}\nrules:\n  - {classes: a.B, register: type}\n")
	f.Chdir(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "/") {
			t.Skip("it could name a pack outside the folder")
		}
		write(t, configName, text)
		_, err := loadConfig(configName, generateCommand().flagSet())
		if _, named := errors.AsType[*rules.Error](err); err != nil && !named {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
