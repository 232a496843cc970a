package finding

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"reachgen/scanner/textfile"
)

const (
	// BaselineVersion is the version of the baseline's format that this package reads and writes.
	BaselineVersion = 1
	// maxBaselineSize holds some hundred thousand entries, which is more than the metadata of any program.
	maxBaselineSize = 32 << 20
	// maxBaselineCommas bounds the values in it, each of which takes memory however short it is.
	maxBaselineCommas = 2_000_000
)

// ReadBaseline reads a baseline. The error names the file, and wraps [os.ErrNotExist] if there is none.
func ReadBaseline(file string) (*Baseline, error) {
	data, err := textfile.ReadFile(file, maxBaselineSize)
	if err != nil {
		return nil, err
	}
	return parseBaseline(file, data)
}

// ParseBaseline is [ReadBaseline] for the contents of the file.
func ParseBaseline(file string, data []byte) (*Baseline, error) {
	data, err := textfile.Read(bytes.NewReader(data), maxBaselineSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return parseBaseline(file, data)
}

func parseBaseline(file string, data []byte) (*Baseline, error) {
	if bytes.Count(data, []byte(",")) > maxBaselineCommas {
		return nil, fmt.Errorf("%s: the file has more than %d commas", file, maxBaselineCommas)
	}
	r := baselineReader{file: file, data: data, kinds: Kinds(), line: 1}
	var head struct{ Version int }
	if err := json.Unmarshal(r.data, &head); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			r.advance(int(syntax.Offset))
		}
		return nil, r.fault("%v", err)
	}
	if head.Version != BaselineVersion {
		return nil, r.fault(`"version" is %d, and this reachgen reads %d`, head.Version, BaselineVersion)
	}
	var lists struct {
		Version                int
		Suppressions, Findings []json.RawMessage
	}
	if err := r.decode(r.data, &lists); err != nil {
		return nil, err
	}

	b := &Baseline{Version: head.Version, File: file, Suppressions: make([]Suppression, len(lists.Suppressions)), Findings: make([]Known, len(lists.Findings))}
	for i, raw := range lists.Suppressions {
		s := &b.Suppressions[i]
		if err := r.item(raw, s, &s.ID, &s.Subject, &s.line); err != nil {
			return nil, err
		}
		if strings.TrimSpace(s.Reason) == "" {
			return nil, r.fault(`a suppression needs a "reason"`)
		}
	}
	r.offset, r.line = 0, 1 // Either list may come first.
	for i, raw := range lists.Findings {
		k := &b.Findings[i]
		if err := r.item(raw, k, &k.ID, &k.Subject, &k.line); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// baselineReader keeps count of lines while it moves through a file.
type baselineReader struct {
	file         string
	data         []byte
	kinds        []Kind
	offset, line int
}

func (r *baselineReader) advance(n int) {
	end := min(r.offset+max(n, 0), len(r.data))
	r.offset, r.line = end, r.line+bytes.Count(r.data[r.offset:end], []byte("\n"))
}

func (r *baselineReader) fault(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.file, r.line, strings.TrimPrefix(fmt.Sprintf(format, args...), "json: "))
}

func (r *baselineReader) decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return r.fault("%v", err)
	}
	return nil
}

// item decodes the next element of a list, and checks the fields that both lists have.
func (r *baselineReader) item(raw json.RawMessage, into any, id *ID, subject *string, line *int) error {
	r.advance(bytes.Index(r.data[r.offset:], raw) + 1)
	*line = r.line
	if err := r.decode(raw, into); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.kinds, func(k Kind) bool { return k.ID == *id }) {
		return r.fault("%q is not the ID of a finding", *id)
	}
	if *subject == "" {
		return r.fault(`"subject" is missing; "*" stands for any`)
	}
	return nil
}

// Write saves the baseline to its File in one step, unless that is up to date.
func (b *Baseline) Write() error {
	saved := *b
	saved.Suppressions = append([]Suppression{}, b.Suppressions...) // An empty list shows where they go.
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(saved); err != nil {
		return err
	}
	if old, err := os.ReadFile(b.File); err == nil && bytes.Equal(old, out.Bytes()) {
		return nil
	}
	target, mode := b.File, fs.FileMode(0o644)
	if info, err := os.Stat(b.File); err == nil { // Projects may share one baseline through links.
		if target, err = filepath.EvalSymlinks(b.File); err != nil {
			return err
		}
		mode = info.Mode().Perm()
	}
	temporary, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*")
	if err != nil {
		return fmt.Errorf("%s: %w", b.File, err)
	}
	_, err = temporary.Write(out.Bytes())
	if err = errors.Join(err, temporary.Chmod(mode), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}
