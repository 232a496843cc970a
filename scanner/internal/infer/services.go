package infer

import (
	"bytes"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/jdk"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/textfile"
)

const servicesFolder = "META-INF/services/"

// services finds the providers that ServiceLoader will construct. native-image registers them by itself, so they only
// extend reach.
type services struct {
	files map[string][]*classpath.File // By the service's binary name, until it is used.
	// ofPlatform are the JDK's service types, by package. The JDK loads their providers when the package is used.
	ofPlatform map[string][]string
}

func (x *Inference) indexServices() {
	x.files, x.ofPlatform = map[string][]*classpath.File{}, map[string][]string{}
	for _, root := range x.program.Path.Roots {
		files := root.Under(servicesFolder)
		for i := range files {
			service := files[i].Name[len(servicesFolder):]
			if name := program.Slashed(service); x.files[service] == nil && jdk.Has(name) {
				pkg := strings.TrimSuffix(program.Folder(name), "/spi")
				x.ofPlatform[pkg] = append(x.ofPlatform[pkg], service)
			}
			x.files[service] = append(x.files[service], &files[i])
		}
	}
}

// usePlatform notes a call to a class, which may be in a package of the JDK that has services.
func (x *Inference) usePlatform(owner program.Sym) {
	if len(x.ofPlatform) == 0 {
		return
	}
	if name := x.program.Text(owner); strings.HasPrefix(name, "java") {
		pkg := program.Folder(name)
		for _, service := range x.ofPlatform[pkg] {
			x.provide(service)
		}
		delete(x.ofPlatform, pkg)
	}
}

// provide makes the providers of a service reachable, once code names the service.
func (x *Inference) provide(service string) {
	for _, file := range x.files[service] {
		data := x.program.Bytes(file)
		if !bytes.Equal(data, textfile.Decode(data)) {
			x.program.Notes = append(x.program.Notes, file.String()+" starts with a byte-order mark, on which ServiceLoader fails")
		}
		for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
			name, _, _ := strings.Cut(line, "#")
			if c := x.program.Named(strings.TrimSpace(name)); c != nil && c.Linkable && c.DefaultConstructor() != nil {
				x.ledger.Reach.Enter(c.DefaultConstructor())
			}
		}
	}
	delete(x.files, service)
}
