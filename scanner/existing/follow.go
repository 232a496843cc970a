package existing

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"reachgen/schema"
)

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
