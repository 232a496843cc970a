//go:build e2e

package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// actionlint also reads the action that a workflow uses, and holds the inputs and outputs against it.
func TestWorkflowLints(t *testing.T) {
	need(t, "actionlint", "git")
	dir := t.TempDir()
	run(t, command(dir, "git", "init", "--quiet"))
	write(t, filepath.Join(dir, "tools/reachgen/action.yml"), read(t, checkout, "action.yml"))
	workflow, file := example(t, "ci.md", "GitHub Actions", "yaml"), filepath.Join(dir, ".github/workflows/metadata.yml")
	write(t, file, workflow)
	if output, err := command(dir, "actionlint").CombinedOutput(); err != nil {
		t.Errorf("actionlint: %v\n%s", err, output)
	}
	write(t, file, strings.Replace(workflow, "classpath:", "libraries:", 1))
	expect(t, "the verdict on a wrong input", runFailing(t, command(dir, "actionlint")), `input "libraries" is not defined`)
}

// step is one step of a workflow or action.
type step struct {
	Run, Uses string
	With, Env map[string]string
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// action returns the commands that GitHub's runner would start for the action, and the file that takes its outputs.
func action(t *testing.T, dir string, with map[string]string) (build, check *exec.Cmd, outputs string) {
	t.Helper()
	definition := decode[struct {
		Inputs map[string]struct{ Default string }
		Runs   struct{ Steps []step }
	}](t, read(t, checkout, "action.yml"))
	temporary := t.TempDir()
	outputs = filepath.Join(temporary, "outputs")
	shell := func(s step) *exec.Cmd {
		cmd := command(dir, "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", s.Run)
		cmd.Env = append(os.Environ(), "GITHUB_ACTION_PATH="+must(filepath.Abs(checkout)), "RUNNER_TEMP="+temporary, "GITHUB_OUTPUT="+outputs)
		for variable, value := range s.Env {
			for name, input := range definition.Inputs {
				value = strings.ReplaceAll(value, "${{ inputs."+name+" }}", cmp.Or(with[name], input.Default))
			}
			cmd.Env = append(cmd.Env, variable+"="+value)
		}
		return cmd
	}
	steps := definition.Runs.Steps
	return shell(steps[len(steps)-2]), shell(steps[len(steps)-1]), outputs
}

func TestWorkflowRuns(t *testing.T) {
	need(t, "bash")
	needPlugin(t)
	dir := project(t, "shop")
	write(t, filepath.Join(dir, "pom.xml"), read(t, dir, "committed.xml"))
	workflow := decode[struct {
		Jobs map[string]struct{ Steps []step }
	}](t, example(t, "ci.md", "GitHub Actions", "yaml"))
	var with map[string]string
	for _, s := range workflow.Jobs["check"].Steps {
		if s.Run != "" {
			run(t, maven(dir, s.Run))
		} else if s.Uses == "./tools/reachgen" {
			with = s.With
		}
	}

	build, check, outputs := action(t, dir, with)
	run(t, build)
	expect(t, "the annotations", runFailing(t, check), `^::error .*file=src/main/java/com/shop/Main.java,line=11::`)
	expect(t, "the report", read(t, strings.TrimSpace(strings.TrimPrefix(read(t, outputs), "sarif="))), `"uri": "src/main/java/com/shop/Main.java"`)

	run(t, command(dir, filepath.Join(filepath.Dir(outputs), "reachgen", "reachgen"), "generate", "--classpath", with["classpath"]))
	with["paths"], with["flags"] = filepath.Join(dir, "target", "classes")+"\n", "--workers=1\n\n--verbose\n"
	build, check, _ = action(t, dir, with)
	run(t, build)
	expect(t, "the verdict", run(t, check), `^Passed: `)
}
