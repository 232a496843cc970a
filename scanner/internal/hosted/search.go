package hosted

import (
	"bytes"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/parallel"
	"reachgen/scanner/internal/program"
)

// Annotated returns, in the order of files, the classes with an annotation whose internal name starts with prefix.
// A dependency's class is parsed and kept only if its bytes hold the prefix. A file that cannot be read is passed over:
// if the program uses it, the scan reports that.
func Annotated(p *program.Program, files []*classpath.File, workers int, prefix string) []*program.Class {
	parsed := make(map[*classpath.File]bool, len(p.Own))
	for _, c := range p.Own {
		parsed[c.Source] = true
	}
	likely, needle := make([]bool, len(files)), []byte(prefix)
	parallel.ForWith(workers, len(files), func(reader *classpath.Reader, i int) {
		if _, isClass := program.ClassName(files[i]); isClass && !parsed[files[i]] {
			data, err := reader.Read(files[i])
			likely[i] = err == nil && bytes.Contains(data, needle)
		}
	})
	var classes []*program.Class
	for i, file := range files {
		if name, _ := program.ClassName(file); (likely[i] || parsed[file]) && !p.Excluded(name) {
			if c := p.Class(name); c != nil && bearsAny(c, prefix) {
				classes = append(classes, c)
			}
		}
	}
	return classes
}

func bearsAny(c *program.Class, prefix string) bool {
	for name := range c.AnnotationTypes() {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}
