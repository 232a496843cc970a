package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"reachgen/schema"
)

// commands lists the commands in the order of the help. Help, completion and the keys of reachgen.yaml follow from it.
func commands() []command {
	return []command{
		generateCommand(),
		checkCommand(),
		explainCommand(),
		mergeCommand(),
		packsCommand(),
		completionCommand(),
		versionCommand(),
		helpCommand(),
	}
}

// command describes one command, and holds the state of one run of it.
type command struct {
	name     string
	operands string // As in the usage line.
	summary  string
	details  string
	examples []example
	words    []string // The operands that a shell can complete, if they are not files.
	runner
}

type example struct{ purpose, line string }

type runner interface {
	// flags declares the command's flags, bound to the runner's fields.
	flags(*pflag.FlagSet)
	run(ctx context.Context, c *console, operands []string) error
}

// configurable is a runner that takes defaults from reachgen.yaml. One that embeds scanFlags is.
type configurable interface{ configure(*console, *config) }

// flagless is a runner without flags.
type flagless func(c *console, operands []string) error

func (flagless) flags(*pflag.FlagSet) {}

func (f flagless) run(_ context.Context, c *console, operands []string) error { return f(c, operands) }

func (cmd command) flagSet() *pflag.FlagSet {
	fs := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	fs.SortFlags = false
	fs.SetOutput(io.Discard)
	cmd.flags(fs)
	return fs
}

func commandNames() []string {
	var names []string
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	return names
}

func findCommand(name string) (command, error) {
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, nil
		}
	}
	hint := didYouMean("", name, commandNames())
	switch {
	case strings.HasPrefix(name, "-"):
		hint = "; the command comes before its flags"
	case isArchive(name) || strings.ContainsAny(name, `/\`):
		hint = fmt.Sprintf(`; did you mean "reachgen generate %s"?`, name)
	}
	return command{}, usageError{"", fmt.Sprintf("unknown command %q%s", name, hint)}
}

func didYouMean(prefix, word string, known []string) string {
	nearest := schema.Closest(word, known)
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasPrefix(k, word) }); nearest == "" && i >= 0 && word != "" {
		nearest = known[i]
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", prefix+nearest)
}

func dispatch(ctx context.Context, c *console, args []string) error {
	if len(args) == 0 {
		printOverview(c.stderr)
		return errors.New("no command given")
	}
	name := args[0]
	switch name {
	case "-h", "-help", "--help":
		name = "help"
	case "-version", "--version":
		name = "version"
	}
	cmd, err := findCommand(name)
	if err != nil {
		return err
	}
	fs := cmd.flagSet()
	if err := parseFlags(fs, args[1:]); errors.Is(err, pflag.ErrHelp) {
		printHelp(c.stdout, cmd)
		return nil
	} else if err != nil {
		return usageError{cmd.name, err.Error()}
	}
	if target, ok := cmd.runner.(configurable); ok {
		settings, err := loadConfig(configName, fs)
		if err != nil {
			return err
		}
		target.configure(c, settings)
	}
	return cmd.run(ctx, c, fs.Args())
}

// usageError is a wrong command line.
type usageError struct{ command, cause string }

func (e usageError) Error() string {
	return fmt.Sprintf("%s\nRun %q for usage and examples.", e.cause, strings.TrimSpace("reachgen help "+e.command))
}
