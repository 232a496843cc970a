// Package classpath gives the bytes of classes and resources by name, in the
// order in which the JVM would find them.
package classpath

import (
	"context"
	"errors"
)

// Options says what to open. With no Inputs, all of ClassPath is input.
type Options struct {
	Inputs, ClassPath []string
	Workers           int
}

// Path is an open class path.
type Path struct {
	Roots []*Root
	Notes []string
}

// Root is one jar or folder.
type Root struct {
	Index     int
	Name      string
	Path      string
	Input     bool
	Nested    bool
	MainClass string
	Files     []File
}

// File is a class or resource.
type File struct {
	Name     string
	Root     *Root
	ID       int32
	Size     int64
	Shadowed bool
}

// Reader reads files into reused buffers.
type Reader struct{}

// Coordinates name a Maven artifact.
type Coordinates struct{ GroupID, ArtifactID, Version string }

func Open(context.Context, Options) (*Path, error) { return nil, errors.ErrUnsupported }
func (p *Path) Close() error                       { return nil }
func (p *Path) Find(string) *File                  { return nil }
func (p *Path) FindClass(string) *File             { return nil }
func (p *Path) FindAll(string) []*File             { return nil }
func (p *Path) Len() int                           { return 0 }
func (p *Path) Identify(_, _ string) (Coordinates, error) {
	return Coordinates{}, errors.ErrUnsupported
}
func (r *Root) Find(string) *File            { return nil }
func (r *Root) Under(string) []File          { return nil }
func (r *Root) Poms() []Coordinates          { return nil }
func (r *Root) Coordinates() Coordinates     { return Coordinates{} }
func (f *File) String() string               { return f.Name }
func (f *File) RawName() string              { return f.Name }
func (f *File) Bytes() ([]byte, error)       { return nil, errors.ErrUnsupported }
func (r *Reader) Read(*File) ([]byte, error) { return nil, errors.ErrUnsupported }
