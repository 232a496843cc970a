package rules

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// List is written as a YAML list or as its only item.
type List[T any] []T

// UnmarshalYAML implements [yaml.Unmarshaler].
func (l *List[T]) UnmarshalYAML(n *yaml.Node) error { return asList(n).Decode((*[]T)(l)) }

func asList(n *yaml.Node) *yaml.Node {
	if n = FollowAlias(n); n.Kind == yaml.SequenceNode {
		return n
	}
	return &yaml.Node{Kind: yaml.SequenceNode, Line: n.Line, Content: []*yaml.Node{n}}
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (r *Rule) UnmarshalYAML(n *yaml.Node) error {
	type plain Rule
	r.Line = n.Line
	mapping := *n
	if at := keyIndex(n, "call"); at >= 0 {
		mapping.Content = slices.Clone(n.Content)
		mapping.Content[at+1] = asList(n.Content[at+1])
	}
	return mapping.Decode((*plain)(r))
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (c *Callee) UnmarshalYAML(n *yaml.Node) error {
	m := parseMember(n.Value)
	owner, name, _ := strings.CutLast(m.Name, ".")
	*c = Callee{Owner: strings.ReplaceAll(owner, ".", "/"), Name: name, Prefix: m.Prefix}
	return nil
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (m *Member) UnmarshalYAML(n *yaml.Node) error {
	text, except := strings.CutPrefix(n.Value, "!")
	*m = parseMember(text)
	m.Except = except
	return nil
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (s *Site) UnmarshalYAML(n *yaml.Node) error {
	*s = parseSite(n.Value)
	return nil
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (o *Operand) UnmarshalYAML(n *yaml.Node) error {
	switch n.Value {
	case "this":
		*o = Receiver
	case "last":
		*o = Last
	default:
		var index int
		if err := n.Decode(&index); err != nil {
			return err
		}
		*o = Argument(index)
	}
	return nil
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (e *Effects) UnmarshalYAML(n *yaml.Node) error { return decodeSet(e, n, effectNames[:]) }

// UnmarshalYAML implements [yaml.Unmarshaler].
func (p *Places) UnmarshalYAML(n *yaml.Node) error { return decodeSet(p, n, placeNames[:]) }

func decodeSet[T Effects | Places](set *T, n *yaml.Node, names []string) error {
	for _, item := range asList(n).Content {
		word := FollowAlias(item).Value
		bit := slices.Index(names, word)
		if bit < 0 {
			return fmt.Errorf("line %d: unknown word %q", item.Line, word)
		}
		*set |= 1 << bit
	}
	return nil
}
