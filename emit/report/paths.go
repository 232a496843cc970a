package report

import (
	"os"
	"path/filepath"
)

// checkout turns paths from the working folder into paths from the top of the repository. They differ when one module
// of a larger project is checked.
type checkout struct{ dir, top string }

func findCheckout(dir string) checkout {
	if dir == "" {
		return checkout{}
	}
	for top := dir; ; top = filepath.Dir(top) {
		// In a linked work tree or a submodule, .git is a file.
		if _, err := os.Stat(filepath.Join(top, ".git")); err == nil {
			return checkout{dir, top}
		}
		if top == filepath.Dir(top) {
			return checkout{dir, dir}
		}
	}
}

// path returns the path of a file with slashes: from the top if the file lies below it, and else absolute.
func (c checkout) path(file string) (path string, inside bool) {
	if file = filepath.FromSlash(file); !filepath.IsAbs(file) {
		file = filepath.Join(c.dir, file)
	}
	if below, err := filepath.Rel(c.top, file); err == nil && filepath.IsLocal(below) {
		return filepath.ToSlash(below), true
	}
	return filepath.ToSlash(file), false
}
