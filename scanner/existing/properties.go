package existing

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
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

func parseProperties(source Source, data []byte, err error) *Properties {
	p := &Properties{Source: source}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	if err == nil {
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
	p := &Properties{Source: Source{Origin: Input, Root: root, Location: CommandLine}}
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

// pointer is an option that names further metadata.
type pointer struct {
	kind   string // The standard name of the files; empty if the option names folders.
	onDisk bool   // Or else on the class path.
}

func parsePointer(option string) (pointer, bool) {
	name, hosted := strings.CutPrefix(option, "-H:")
	switch name {
	case "ConfigurationFileDirectories":
		return pointer{onDisk: true}, hosted
	case "ConfigurationResourceRoots":
		return pointer{}, hosted
	case "ReachabilityMetadataResources":
		return pointer{kind: schema.UnifiedFile}, hosted
	}
	subject, where, _ := strings.Cut(name, "Configuration")
	kind, known := map[string]string{
		"Reflection": schema.ReflectFile, "JNI": schema.JNIFile, "DynamicProxy": schema.ProxyFile,
		"Resource": schema.ResourceFile, "Serialization": schema.SerializationFile, "SerializationDeny": schema.DenyFile,
		"PredefinedClasses": schema.PredefinedFile,
	}[subject]
	return pointer{kind: kind, onDisk: where == "Files"}, hosted && known && (where == "Files" || where == "Resources")
}

// follow enqueues the files that the Args name.
func (f *finder) follow(p *Properties) {
	for i := range p.Args {
		arg := &p.Args[i]
		option, list, _ := strings.Cut(arg.Text, "=")
		to, ok := parsePointer(option)
		if !ok {
			continue
		}
		arg.Followed = true
		for _, name := range schema.SplitList(list) {
			problem := schema.Problem{Code: schema.Unreadable, Line: arg.Line}
			switch {
			case !to.onDisk:
				// A resource root without metadata is no error to native-image.
				if f.followResource(to, name) || to.kind == "" {
					continue
				}
				problem.Fatal, problem.Message = true, fmt.Sprintf("%s names %q, which is not on the class path", option, name)
			case p.Origin != Input:
				// A library's say-so is no reason to open the user's files.
				problem.Message = fmt.Sprintf("%s names %q outside the class path, which is not read for a dependency", option, name)
			case f.followDisk(p.Source, to, name):
				continue
			default:
				// Not fatal, since the build may run in another folder.
				problem.Message = fmt.Sprintf("%s names %q, which does not exist from the working folder", option, name)
				if f.path.Find(path.Clean(name)) != nil {
					problem.Fix = "for a file on the class path, use " + strings.TrimSuffix(option, "Files") + "Resources"
				}
			}
			arg.Followed = false
			p.Problems = append(p.Problems, problem)
		}
	}
}

func (f *finder) followResource(to pointer, name string) (found bool) {
	if to.kind == "" {
		for _, kind := range schema.FileNames() {
			found = f.followResource(pointer{kind: kind}, path.Join(name, kind)) || found
		}
		return found
	}
	for _, file := range f.path.FindAll(strings.TrimPrefix(path.Clean(name), "/")) {
		f.enqueueFile(file, to.kind)
		found = true
	}
	return found
}

func (f *finder) followDisk(from Source, to pointer, name string) (found bool) {
	if _, err := os.Stat(name); err != nil {
		return false
	}
	if to.kind == "" {
		for _, kind := range schema.FileNames() {
			f.followDisk(from, pointer{kind: kind}, filepath.Join(name, kind))
		}
		return true
	}
	source := Source{Origin: from.Origin, Root: from.Root, Name: name, Location: name}
	f.enqueue(pending{source: source, kind: to.kind, base: filepath.Base(name), read: folderOf(os.DirFS(filepath.Dir(name)), ".")})
	return true
}
