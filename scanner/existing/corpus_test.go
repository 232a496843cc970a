package existing

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

// TestCorpus merges each metadata file in the jars, zips and folders of METADATA_CORPUS, a list spelled as a class
// path, into both formats, and demands that the result covers every entry. Only the other format may refuse a file.
func TestCorpus(t *testing.T) {
	corpus := os.Getenv("METADATA_CORPUS")
	if corpus == "" {
		t.Skip("METADATA_CORPUS does not name real metadata, such as the zip of GraalVM's shared repository")
	}
	cp, err := classpath.Open(t.Context(), classpath.Options{Inputs: filepath.SplitList(corpus)})
	must(t, err)
	defer func() { must(t, cp.Close()) }()
	var files []*classpath.File
	for _, root := range cp.Roots {
		files = appendStandard(files, root.Files)
	}
	m := (&finder{path: cp}).read(files, nil)
	entries, refused := 0, 0
	for _, d := range m.Documents {
		entries += len(d.Entries)
		for _, problem := range d.Problems {
			t.Logf("%s: %s: %v", d.Location, problem.Code, &problem)
		}
		if err := lossIn(&d.Document); err != nil {
			t.Errorf("%s: %v", d.Location, err)
		}
		for _, format := range []schema.Format{schema.Legacy, schema.Unified} {
			coverage, err := coverageAfterMerge(d.Entries, format)
			if _, ok := errors.AsType[*schema.UnsupportedError](err); ok && (format == schema.Unified) != (d.Kind == schema.UnifiedFile) {
				t.Logf("%s: %v", d.Location, err)
				refused++
				continue
			}
			must(t, err)
			for _, e := range d.Entries {
				if !coverage.Covers(e, schema.Env{}) {
					t.Errorf("%s: the %v format lost %v", d.Location, format, e)
				}
			}
		}
	}
	all, err := merge(m)
	must(t, err)
	t.Logf("%d JSON files with %d entries, %d when merged; %d properties files; %d files do not fit the other format",
		len(m.Documents), entries, len(all.Entries), len(m.Properties), refused)
}

func coverageAfterMerge(entries []schema.Entry, format schema.Format) (*schema.Coverage, error) {
	entries = schema.Merge(entries)
	files, err := schema.Encode(entries, format)
	if err != nil {
		return nil, err
	}
	var result []schema.Entry
	for name, data := range files {
		document, err := schema.Decode(name, data)
		if err != nil {
			return nil, err
		}
		result = append(result, document.Entries...)
	}
	for _, arg := range schema.Args(entries, format) {
		result = append(result, schema.Entry{Kind: schema.Arg, Name: arg})
	}
	return schema.NewCoverage(result), nil
}
