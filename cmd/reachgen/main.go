// Command reachgen writes the GraalVM native-image metadata that a Java program needs. See docs/cli.md.
//
// This package holds flags, commands and the exit status, and no analysis. A command is one file with a type that
// implements runner, and one line in commands.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"golang.org/x/term"

	"reachgen/emit/text"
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
	headroom := tuneCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second interrupt kills at once.
	status := run(ctx, &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}, os.Args[1:])
	runtime.KeepAlive(headroom)
	os.Exit(status)
}

func run(ctx context.Context, c *console, args []string) int {
	err := profiled(func() error { return dispatch(ctx, c, args) })
	switch {
	case err == nil:
		return statusFine
	case errors.Is(err, errFindings):
		return statusFindings
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	printerFor(c.stderr, false).Error(err)
	return statusFailed
}

// console is the standard streams.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

func printerFor(w io.Writer, verbose bool) text.Printer {
	return text.Printer{W: w, Verbose: verbose, Color: takesEscapes(w) && os.Getenv("NO_COLOR") == ""}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// takesEscapes reports whether w is a terminal that announces itself. Windows's old console does not, and would print
// escape sequences as they are.
func takesEscapes(w io.Writer) bool {
	kind := os.Getenv("TERM")
	return (kind != "" && kind != "dumb" || os.Getenv("WT_SESSION") != "") && isTerminal(w)
}
