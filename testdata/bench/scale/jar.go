//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/flate"

	"reachgen/scanner/classfile/classtest"
)

// jar is an archive in the making. It keeps its first error for the end.
type jar struct {
	zip *zip.Writer
	err error
}

// class is a class file in the making.
type class struct {
	*classtest.Builder
	name string
}

func (j *jar) class(c class) { j.file(c.name+".class", c.Bytes()) }

func (j *jar) file(name string, data []byte) {
	w, err := j.zip.Create(name)
	if err == nil {
		_, err = w.Write(data)
	}
	j.err = cmp.Or(j.err, err)
}

// publish gives the jar the coordinates that Maven would.
func (j *jar) publish(group, artifact string) {
	j.file("META-INF/maven/"+group+"/"+artifact+"/pom.properties", []byte("groupId="+group+"\nartifactId="+artifact+"\nversion=1.0\n"))
}

func writeJar(path string, fill func(*jar)) error {
	var data bytes.Buffer
	j := jar{zip: zip.NewWriter(&data)}
	// The default level clears more memory for each file than a class has bytes.
	deflater, err := flate.NewWriter(nil, flate.BestSpeed)
	if err != nil {
		return err
	}
	j.zip.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		deflater.Reset(w)
		return deflater, nil
	})
	fill(&j)
	if err := cmp.Or(j.err, j.zip.Close()); err != nil {
		return err
	}
	return writeFile(path, data.Bytes())
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
