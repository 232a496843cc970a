// Command reachgen writes the GraalVM native-image metadata that a Java program needs. See docs/cli.md.
//
// This package holds flags, commands and the exit status, and no analysis. A command is one file with a type that
// implements runner, and one line in commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// The exit statuses.
const (
	statusFine     = 0
	statusFindings = 1
	statusFailed   = 2
)

// errFindings ends a command that did its job, and has printed what is wrong with the program.
var errFindings = errors.New("there are findings")

func main() {
	collector.start()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second interrupt kills at once.
	os.Exit(run(ctx, newConsole(os.Stdin, os.Stdout, os.Stderr), os.Args[1:]))
}

func run(ctx context.Context, c *console, args []string) int {
	err := profiled(func() error { return dispatch(ctx, c, args) })
	if lost := c.stdout.err; lost != nil && (err == nil || errors.Is(err, errFindings)) {
		err = fmt.Errorf("the output is incomplete: %w", lost)
	}
	switch {
	case err == nil:
		return statusFine
	case errors.Is(err, errFindings):
		return statusFindings
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	c.stderr.printer(false).Error(err)
	return statusFailed
}
