package main

import (
	"fmt"
	"io"
	"strings"
)

// helpWidth is the column at which the descriptions of flags wrap.
const helpWidth = 110

func helpCommand() command {
	return command{name: "help", operands: "[COMMAND]", summary: "show a command's flags and examples", runner: flagless(help)}
}

func help(c *console, operands []string) error {
	if len(operands) == 0 {
		printOverview(c.stdout)
		return nil
	}
	cmd, err := findCommand(operands[0])
	if err == nil {
		printHelp(c.stdout, cmd)
	}
	return err
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, "reachgen works out the GraalVM native-image metadata that a Java program needs, without running it.\n\n")
	fmt.Fprint(w, "Usage: reachgen COMMAND [flags] [arguments]\n\nCommands:\n")
	var examples []example
	for _, cmd := range commands() {
		fmt.Fprintf(w, "  %-12s%s\n", cmd.name, cmd.summary)
		examples = append(examples, cmd.examples[:min(1, len(cmd.examples))]...)
	}
	fmt.Fprint(w, "\nExamples:\n")
	for _, e := range examples {
		fmt.Fprintf(w, "  %s\n", e.line)
	}
	fmt.Fprint(w, "\nExit status: 0 fine, 1 findings, 2 reachgen could not do its job.\n")
}

func printHelp(w io.Writer, cmd command) {
	flags := cmd.flagSet()
	usage := "reachgen " + cmd.name
	if flags.HasFlags() {
		usage += " [flags]"
	}
	fmt.Fprintf(w, "Usage: %s\n\n%s.\n", strings.TrimSpace(usage+" "+cmd.operands), strings.ToUpper(cmd.summary[:1])+cmd.summary[1:])
	if cmd.details != "" {
		fmt.Fprintf(w, "\n%s\n", cmd.details)
	}
	if len(cmd.examples) > 0 {
		fmt.Fprint(w, "\nExamples:\n")
	}
	for _, e := range cmd.examples {
		fmt.Fprintf(w, "  # %s\n  %s\n", e.purpose, e.line)
	}
	if flags.HasFlags() {
		fmt.Fprintf(w, "\nFlags:\n%s", flags.FlagUsagesWrapped(helpWidth))
	}
	if _, ok := cmd.runner.(configurable); ok {
		fmt.Fprintf(w, "\nFlags that add to a list can be repeated. %s in the working folder can hold any flag, and rules.\n", configName)
	}
}
