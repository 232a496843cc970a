package classpath

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	manifestName  = "META-INF/MANIFEST.MF"
	byteOrderMark = "\xef\xbb\xbf"
)

// manifest holds the main attributes that matter here.
type manifest struct {
	mainClass, startClass, classPath, multiRelease string
	title, version, vendorID, bundle               string
}

func (m *manifest) field(name []byte) *string {
	switch strings.ToLower(string(name)) {
	case "main-class":
		return &m.mainClass
	case "start-class":
		return &m.startClass
	case "class-path":
		return &m.classPath
	case "multi-release":
		return &m.multiRelease
	case "implementation-title":
		return &m.title
	case "implementation-version":
		return &m.version
	case "implementation-vendor-id":
		return &m.vendorID
	case "bundle-symbolicname":
		return &m.bundle
	}
	return nil
}

// parseManifest reads the main section. It reads on past faults, and returns
// the first that would make the JVM behave otherwise than the author meant.
func parseManifest(data []byte) (m manifest, fault string) {
	report := func(format string, args ...any) {
		if fault == "" {
			fault = fmt.Sprintf(format, args...)
		}
	}
	data, hasMark := bytes.CutPrefix(data, []byte(byteOrderMark))
	if hasMark {
		report("it starts with a byte order mark, so the JVM cannot load this jar's classes")
	}
	if rest := bytes.TrimLeft(data, "\r\n"); len(rest) < len(data) && len(rest) > 0 && !hasSignature(rest, "Name: ") {
		report("it starts with an empty line, so the JVM finds none of its attributes")
	}
	var joined []byte
	for len(data) > 0 && data[0] != '\r' && data[0] != '\n' {
		line, rest, ended := cutLine(data)
		// Lines wrap at 72 bytes, even in the middle of a character.
		joined = append(joined[:0], line...)
		for len(rest) > 0 && rest[0] == ' ' {
			line, rest, ended = cutLine(rest)
			joined = append(joined, line[1:]...)
		}
		data = rest
		name, value, ok := bytes.Cut(joined, []byte(": "))
		switch field := m.field(name); {
		case !ok && bytes.IndexByte(joined, 0) >= 0:
			report("it is in UTF-16, so the JVM cannot load this jar's classes; save it as UTF-8")
		case !ok && ended:
			report(`the line %.40q is not "Name: value", so the JVM cannot load this jar's classes`, joined)
		case field != nil && !ended:
			report("the JVM ignores %s, because the last line does not end with a newline", name)
		case field != nil:
			*field = string(bytes.TrimSpace(value))
		}
	}
	return m, fault
}

// cutLine cuts at the first LF, CRLF or lone CR.
func cutLine(data []byte) (line, rest []byte, ended bool) {
	i := bytes.IndexAny(data, "\r\n")
	switch {
	case i < 0:
		return data, nil, false
	case hasSignature(data[i:], "\r\n"):
		return data[:i], data[i+2:], true
	}
	return data[:i], data[i+1:], true
}

// entryPoint returns the class whose main method runs the application.
func (m *manifest) entryPoint() string {
	name := m.mainClass
	if m.startClass != "" && (name == "" || m.hasBootLauncher()) {
		name = m.startClass
	}
	return strings.ReplaceAll(name, "/", ".")
}

func (m *manifest) hasBootLauncher() bool {
	return strings.HasPrefix(strings.ReplaceAll(m.mainClass, ".", "/"), bootLauncherPackage)
}

// reference is one element of a manifest's Class-Path.
type reference struct {
	path   string
	folder bool // the URL ends in a slash; the JVM takes it for nothing else
}

// references resolves Class-Path against the folder in which the jar really
// lies. Like the JVM, it ignores all that is not a local file's URL.
// It stops once there are too many.
func (m *manifest) references(folder string) []reference {
	var list []reference
	for element := range strings.FieldsSeq(m.classPath) {
		if len(list) > maxReferences {
			break
		}
		if scheme, rest, ok := strings.Cut(element, ":"); ok && !strings.Contains(scheme, "/") {
			if !strings.EqualFold(scheme, "file") {
				continue
			}
			element = rest
		}
		if rest, ok := strings.CutPrefix(element, "//"); ok {
			host, path, _ := strings.Cut(rest, "/")
			if host != "" && !strings.EqualFold(host, "localhost") {
				continue
			}
			element = "/" + path
		}
		path, err := url.PathUnescape(element)
		if err != nil || path == "" {
			continue
		}
		isFolder := strings.HasSuffix(path, "/") || path == "." || path == ".."
		switch {
		case path[0] != '/':
			path = filepath.Join(folder, filepath.FromSlash(path))
		case len(filepath.VolumeName(path[1:])) == len("C:"):
			path = filepath.Clean(path[1:])
		default:
			path = filepath.Clean("/" + strings.TrimLeft(path, `/\`)) // never a network share
		}
		list = append(list, reference{path: path, folder: isFolder})
	}
	return list
}

// isWrongKind reports whether the path is a folder and the URL a file's, or the reverse.
func (r reference) isWrongKind() bool {
	info, err := os.Stat(r.path)
	return err == nil && info.IsDir() != r.folder
}
