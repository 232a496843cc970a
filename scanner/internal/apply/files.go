package apply

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner/classfile"
	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/text"
	"reachgen/scanner/rules"
	"reachgen/scanner/textfile"
	"reachgen/schema"
)

// maxListSize is the largest file that is searched for class names. Lists of classes are far smaller; data is not.
const maxListSize = 16 << 20

// resources registers the files that match a glob, and returns every copy of them. Class files match only a glob that
// ends in ".class".
func (e *Engine) resources(glob string, why needs.Why) []*classpath.File {
	glob = strings.TrimPrefix(glob, "/")
	found := e.program.Path.FindAll(glob)
	if start := literalStart(glob); start != glob && len(found) == 0 {
		classes := strings.HasSuffix(glob, ".class")
		for _, root := range e.program.Path.Roots {
			files := root.Under(start)
			for i := range files {
				if name := files[i].Name; (classes || !strings.HasSuffix(name, ".class")) && doublestar.MatchUnvalidated(glob, name) {
					found = append(found, &files[i])
				}
			}
		}
	}
	for _, file := range found {
		if !file.Shadowed {
			e.ledger.Resource(file, why.Then(reason.InFile(file, 0), "matches %q", glob))
		}
	}
	return found
}

func (e *Engine) selectFiles(r *rule) {
	for _, glob := range r.File {
		for _, file := range e.resources(glob, r.why) {
			why := r.why
			if r.Pack.Kind != rules.User {
				why.Asker = e.program.UnitOf(file)
			}
			r.find(glob)
			if e.match(r, why); file.Size > maxListSize {
				e.program.Notes = append(e.program.Notes, fmt.Sprintf("%s is too large to search for class names", file))
				continue
			}
			for line, name := range dottedNames(e.program.Bytes(file)) {
				if c := e.program.Named(name); c != nil && r.admits(c) {
					e.register(r, c, r.selection(), why.Then(reason.InFile(file, line), "names %s", c))
				}
			}
		}
	}
}

// dottedNames yields what could be a class name in a list, properties or XML file, with its line. Comments are skipped.
func dottedNames(data []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 1
		for rest := textfile.Decode(data); len(rest) > 0; {
			var live, comment []byte
			live, rest, _ = bytes.Cut(rest, []byte("<!--"))
			comment, rest, _ = bytes.Cut(rest, []byte("-->"))
			for line := range bytes.Lines(live) {
				code, _, _ := bytes.Cut(line, []byte(" #"))
				if bytes.HasPrefix(bytes.TrimSpace(code), []byte("#")) {
					code = nil
				}
				for word := range text.Tokens(string(code)) {
					if !yield(number, strings.Trim(word, ".")) {
						return
					}
				}
				number += bytes.Count(line, []byte("\n"))
			}
			number += bytes.Count(comment, []byte("\n"))
		}
	}
}

// readPredefined reads the class files that a rule names, so that a wrong path stops the run before the analysis.
func (e *Engine) readPredefined(r *rule) error {
	for _, glob := range r.Predefine {
		base, pattern := doublestar.SplitPattern(filepath.ToSlash(glob))
		if !filepath.IsAbs(base) {
			base = filepath.Join(filepath.Dir(r.Pack.Source), base)
		}
		folder := os.DirFS(base)
		names, err := doublestar.Glob(folder, pattern, doublestar.WithFilesOnly(), doublestar.WithNoFollow())
		if err != nil || len(names) == 0 {
			return fmt.Errorf("%s: no class file matches %s", r.Rule, filepath.Join(base, pattern))
		}
		for _, name := range names {
			var class classfile.Class
			data, err := fs.ReadFile(folder, name)
			if err == nil {
				err = class.Parse(data)
			}
			if err != nil {
				return fmt.Errorf("%s: %s: %w", r.Rule, filepath.Join(base, name), err)
			}
			sum := sha256.Sum256(data)
			hash := hex.EncodeToString(sum[:])
			e.classData[hash] = data
			r.predefined = append(r.predefined, schema.Entry{Kind: schema.Predefined, Name: program.Dotted(class.Name()), Member: hash})
		}
	}
	return nil
}
