package lint

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

// strayFiles reports the user's files that look like metadata and that native-image does not read.
func (l *linter) strayFiles() {
	read := map[string]bool{}
	var onDisk []string
	for _, d := range l.Metadata.Documents {
		if read[d.Location] = true; d.Name == d.Location {
			onDisk = append(onDisk, "/"+filepath.ToSlash(d.Name))
		}
	}
	known := append(schema.FileNames(), schema.PropertiesFile)
	byIndex := func(a, b *classpath.Root) int { return cmp.Compare(a.Index, b.Index) }
	for _, root := range slices.SortedFunc(maps.Keys(l.Mine), byIndex) {
		files := l.Mine[root]
		for i := range files {
			file := &files[i]
			// A build copies a file that an option names on disk to the class path too, if it is among the resources.
			copied := func(name string) bool { return strings.HasSuffix(name, "/"+file.Name) }
			if !strings.HasSuffix(file.Name, ".class") && !read[file.String()] && !slices.ContainsFunc(onDisk, copied) {
				l.strayFile(file, known)
			}
		}
	}
}

func (l *linter) strayFile(file *classpath.File, known []string) {
	f := finding.Finding{
		Severity: finding.Error, Subject: file.Name,
		Location: finding.Location{Location: evidence.Location{Root: file.Root.Name, File: file.Name}},
	}
	base, inFolder := path.Base(file.Name), strings.HasPrefix(file.Name, schema.Folder+"/")
	switch {
	case !slices.Contains(known, base):
		// The build plugins leave this file beside what they copy from the repository.
		if !inFolder || base == "reachability-metadata.properties" {
			return
		}
		meant, surely := meantName(base, known)
		if meant == "" {
			return
		}
		f.ID, f.Message = finding.MisspeltFile, fmt.Sprintf("native-image does not read a file named %q", base)
		f.Fix = "rename it to " + meant
		if file.Root.Find(path.Join(path.Dir(file.Name), meant)) != nil {
			surely, f.Fix = false, "move its entries to "+meant+", or remove it"
		}
		if !surely {
			f.Severity = finding.Warning
		}
	case inFolder && !strings.Contains(file.RawName(), "META-INF/versions/"):
		return
	default:
		f.ID = finding.MisplacedFile
		f.Message = fmt.Sprintf("native-image does not look for %s in %q", base, path.Dir(file.RawName())+"/")
		f.Fix = "move it to a folder below " + schema.Folder + "/ at the top of the class path"
		// Elsewhere it may be a sample, or be named by an option that only the build knows.
		if lower := strings.ToLower(file.Name); !strings.Contains(lower, "meta-inf/") && !strings.Contains(lower, "meta_inf/") {
			f.Severity, f.Fix = finding.Warning, f.Fix+", or give check the option that names it with --args"
		}
	}
	l.add(f)
}

// meantName is the standard name that a file's name is a slip for, or empty. A name such as extra-jni.json may also be
// meant for an option.
func meantName(base string, known []string) (name string, surely bool) {
	if closest := schema.Closest(base, known); closest != "" {
		return closest, true
	}
	stem, isJSON := strings.CutSuffix(strings.ToLower(base), ".json")
	if !isJSON {
		return "", false
	}
	// People name the file after its subject, as in reflection.json or dynamic-proxies-config.json.
	for _, subject := range [][2]string{
		{"reflect", schema.ReflectFile}, {"jni", schema.JNIFile}, {"prox", schema.ProxyFile}, {"resource", schema.ResourceFile},
		{"seriali", schema.SerializationFile}, {"reachab", schema.UnifiedFile},
	} {
		if strings.Contains(stem, subject[0]) {
			return subject[1], strings.HasPrefix(stem, subject[0])
		}
	}
	return "", false
}
