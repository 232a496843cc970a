//go:build linux

// Command bench times "reachgen generate" beside ClassGraph, in whole-process runs that take turns, and prints the
// medians and their ratios. Its arguments are the folder of the program that runs ClassGraph, and then those of the
// programs to scan. Each is scanned twice: with its dependencies on the class path, and with them as inputs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"reachgen/testdata/bench/measure"
	"reachgen/testdata/fixture"
)

func main() {
	jdk := flag.String("jdk", "", "the folder of a JDK 25")
	reachgen := flag.String("reachgen", "bin/reachgen", "the binary to time")
	runs := flag.Int("runs", 5, "runs of each, after one that warms the file cache")
	profile := flag.String("profile", "", "in place of timing, write a profile of the scans to this `file`")
	flag.Parse()
	if err := race(*jdk, *reachgen, *profile, flag.Args(), *runs); err != nil {
		log.Fatal(err)
	}
}

func race(jdk, reachgen, profile string, programs []string, runs int) (err error) {
	if len(programs) < 2 {
		return errors.New("usage: bench [flags] CLASSGRAPH PROGRAM")
	}
	work, err := os.MkdirTemp("", "reachgen-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	apps, err := fixture.Apps(work, programs...)
	if err != nil {
		return err
	}
	for _, app := range apps {
		if err := app.Build(jdk); err != nil {
			return err
		}
	}
	if profile != "" {
		return record(reachgen, profile, work, apps[1:])
	}
	const row = "%-14s %18s %18s %7s %7s %18s %7s %7s\n"
	fmt.Printf(row, "", "ClassGraph", "reachgen", "time", "memory", "all as inputs", "time", "memory")
	for _, app := range apps[1:] {
		commands := scans(reachgen, work, app)
		costs, err := measure.Alternate(runs,
			measure.Command{Args: []string{filepath.Join(jdk, "bin", "java"), "-cp", classPath(apps[0]), apps[0].MainClass(), classPath(app)}},
			measure.Command{Args: commands[0]}, measure.Command{Args: commands[1]})
		if err != nil {
			return err
		}
		cells := []any{app.Name(), costs[0]}
		for _, ours := range costs[1:] {
			cells = append(cells, ours, fmt.Sprintf("%.1fx", costs[0].Wall/ours.Wall), fmt.Sprintf("%.1fx", costs[0].Memory/ours.Memory))
		}
		fmt.Printf(row, cells...)
	}
	return nil
}

// scans are the commands for a program: with its dependencies on the class path, and with them as inputs.
func scans(reachgen, work string, app fixture.App) [2][]string {
	generate := []string{reachgen, "generate", "-o", filepath.Join(work, "out"), app.Jar()}
	return [2][]string{slices.Concat(generate, []string{"-c", app.ClassPath}), slices.Concat(generate, filepath.SplitList(app.ClassPath))}
}

func classPath(app fixture.App) string {
	return app.Jar() + string(os.PathListSeparator) + app.ClassPath
}
