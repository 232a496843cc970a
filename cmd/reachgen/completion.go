package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func completionCommand() command {
	return command{
		name: "completion", operands: "bash|zsh|fish", summary: "print a shell's completion script",
		examples: []example{
			{"In ~/.bashrc", "source <(reachgen completion bash)"},
			{"In ~/.zshrc, after compinit", "source <(reachgen completion zsh)"},
			{"Once, for fish", "reachgen completion fish > ~/.config/fish/completions/reachgen.fish"},
		},
		words:  slices.Sorted(maps.Keys(completionScripts())),
		runner: flagless(printCompletion),
	}
}

func completionScripts() map[string]func(io.Writer, []command) {
	return map[string]func(io.Writer, []command){"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
}

func printCompletion(c *console, operands []string) error {
	script := completionScripts()[strings.Join(operands, " ")]
	if script == nil {
		return usageError{"completion", "name one shell: bash, zsh or fish"}
	}
	all := commands()
	// The help command cannot list the commands in its own description, which is part of that list.
	all[slices.IndexFunc(all, func(cmd command) bool { return cmd.name == "help" })].words = commandNames()
	script(c.stdout, all)
	return nil
}

// choices is the words that a flag takes, joined by spaces, or "" if it takes anything.
func choices(f *pflag.Flag) string {
	c, _ := f.Value.(choice)
	return strings.Join(c.words, " ")
}

// description is a flag's usage without the characters that some shell would need escaped.
func description(f *pflag.Flag) string {
	_, usage := pflag.UnquoteUsage(f)
	usage, _, _ = strings.Cut(usage, " (")
	return strings.NewReplacer("'", "’", "[", "(", "]", ")", ":", ",").Replace(usage)
}

func bashCompletion(w io.Writer, all []command) {
	fmt.Fprintf(w, `_reachgen() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words= flags=
  ((COMP_CWORD == 1)) && words='%s'
  ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]} in
`, strings.Join(commandNames(), " "))
	for _, cmd := range all {
		flags := cmd.flagSet()
		fmt.Fprintf(w, "    %s)\n      words='%s' flags='--%s'\n", cmd.name, strings.Join(cmd.words, " "), strings.Join(append(flagNames(flags), "help"), " --"))
		for _, f := range allFlags(flags) {
			if words := choices(f); words != "" {
				fmt.Fprintf(w, "      [[ $previous == --%s ]] && words='%s'\n", f.Name, words)
			}
		}
		fmt.Fprint(w, "      ;;\n")
	}
	fmt.Fprint(w, `  esac
  [[ $current == -* ]] && words=$flags
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _reachgen reachgen
`)
}

func zshCompletion(w io.Writer, all []command) {
	fmt.Fprint(w, "#compdef reachgen\n_reachgen() {\n  if ((CURRENT == 2)); then\n    local -a names=(\n")
	for _, cmd := range all {
		fmt.Fprintf(w, "      %q\n", cmd.name+":"+cmd.summary)
	}
	fmt.Fprint(w, "    )\n    _describe command names\n    return\n  fi\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n")
	action := func(words string) string {
		if words == "" {
			return "_files"
		}
		return "(" + words + ")"
	}
	for _, cmd := range all {
		fmt.Fprintf(w, "    %s) _arguments \\\n", cmd.name)
		for _, f := range allFlags(cmd.flagSet()) {
			if f.NoOptDefVal != "" {
				fmt.Fprintf(w, "      '--%s[%s]' \\\n", f.Name, description(f))
			} else {
				fmt.Fprintf(w, "      '*--%s=[%s]:value:%s' \\\n", f.Name, description(f), action(choices(f)))
			}
		}
		fmt.Fprintf(w, "      '*:argument:%s' ;;\n", action(strings.Join(cmd.words, " ")))
	}
	fmt.Fprint(w, `  esac
}
if [[ $funcstack[1] == _reachgen ]]; then _reachgen "$@"; else compdef _reachgen reachgen; fi
`)
}

func fishCompletion(w io.Writer, all []command) {
	for _, cmd := range all {
		fmt.Fprintf(w, "complete -c reachgen -n __fish_use_subcommand -f -a %s -d %q\n", cmd.name, cmd.summary)
		prefix := fmt.Sprintf("complete -c reachgen -n '__fish_seen_subcommand_from %s'", cmd.name)
		if len(cmd.words) > 0 {
			fmt.Fprintf(w, "%s -f -a '%s'\n", prefix, strings.Join(cmd.words, " "))
		}
		for _, f := range allFlags(cmd.flagSet()) {
			options := "-l " + f.Name
			if f.Shorthand != "" {
				options += " -s " + f.Shorthand
			}
			if words := choices(f); words != "" {
				options += " -x -a '" + words + "'"
			} else if f.NoOptDefVal == "" {
				options += " -r"
			}
			fmt.Fprintf(w, "%s %s -d '%s'\n", prefix, options, description(f))
		}
	}
}
