package rules

import (
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"

	"reachgen/scanner/textfile"
)

// Load reads the pack in a file.
func Load(file string) (*Pack, error) {
	data, err := textfile.ReadFile(file, MaxSize)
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
	if rules == nil || rules.IsZero() || IsNull(rules) {
		return &Pack{Source: source, Format: Format}, nil
	}
	scalar := func(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: rules.Line} }
	p, fault := build(&yaml.Node{Kind: yaml.MappingNode, Line: rules.Line, Content: []*yaml.Node{
		scalar("format"), scalar(strconv.Itoa(Format)), scalar("name"), scalar("inline"), scalar("rules"), rules,
	}}, User)
	if fault != nil {
		return nil, fault.in(source)
	}
	p.Name, p.Source = "", source
	return p, nil
}

func parse(source string, data []byte, kind Kind) (*Pack, error) {
	root, fault := readDocument(data)
	if fault != nil {
		return nil, fault.in(source)
	} else if root == nil {
		return nil, faultAt(1, `the pack is empty; it needs "format", "name" and "rules"`).in(source)
	}
	p, fault := build(root, kind)
	if fault != nil {
		return nil, fault.in(source)
	}
	p.Source = source
	return p, nil
}

func build(root *yaml.Node, kind Kind) (*Pack, *Error) {
	if kind != Embedded {
		if fault := validate(root); fault != nil {
			return nil, fault
		}
	}
	p := &Pack{Kind: kind}
	if err := root.Decode(p); err != nil {
		return nil, libraryFault(err)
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
