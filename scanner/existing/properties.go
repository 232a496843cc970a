package existing

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/properties"
	"reachgen/schema"
)

// Properties is one native-image.properties.
type Properties struct {
	Source
	// Document has an Arg entry for each of Args, and the resources and bundles that they include or exclude. Its
	// problems are those of reading the file and the files that it names, not of the options as such.
	schema.Document
	// Keys is all that the file defines, in order and with repeats.
	Keys           []properties.Property
	Args, JavaArgs []Arg
	ImageName      string
}

// Arg is one token of Args or JavaArgs.
type Arg struct {
	Text string // With ${.} replaced by the folder of the properties file.
	Line int
	// Followed is set on an option that names metadata files, if they are all among the documents.
	Followed bool
}

// maxPropertiesSize leaves room for options that list some 10,000 classes.
const maxPropertiesSize = 1 << 20

func parseProperties(source Source, data []byte, err error) *Properties {
	p := &Properties{Source: source}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	if len(data) > maxPropertiesSize {
		err = fmt.Errorf("the file is larger than %d MiB", maxPropertiesSize>>20)
	} else if err == nil {
		p.Keys, err = properties.Parse(data)
	}
	if syntax, ok := errors.AsType[*properties.SyntaxError](err); ok {
		err = &schema.Problem{Code: schema.InvalidValue, Fatal: true, Line: syntax.Line, Message: `\u is not followed by four hex digits`, Fix: "double the backslash"}
	}
	if err != nil {
		p.Problems = append(p.Problems, problemOf(err))
		return p
	}
	ignored := marked && len(p.Keys) > 0 && p.Keys[0].Line == 1
	if ignored {
		p.Problems = append(p.Problems, schema.Problem{
			Code: schema.ByteOrderMark, Line: 1, Column: 1,
			Message: "the file starts with a byte-order mark, so native-image ignores its first line", Fix: "save it without one",
		})
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n")
	p.Args, p.JavaArgs = p.tokens("Args", lines), p.tokens("JavaArgs", lines)
	name, _ := properties.Lookup(p.Keys, "ImageName")
	p.ImageName = strings.TrimSpace(name.Value)
	if args, _ := properties.Lookup(p.Keys, "Args"); ignored && args.Line == 1 {
		return p
	}
	for _, arg := range p.Args {
		p.addEntries(arg)
	}
	return p
}

// CommandLine is the Location of the properties that stand for [Options.Args]. They have no Name.
const CommandLine = "--args"

func commandLine(root *classpath.Root, args []string) *Properties {
	p := &Properties{Origin: Input, Root: root, Location: CommandLine}
	for _, text := range args {
		p.Args = append(p.Args, Arg{Text: text})
		p.addEntries(Arg{Text: text})
	}
	return p
}

// tokens splits a value at white space, as native-image does, and finds each token's line.
func (p *Properties) tokens(key string, lines []string) []Arg {
	property, ok := properties.Lookup(p.Keys, key)
	if !ok {
		return nil
	}
	// starts holds the offset in the value at which each further line begins.
	var starts []int
	for i, offset := property.Line-1, 0; i < len(lines) && offset < len(property.Value); i++ {
		line := lines[i]
		if i >= property.Line {
			line = "key=" + strings.TrimLeft(line, " \t\f")
		}
		if part, err := properties.Parse([]byte(line)); err == nil && len(part) == 1 {
			offset += len(part[0].Value)
		}
		starts = append(starts, offset)
	}
	var args []Arg
	offset, line := 0, property.Line
	for token := range strings.FieldsFuncSeq(property.Value, func(r rune) bool { return r == ' ' || r >= '\t' && r <= '\r' }) {
		offset += strings.Index(property.Value[offset:], token)
		for len(starts) > 1 && starts[0] <= offset {
			starts, line = starts[1:], line+1
		}
		args = append(args, Arg{Text: strings.ReplaceAll(token, "${.}", path.Dir(p.Name)), Line: line})
		offset += len(token)
	}
	return args
}

func (p *Properties) addEntries(arg Arg) {
	add := func(e schema.Entry) { p.Entries, p.Lines = append(p.Entries, e), append(p.Lines, arg.Line) }
	add(schema.Entry{Kind: schema.Arg, Name: arg.Text})
	switch option, value, _ := strings.Cut(arg.Text, "="); option {
	case "-H:IncludeResources":
		add(schema.ParsePattern(schema.Pattern, value))
	case "-H:ExcludeResources":
		add(schema.ParsePattern(schema.Exclude, value))
	case "-H:IncludeResourceBundles":
		for _, name := range schema.SplitList(value) {
			add(schema.ParseBundle(name))
		}
	}
}
