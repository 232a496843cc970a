package emit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"reachgen/schema"
)

const (
	// subfolder takes the output when its parent holds someone else's files.
	subfolder = "reachgen"
	// maxSubfolders is how often that can happen in a row. Each time takes an edit to a generated file.
	maxSubfolders = 8
	// maxFileSize is far more than any metadata. A larger file is not read, and so is someone else's.
	maxFileSize = 1 << 30
)

// folder is what one of the possible output folders holds.
type folder struct {
	path    string
	exists  bool
	ours    map[string][]byte // By slash-separated path from the folder.
	foreign []string          // The paths of other files.
	shared  bool              // It holds something besides our files, if only a subfolder or a hidden file.
}

func (f *folder) join(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

// readFolders reads base, its reachgen subfolder, and so on, up to the first that does not exist.
func readFolders(base string) ([]*folder, error) {
	var folders []*folder
	for dir := base; len(folders) <= maxSubfolders; dir = filepath.Join(dir, subfolder) {
		f, err := readFolder(dir)
		if err != nil {
			return nil, err
		}
		if folders = append(folders, f); !f.exists {
			break
		}
	}
	return folders, nil
}

func readFolder(dir string) (*folder, error) {
	f := &folder{path: dir}
	listing, err := f.list("")
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the output folder: %w", err)
	}
	f.exists = true
	readable := map[string]bool{}
	for _, file := range listing {
		readable[file.name] = file.regular
	}
	var failures []error
	read := func(name string) ([]byte, bool) {
		if !readable[name] {
			return nil, false
		}
		data, err := os.ReadFile(f.join(name))
		if !errors.Is(err, fs.ErrNotExist) { // Without the lock, another run may just have removed it.
			failures = append(failures, err)
		}
		return data, err == nil
	}
	properties, _ := read(schema.PropertiesFile)
	f.ours = schema.Generated(properties, read)
	for _, file := range listing {
		if _, ours := f.ours[file.name]; !ours {
			f.shared = true
			f.foreign = append(f.foreign, f.join(file.name))
		}
	}
	return f, errors.Join(failures...)
}

type listedFile struct {
	name    string
	regular bool // Not a link, a device or too large: only such a file can be ours.
}

// list returns the files that the output could collide with or be mistaken for. Other subfolders cannot, nor can
// hidden files, which file managers drop anywhere.
func (f *folder) list(within string) ([]listedFile, error) {
	entries, err := os.ReadDir(f.join(within))
	if err != nil {
		return nil, err
	}
	var files []listedFile
	for _, entry := range entries {
		switch name := path.Join(within, entry.Name()); {
		case entry.IsDir() && name == schema.ClassDataFolder:
			classData, err := f.list(name)
			if err != nil {
				return nil, err
			}
			files = append(files, classData...)
		case entry.IsDir() && filepath.Ext(name) != ".json" && name != schema.PropertiesFile, strings.HasPrefix(entry.Name(), "."):
			f.shared = true
		default:
			info, err := entry.Info()
			files = append(files, listedFile{name, err == nil && info.Mode().IsRegular() && info.Size() <= maxFileSize})
		}
	}
	return files, nil
}
