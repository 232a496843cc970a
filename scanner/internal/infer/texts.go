package infer

import (
	"bytes"
	"path"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/text"
	"reachgen/scanner/textfile"
)

const (
	// maxTextBytes bounds a resource that is searched for names. Larger files are data.
	maxTextBytes = 2 << 20
	// maxBytesAhead bounds the text that waits for its turn.
	maxBytesAhead = 4 << 20
)

// textsAhead are the next resources in the ledger's log, which workers read while flow runs.
type textsAhead struct {
	reads []func() textFile
	bytes int64
}

// textFile is the live text of a resource.
type textFile struct {
	content string
	dotted  []token // Of a library's file, the tokens that could be the name of a class or a path.
	err     error
}

type token struct {
	text string
	line int
}

// readText is empty for a file that is not text. It is safe for concurrent use.
func readText(file *classpath.File, own bool) (read textFile) {
	if file.Size > maxTextBytes || strings.HasSuffix(file.Name, ".class") || isBuildFile(file.Name) {
		return read
	}
	read.err = file.Lend(func(data []byte) {
		if data = textfile.Decode(data); bytes.IndexByte(data, 0) < 0 {
			read.content = withoutComments(file.Name, string(data))
		}
	})
	if !own {
		for word, line := range text.Tokens(read.content) {
			if strings.ContainsAny(word, "./") {
				read.dotted = append(read.dotted, token{word, line})
			}
		}
	}
	return read
}

// readAhead offers workers the resources that were registered since the last step.
func (x *Inference) readAhead() {
	ahead := &x.textsAhead
	for _, log := range x.ledger.Resources[x.read.resources+len(ahead.reads):] {
		if ahead.bytes > maxBytesAhead {
			return
		}
		own := x.program.UnitOf(log.Subject).Own
		ahead.reads = append(ahead.reads, program.Ahead(x.program, func() textFile { return readText(log.Subject, own) }))
		ahead.bytes += min(log.Subject.Size, maxTextBytes)
	}
}

// resourceTexts takes them in.
func (x *Inference) resourceTexts() {
	for ahead := &x.textsAhead; x.read.resources < len(x.ledger.Resources); {
		x.readAhead()
		log, read := x.ledger.Resources[x.read.resources], ahead.reads[0]()
		x.read.resources++
		ahead.reads[0] = nil
		ahead.reads, ahead.bytes = ahead.reads[1:], ahead.bytes-min(log.Subject.Size, maxTextBytes)
		if read.content != "" {
			x.resourceText(log.Subject, read, log.Why)
		} else {
			x.program.Fail(read.err)
		}
	}
}

func (x *Inference) resourceText(file *classpath.File, read textFile, why needs.Why) {
	content, unit := read.content, x.program.UnitOf(file)
	if x.once.Admit(file, &needs.Why{}) {
		x.solver.Text.Add(unit, content)
	}
	source := mention{unit: unit, folder: program.Folder(file.Name), inFile: true, condition: why.Condition}
	source.trace = func(token string, line int) *reason.Trace {
		return why.Trace.Then(reason.InFile(file, line), "its text mentions %q", token)
	}
	if unit.Own {
		x.search(content, source)
	} else {
		x.searchLibraryFile(read.dotted, source, why.Asker)
	}
}

// withoutComments blanks the comments of the common configuration formats: what is commented out is not live.
func withoutComments(name, content string) string {
	var kept strings.Builder
	switch path.Ext(name) {
	case ".xml", ".xsd", ".dtd", ".tld", ".fxml":
		kept.Grow(len(content))
		for rest, found := content, true; found; {
			var before, comment string
			before, rest, found = strings.Cut(rest, "<!--")
			comment, rest, _ = strings.Cut(rest, "-->")
			kept.WriteString(before)
			kept.WriteString(strings.Repeat("\n", strings.Count(comment, "\n")))
		}
	case ".properties", ".yaml", ".yml", ".conf", ".toml", ".ini", ".factories", ".imports", "":
		kept.Grow(len(content))
		for line := range strings.Lines(content) {
			if strings.HasPrefix(strings.TrimSpace(line), "#") {
				line = "\n"
			}
			kept.WriteString(line)
		}
	default:
		return content
	}
	return kept.String()
}
