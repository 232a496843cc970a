//go:build linux

// Command bench times "reachgen generate" beside ClassGraph on the programs in a folder, in whole-process runs that
// take turns, and prints the medians and their ratios. One of the programs, classgraph, is the peer itself.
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
	flag.Parse()
	if err := race(*jdk, *reachgen, flag.Arg(0), *runs); err != nil {
		log.Fatal(err)
	}
}

func race(jdk, reachgen, programs string, runs int) (err error) {
	work, err := os.MkdirTemp("", "reachgen-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	apps, err := fixture.Apps(programs, work)
	if err != nil {
		return err
	}
	for _, app := range apps {
		if err := app.Build(jdk); err != nil {
			return err
		}
	}
	at := slices.IndexFunc(apps, func(app fixture.App) bool { return app.Name() == "classgraph" })
	if at < 0 {
		return fmt.Errorf("%s has no program named classgraph", programs)
	}
	peer := apps[at]
	fmt.Printf("%-10s %20s %20s %8s %8s\n", "", "ClassGraph", "reachgen", "time", "memory")
	for _, app := range slices.Delete(apps, at, at+1) {
		costs, err := measure.Alternate(runs,
			measure.Command{Args: []string{filepath.Join(jdk, "bin", "java"), "-cp", classPath(peer), peer.MainClass(), classPath(app)}},
			measure.Command{Args: []string{reachgen, "generate", "-o", filepath.Join(work, "out"), "-c", app.ClassPath, app.Jar()}})
		if err != nil {
			return err
		}
		theirs, ours := costs[0], costs[1]
		fmt.Printf("%-10s %20s %20s %7.1fx %7.1fx\n", app.Name(), theirs, ours, theirs.Wall/ours.Wall, theirs.Memory/ours.Memory)
	}
	return nil
}

func classPath(app fixture.App) string {
	return app.Jar() + string(os.PathListSeparator) + app.ClassPath
}
