package hosted

import (
	"bytes"
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/program"
)

// Mentioning returns, in the order of files, the classes whose bytes hold a name. Only those are parsed and kept.
// A file that cannot be read is passed over: if the program uses it, the scan reports that.
func Mentioning(p *program.Program, files []*classpath.File, workers int, name string) []*program.Class {
	hit, needle := make([]bool, len(files)), []byte(name)
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(len(files), cmp.Or(workers, runtime.GOMAXPROCS(0))) {
		group.Go(func() {
			var reader classpath.Reader
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				if _, isClass := program.ClassName(files[i]); isClass {
					data, err := reader.Read(files[i])
					hit[i] = err == nil && bytes.Contains(data, needle)
				}
			}
		})
	}
	group.Wait()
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
