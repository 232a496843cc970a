package existing

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"

	"reachgen/scanner/classpath"
	"reachgen/schema"
)

// A folderReader returns a file by its slash-separated path from one folder.
type folderReader func(name string) ([]byte, error)

// pending is a JSON file that has been found and not yet read.
type pending struct {
	source Source
	kind   string
	base   string // Its name for read.
	read   folderReader
}

func (p pending) load() *Document {
	d := &Document{Source: p.source, Kind: p.kind}
	data, err := p.read(p.base)
	var decoded *schema.Document
	if err == nil {
		decoded, err = schema.Decode(p.kind, data)
	}
	if err != nil {
		d.Problems = []schema.Problem{problemOf(err)}
		return d
	}
	d.Document = *decoded
	for i, e := range d.Entries {
		if _, known := d.ClassData[e.Member]; e.Kind != schema.Predefined || known {
			continue
		}
		name := schema.ClassDataFile(e.Member)
		data, err := p.read(name)
		if err != nil {
			d.Problems = append(d.Problems, schema.Problem{
				Code: schema.Unreadable, Fatal: true, Line: d.Lines[i],
				Message: fmt.Sprintf("the class data %s cannot be read: %v", name, err),
				Fix:     "copy the " + schema.ClassDataFolder + " folder along with this file",
			})
			continue
		}
		if d.ClassData == nil {
			d.ClassData = map[string][]byte{}
		}
		d.ClassData[e.Member] = data
	}
	return d
}

var errTooLarge = fmt.Errorf("the file is larger than %d MiB", schema.MaxFileSize>>20)

func problemOf(err error) schema.Problem {
	if problem, ok := errors.AsType[*schema.Problem](err); ok {
		return *problem
	}
	// The limit is ours; native-image may well read the file.
	return schema.Problem{Code: schema.Unreadable, Fatal: !errors.Is(err, errTooLarge), Message: err.Error()}
}

func readFile(file *classpath.File) ([]byte, error) {
	if file.Size > schema.MaxFileSize {
		return nil, errTooLarge
	}
	return file.Bytes()
}

// siblingsOf reads from the folder of a file, in the same root.
func siblingsOf(file *classpath.File) folderReader {
	return func(name string) ([]byte, error) {
		sibling := file.Root.Find(path.Join(path.Dir(file.Name), name))
		if sibling == nil {
			return nil, fs.ErrNotExist
		}
		return readFile(sibling)
	}
}

// folderOf reads from a folder on disk or in a zip file.
func folderOf(files fs.FS, dir string) folderReader {
	return func(name string) ([]byte, error) {
		name = path.Join(dir, name)
		switch info, err := fs.Stat(files, name); {
		case err != nil:
			return nil, err
		case !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not a regular file", name) // Opening a pipe would wait for ever.
		case info.Size() > schema.MaxFileSize:
			return nil, errTooLarge
		}
		file, err := files.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // It was only read.
		return io.ReadAll(io.LimitReader(file, schema.MaxFileSize+1))
	}
}
