package classpath

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// speller expands the ways of writing a class path into files and folders.
type speller struct {
	elements []element
	notes    []string
}

func spell(o Options) ([]element, []string, error) {
	var s speller
	for _, text := range o.Inputs {
		if text == "" {
			return nil, nil, errors.New("an input is the empty string; is a shell variable unset?")
		}
		if err := s.argument(text, element{origin: fromInputs, input: true}); err != nil {
			return nil, nil, err
		}
	}
	for _, text := range o.ClassPath {
		if err := s.argument(text, element{origin: fromClassPath, input: len(o.Inputs) == 0}); err != nil {
			return nil, nil, err
		}
	}
	return s.elements, s.notes, nil
}

// argument adds what one argument names, each as a copy of like.
func (s *speller) argument(text string, like element) error {
	file, isArgfile := strings.CutPrefix(text, "@")
	if !isArgfile || exists(text) {
		return s.list(text, like)
	}
	lists, err := readArgfile(file)
	if err != nil {
		return fileError(text, err)
	}
	for _, list := range lists {
		if err := s.list(list, like); errors.Is(err, errTooManyElements) {
			return fileError(text, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (s *speller) list(text string, like element) error {
	if text == "" {
		return nil // what a build prints for a project without dependencies
	}
	paths := splitList(text, exists)
	if len(paths) > 1 && exists(text) {
		paths = []string{text} // a name with a separator in it
	}
	for _, path := range paths {
		// A wildcard that adds no element adds a note.
		if len(s.elements)+len(s.notes) >= maxElements {
			return errTooManyElements
		}
		if path == "" {
			path = "."
			s.notes = append(s.notes, "the class path has an empty element, which means the working folder")
		}
		if folder, name := filepath.Split(path); name == "*" && !exists(path) {
			if err := s.wildcard(folder, like); err != nil {
				return err
			}
			continue
		}
		like.path = path
		s.elements = append(s.elements, like)
	}
	return nil
}

// wildcard adds the jars in folder. The JVM leaves their order open; this one is by name.
func (s *speller) wildcard(folder string, like element) error {
	children, err := os.ReadDir(filepath.Clean(folder))
	if err != nil && !isMissing(err) {
		return fileError(folder+"*", err)
	}
	before := len(s.elements)
	for _, child := range children {
		name := child.Name()
		if (strings.HasSuffix(name, ".jar") || strings.HasSuffix(name, ".JAR")) && !isMacLeftover(name) {
			like.path = folder + name
			s.elements = append(s.elements, like)
		}
	}
	if len(s.elements) == before {
		err := fileError(folder+"*", errors.New("it matches no jar"))
		if like.origin == fromInputs {
			return err
		}
		s.notes = append(s.notes, err.Error())
	}
	return nil
}

// splitList cuts a class path at both platforms' separators, but not after a
// drive letter. In "a:/b.jar" the letter is a folder if one of that name exists.
// It stops cutting once there are too many.
func splitList(text string, exists func(path string) bool) []string {
	var paths []string
	start := 0
	for i := 0; i < len(text) && len(paths) <= maxElements; i++ {
		if text[i] != ';' && text[i] != ':' {
			continue
		}
		if letter := text[start] | 0x20; text[i] == ':' && i == start+1 && 'a' <= letter && letter <= 'z' {
			if rest := text[i+1:]; strings.HasPrefix(rest, `\`) || strings.HasPrefix(rest, "/") && !exists(text[start:i]) {
				continue
			}
		}
		paths = append(paths, text[start:i])
		start = i + 1
	}
	return append(paths, text[start:])
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
