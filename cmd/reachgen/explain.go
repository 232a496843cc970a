package main

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"

	"reachgen/scanner/explain"
	"reachgen/scanner/textfile"
)

// maxErrorText is far more than any stack trace, and is searched in a second or two.
const maxErrorText = 16 << 20

func explainCommand() command {
	return command{
		name: "explain", operands: "NAME [INPUT...]", summary: "say why a class, member or resource is, or is not, registered",
		details: `NAME is a class, Class.member, Class#member or resource path; the package or folder may be left out.
With "-" or no NAME, the errors of a native image are read from standard input. Give the same INPUT
and flags as to generate.`,
		examples: []example{
			{"A class", "reachgen explain com.shop.Order app.jar"},
			{"One member, in a Maven project", "reachgen explain Order#total"},
			{"Whatever an image failed on", "./app 2>&1 | reachgen explain - app.jar"},
		},
		runner: &explainer{},
	}
}

type explainer struct{ scanFlags }

func (e *explainer) run(ctx context.Context, c *console, operands []string) error {
	// No class or resource is worth asking about by the name of a jar, so that must be the first INPUT.
	name, inputs := "", operands
	if len(operands) > 0 && !isArchive(operands[0]) && (len(operands) > 1 || !isFolder(operands[0])) {
		name, inputs = strings.TrimSpace(operands[0]), operands[1:]
	}
	if name == "" && isTerminal(c.stdin) {
		return usageError{"explain", "give a NAME, or pipe in the errors of a native image"}
	}
	queries := explain.ParseErrors(name)
	if name == "" || name == "-" {
		log, err := readLog(ctx, c.stdin)
		if err != nil {
			return err
		}
		if queries = explain.ParseErrors(log); len(queries) == 0 {
			return usageError{"explain", "no NAME was given, and standard input holds no error about a missing class, member, proxy or resource"}
		}
	}

	result, _, err := e.scan(ctx, c, inputs)
	if err != nil {
		return err
	}
	index, forErrors := explain.New(result), len(queries) > 0
	if !forErrors {
		queries = index.Resolve(name)
	}
	answers := make([]explain.Answer, len(queries))
	for i, query := range queries {
		answers[i] = index.Explain(query)
	}
	c.stdout.printer(e.verbose).Answers(answers, forErrors)
	return nil
}

// readLog reads to the end of r, and does not wait for that once ctx has ended.
func readLog(ctx context.Context, r io.Reader) (string, error) {
	var log []byte
	done := make(chan error, 1)
	go func() {
		var err error
		log, err = textfile.Read(r, maxErrorText)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if err != nil {
			return "", fmt.Errorf("standard input: %w; pass only the part with the error", err)
		}
		// A logger that writes to a terminal colours its lines.
		return regexp.MustCompile(`\x1b\[[0-9;]*[mK]`).ReplaceAllString(string(log), ""), nil
	}
}
