package rules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// MaxSize is the largest pack or keep rule file. It leaves room for some 40,000 rules.
const MaxSize = 4 << 20

// Error is a fault in a pack.
type Error struct {
	Source string
	Line   int // 0 if the fault is in the file as a whole.
	Cause  string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Source + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.Source, e.Line, e.Cause)
}

// faultAt makes an error whose Source is filled in on the way out.
func faultAt(line int, format string, args ...any) *Error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// Load reads the pack in a file.
func Load(file string) (*Pack, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, fmt.Errorf("reading rules: %w", err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading rules: %w", err)
	}
	return Parse(file, data)
}

// Parse reads a pack of the user's. Any error is an [*Error].
func Parse(source string, data []byte) (*Pack, error) { return parse(source, data, User) }

// ParseShipped reads a pack that lies in a jar, and refuses it if it does more than add entries.
func ParseShipped(source string, data []byte) (*Pack, error) { return parse(source, data, Shipped) }

// ParseInline reads the "rules" list of reachgen.yaml as a pack without a name. A nil or null list is an empty one.
func ParseInline(source string, rules *yaml.Node) (*Pack, error) {
	if rules == nil || rules.IsZero() || rules.ShortTag() == "!!null" {
		return &Pack{Source: source, Format: Format}, nil
	}
	scalar := func(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: rules.Line} }
	p, fault := build(&yaml.Node{Kind: yaml.MappingNode, Line: rules.Line, Content: []*yaml.Node{
		scalar("format"), scalar(strconv.Itoa(Format)), scalar("name"), scalar("inline"), scalar("rules"), rules,
	}}, User)
	if fault != nil {
		fault.Source = source
		return nil, fault
	}
	p.Name, p.Source = "", source
	return p, nil
}

func parse(source string, data []byte, kind Kind) (*Pack, error) {
	var p *Pack
	root, fault := readDocument(data)
	if fault == nil {
		p, fault = build(root, kind)
	}
	if fault != nil {
		fault.Source = source
		return nil, fault
	}
	p.Source = source
	return p, nil
}

func readDocument(data []byte) (*yaml.Node, *Error) {
	if len(data) > MaxSize {
		return nil, faultAt(0, "the pack is larger than %d MiB", MaxSize>>20)
	}
	var first, next yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil, faultAt(1, `the pack is empty; it needs "format", "name" and "rules"`)
	} else if err != nil {
		return nil, yamlFault(err, data)
	}
	for {
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			return first.Content[0], nil
		case err != nil:
			return nil, yamlFault(err, data)
		case next.Content[0].ShortTag() != "!!null":
			return nil, faultAt(next.Line, "a second YAML document starts here; a file holds one pack")
		}
	}
}

// yamlFault takes the line out of the YAML library's message, and explains the commonest slip: a glob without quotes.
func yamlFault(err error, data []byte) *Error {
	const quoteGlobs = `; put quotes around a value that starts with "*"`
	fault := &Error{Cause: strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:"))}
	if _, err := fmt.Sscanf(fault.Cause, "line %d:", &fault.Line); err == nil {
		_, fault.Cause, _ = strings.Cut(fault.Cause, ": ")
	}
	if rest, ok := strings.CutPrefix(fault.Cause, "unknown anchor '"); ok {
		anchor, _, _ := strings.Cut(rest, "'")
		before, _, _ := bytes.Cut(data, []byte("*"+anchor))
		fault.Line = 1 + bytes.Count(before, []byte("\n"))
		fault.Cause += quoteGlobs
	} else if strings.Contains(fault.Cause, "expected alphabetic or numeric") {
		fault.Cause += quoteGlobs
	}
	return fault
}

func build(root *yaml.Node, kind Kind) (*Pack, *Error) {
	if kind != Embedded {
		if fault := validate(root); fault != nil {
			return nil, fault
		}
	}
	p := &Pack{Kind: kind}
	if err := root.Decode(p); err != nil {
		return nil, yamlFault(err, nil)
	}
	for _, key := range narrowingKeys {
		if at := keyIndex(root, key); at >= 0 && kind == Shipped {
			return nil, faultAt(root.Content[at].Line, onlyEntries, key)
		}
	}
	p.adopt(p.Rules)
	for _, r := range p.written {
		if cause := r.fault(); cause != "" {
			return nil, &Error{Line: r.Line, Cause: cause}
		}
	}
	return p, nil
}
