package schema

import (
	"encoding/json"
	"slices"
)

type nodeKind uint8

const (
	nullNode nodeKind = iota
	boolNode
	numberNode
	stringNode
	arrayNode
	objectNode
	printedNode // An object that is already JSON text. The parser gives none.
)

func (k nodeKind) String() string {
	return [...]string{"null", "a boolean", "a number", "a string", "an array", "an object", "an object"}[k]
}

// node is a JSON value, as it is read or written. One that was read knows where it stands, for the sake of messages.
type node struct {
	text     string // The contents of a string, or the spelling of any other scalar.
	key      string // In an object.
	children []node
	offset   int32 // Of the key if there is one, or else of the value.
	line     int32
	kind     nodeKind
}

// member returns the value that native-image would use for a key: the last.
func (n *node) member(key string) *node {
	for i := len(n.children) - 1; i >= 0 && n.kind == objectNode; i-- {
		if n.children[i].key == key {
			return &n.children[i]
		}
	}
	return nil
}

// value returns the node as encoding/json would.
func (n *node) value() any {
	switch n.kind {
	case boolNode:
		return n.text == "true"
	case numberNode:
		return json.Number(n.text)
	case stringNode:
		return n.text
	case arrayNode:
		array := make([]any, len(n.children))
		for i := range n.children {
			array[i] = n.children[i].value()
		}
		return array
	case objectNode:
		o := make(map[string]any, len(n.children))
		for i := range n.children {
			o[n.children[i].key] = n.children[i].value()
		}
		return o
	default:
		return nil
	}
}

// set gives an object a member, in place of any with that key.
func (n *node) set(member node) {
	if old := n.member(member.key); old != nil {
		*old = member
	} else {
		n.children = append(n.children, member)
	}
}

// clone returns a copy that shares no children with n.
func (n *node) clone() node {
	c := *n
	c.children = slices.Clone(n.children)
	for i := range c.children {
		c.children[i] = c.children[i].clone()
	}
	return c
}

// The constructors take the key that the value has in an object. An element of an array has none.

func stringOf(key, text string) node { return node{kind: stringNode, key: key, text: text} }

func trueOf(key string) node { return node{kind: boolNode, key: key, text: "true"} }

func arrayOf(key string, elements ...node) node {
	return node{kind: arrayNode, key: key, children: elements}
}

func objectOf(key string, members ...node) node {
	return node{kind: objectNode, key: key, children: members}
}
