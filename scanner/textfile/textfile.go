// Package textfile reads the small text files that people write, however their editor saved them.
package textfile

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns text without its byte order mark, converted to UTF-8 if the mark is that of UTF-16.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what is malformed, and never fails.
	return text
}

// Read decodes all of r, and fails if that is more than limit bytes. The limit is a whole number of MiB.
func Read(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	} else if int64(len(data)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return Decode(data), nil
}

// ReadFile is [Read] for a file, which may be a pipe. Any error is an [*fs.PathError].
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // read-only
	text, err := Read(file, limit)
	if _, named := err.(*fs.PathError); err != nil && !named { //nolint:errorlint // Read wraps nothing.
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return text, err
}
