package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
	"go.yaml.in/yaml/v3"

	"reachgen/scanner/rules"
	"reachgen/scanner/textfile"
)

// configName is the file, in the working folder, that holds defaults for flags, and rules.
const configName = "reachgen.yaml"

// config is what reachgen.yaml says besides flags.
type config struct {
	file     string
	absent   bool
	inputs   []string
	packs    []*rules.Pack
	settings rules.Settings
}

// loadConfig reads a file, if it is there, and sets the flags that it names and the command line did not.
func loadConfig(file string, flags *pflag.FlagSet) (*config, error) {
	c := &config{file: file}
	root, err := c.read()
	if err != nil || root == nil {
		return c, err
	}
	if root.Kind != yaml.MappingNode {
		return nil, c.fault(root, `expected keys such as "format:" and "rules:"`)
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(root.Content, 2) {
		key, value := pair[0], rules.FollowAlias(pair[1])
		if first, repeated := lines[key.Value]; repeated {
			return nil, c.fault(key, "%q is already set on line %d; keep one, with all the values", key.Value, first)
		}
		lines[key.Value] = key.Line
		switch key.Value {
		case "inputs":
			c.inputs, err = c.values(key, value)
		case "rules":
			err = c.readRules(value)
		case "settings":
			c.settings, err = rules.ParseSettings(c.file, value)
		default:
			err = c.setFlag(flags, key, value)
		}
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

// read returns the file's document, or nil if there is none.
func (c *config) read() (*yaml.Node, error) {
	data, err := textfile.ReadFile(c.file, rules.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		c.absent = true
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return rules.ReadDocument(c.file, data)
}

// misnamed returns the file that seems to be meant as the absent configuration, or "". Notepad adds ".txt" unasked.
func (c *config) misnamed() string {
	for _, name := range []string{strings.TrimSuffix(c.file, ".yaml") + ".yml", c.file + ".txt"} {
		if c.absent && exists(name) {
			return name
		}
	}
	return ""
}

func (c *config) setFlag(flags *pflag.FlagSet, key, value *yaml.Node) error {
	flag := flags.Lookup(key.Value)
	if flag == nil {
		known := []string{"inputs", "settings"}
		for _, cmd := range commands() {
			known = append(known, flagNames(cmd.flagSet())...)
		}
		if slices.Contains(known, key.Value) {
			return nil // It is for another command.
		}
		return c.fault(key, "unknown key %q%s", key.Value, cmp.Or(didYouMean("", key.Value, known), "; the keys are the long names of flags"))
	}
	values, err := c.values(key, value)
	if err != nil || flag.Changed {
		return err
	}
	if _, repeatable := flag.Value.(pflag.SliceValue); len(values) > 1 && !repeatable {
		return c.fault(key, "%q takes one value, not a list", key.Value)
	}
	for _, v := range values {
		if err := flag.Value.Set(v); err != nil {
			advice := map[string]string{"bool": "use true or false", "int": "use a whole number"}[flag.Value.Type()]
			return c.fault(value, "%q is not a value for %q: %s", v, key.Value, cmp.Or(advice, err.Error()))
		}
	}
	return nil
}

// values reads a scalar or a list of scalars.
func (c *config) values(key, value *yaml.Node) ([]string, error) {
	var values []string
	for _, item := range items(value) {
		if item.Kind != yaml.ScalarNode || rules.IsNull(item) {
			return nil, c.fault(item, "%q takes plain values; put quotes around one that holds \": \" or starts with a sign", key.Value)
		}
		// Options are split at any white space.
		if item.Style == yaml.DoubleQuotedStyle && strings.ContainsFunc(item.Value, unicode.IsControl) && !strings.HasSuffix(key.Value, "args") {
			return nil, c.fault(item, "%q has a control character; %s", item.Value, rules.BackslashAdvice)
		}
		values = append(values, item.Value)
	}
	return values, nil
}

// readRules takes a list in which each item is a rule or the name of a pack's file.
func (c *config) readRules(value *yaml.Node) error {
	inline := &yaml.Node{Kind: yaml.SequenceNode, Line: value.Line}
	for _, item := range items(value) {
		if item.Kind != yaml.ScalarNode || rules.IsNull(item) {
			inline.Content = append(inline.Content, item)
			continue
		}
		if slices.ContainsFunc(c.packs, func(pack *rules.Pack) bool { return pack.Source == item.Value }) {
			continue
		}
		pack, err := rules.Load(item.Value)
		if _, inPack := errors.AsType[*rules.Error](err); inPack {
			return err
		} else if err != nil {
			return c.fault(item, "%v", err)
		}
		c.packs = append(c.packs, pack)
	}
	if len(inline.Content) == 0 {
		return nil
	}
	pack, err := rules.ParseInline(c.file, inline)
	c.packs = append(c.packs, pack)
	return err
}

func (c *config) fault(at *yaml.Node, format string, args ...any) error {
	return &rules.Error{Source: c.file, Line: at.Line, Cause: fmt.Sprintf(format, args...)}
}

// items lets a list of one be written as its item, and an empty one as nothing.
func items(n *yaml.Node) []*yaml.Node {
	if rules.IsNull(n) {
		return nil
	} else if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	list := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		list[i] = rules.FollowAlias(item)
	}
	return list
}
