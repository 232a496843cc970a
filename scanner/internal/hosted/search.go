package hosted

import (
	"bytes"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/parallel"
	"reachgen/scanner/internal/program"
)

// Mentioning returns, in the order of files, the classes whose bytes hold a name. Only those are parsed and kept.
// A file that cannot be read is passed over: if the program uses it, the scan reports that.
func Mentioning(p *program.Program, files []*classpath.File, workers int, name string) []*program.Class {
	hit, needle := make([]bool, len(files)), []byte(name)
	parallel.ForWith(workers, len(files), func(reader *classpath.Reader, i int) {
		if _, isClass := program.ClassName(files[i]); isClass {
			data, err := reader.Read(files[i])
			hit[i] = err == nil && bytes.Contains(data, needle)
		}
	})
	var classes []*program.Class
	for i, file := range files {
		if name, _ := program.ClassName(file); hit[i] && !p.Excluded(name) {
			if c := p.Class(name); c != nil {
				classes = append(classes, c)
			}
		}
	}
	return classes
}
