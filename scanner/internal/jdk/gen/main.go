// Command gen makes the table of JDK classes that package jdk embeds. The same
// JDK always gives the same bytes.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk/table"
)

func main() {
	home := flag.String("jdk", "", "home `folder` of a JDK 25")
	output := flag.String("o", "", "`file` to write")
	flag.Parse()
	if err := run(*home, *output); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func run(home, output string) (err error) {
	if home == "" || output == "" {
		return errors.New("both -jdk and -o are required")
	}
	dir, err := os.MkdirTemp("", "jdk-classes-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	// Not every JDK ships jmods, but all have the run-time image.
	extract := exec.Command(filepath.Join(home, "bin", "jimage"), "extract", "--dir", dir, filepath.Join(home, "lib", "modules"))
	extract.Stdout, extract.Stderr = os.Stderr, os.Stderr
	if err := extract.Run(); err != nil {
		return fmt.Errorf("extracting the classes of %s: %w", home, err)
	}
	jdk, err := loadImage(os.DirFS(dir))
	if err != nil {
		return err
	}
	if object := jdk["java/lang/Object"]; object == nil || object.Major != classfile.LatestMajor {
		return fmt.Errorf("%s is not the JDK of class file version %d", home, classfile.LatestMajor)
	}
	data, err := makeTable(jdk)
	if err != nil {
		return err
	}
	return os.WriteFile(output, data, 0o644)
}

func makeTable(jdk image) ([]byte, error) {
	flows := newFlowGraph(jdk)
	var rows []table.Class
	for name, c := range jdk {
		serializable := jdk.serializable(name)
		if c.anonymous() && !serializable {
			continue
		}
		file, err := strip(c, serializable)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rows = append(rows, table.Class{
			Name: name, Module: c.module, Exported: c.exported, File: file, SerialForm: flows.serialForm(c),
		})
	}
	return table.Write(rows)
}
