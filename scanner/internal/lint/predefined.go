package lint

import (
	"bytes"
	"fmt"

	"reachgen/scanner/classfile"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// predefined checks the class data that native-image will read.
func (l *linter) predefined() {
	byName := map[string][]byte{}
	for _, d := range l.Metadata.Documents {
		for i, e := range d.Entries {
			data, readable := d.ClassData[e.Member]
			if e.Kind != schema.Predefined || !readable {
				continue
			}
			f := finding.Finding{
				ID: finding.BadPredefined, Severity: finding.Error, Subject: fileSubject(&d.Source) + ": " + e.Member,
				Location: InFile(&d.Source, d.Lines[i]), Entries: []schema.Entry{e},
			}
			var class classfile.Class
			if err := class.Parse(data); err != nil {
				f.Message = fmt.Sprintf("%s is not a class file: %v", schema.ClassDataFile(e.Member), err)
				f.Fix = l.remedy(&d.Source, "restore the file, and keep filtering and line-end conversion away from it")
				l.add(f)
			} else if e.Name == "" {
				f.Message = fmt.Sprintf(`the class with the hash %s has no "nameInfo", which crashes GraalVM 25`, e.Member)
				f.Fix = l.remedy(&d.Source, fmt.Sprintf(`add "nameInfo": %q`, class.Name()))
				l.add(f)
			} else if earlier, seen := byName[class.Name()]; seen && !bytes.Equal(earlier, data) {
				f.Message = "two different classes are predefined as " + program.Dotted(class.Name())
				f.Fix = l.remedy(&d.Source, "keep the one that the program defines today")
				l.add(f)
			} else {
				byName[class.Name()] = data
			}
		}
	}
}
