package main

import (
	"cmp"
	"io"
	"os"

	"golang.org/x/term"

	"reachgen/emit/text"
)

// console is the standard streams.
type console struct {
	stdin          io.Reader
	stdout, stderr *stream
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	return &console{stdin, &stream{writer: stdout}, &stream{writer: stderr}}
}

// stream keeps its first error, so that printing need not check each line.
type stream struct {
	writer io.Writer
	err    error
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.writer.Write(p)
	s.err = cmp.Or(s.err, err)
	return n, err
}

func (s *stream) printer(verbose bool) text.Printer {
	return text.Printer{W: s, Verbose: verbose, Color: s.takesColor()}
}

func (s *stream) takesColor() bool { return s.takesEscapes() && os.Getenv("NO_COLOR") == "" }

// takesEscapes reports whether the stream is a terminal that announces itself. Windows's old console does not, and
// would print escape sequences as they are.
func (s *stream) takesEscapes() bool {
	kind := os.Getenv("TERM")
	return (kind != "" && kind != "dumb" || os.Getenv("WT_SESSION") != "") && isTerminal(s.writer)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
