package emit

import (
	"io/fs"
	"os"
)

// The modes of new files and folders, before the umask.
const (
	fileMode   fs.FileMode = 0o666
	folderMode fs.FileMode = 0o777
)

// disk makes the changes to files, so that a test can fail or stop a run at each of them.
type disk struct {
	// before, if set, is told of each change, and an error from it takes the change's place.
	before func(operation string) error
}

func (d disk) do(operation string, change func() error) error {
	if d.before != nil {
		if err := d.before(operation); err != nil {
			return err
		}
	}
	return change()
}

func (d disk) write(path string, data []byte) error {
	return d.do("write", func() error { return os.WriteFile(path, data, fileMode) })
}

func (d disk) link(from, to string) error {
	return d.do("link", func() error { return os.Link(from, to) })
}

func (d disk) rename(from, to string) error {
	return d.do("rename", func() error { return os.Rename(from, to) })
}

func (d disk) exchange(a, b string) error {
	return d.do("exchange", func() error { return exchangeFolders(a, b) })
}

func (d disk) removeAll(path string) error {
	return d.do("remove", func() error { return os.RemoveAll(path) })
}
