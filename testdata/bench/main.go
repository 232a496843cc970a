//go:build linux

// Command bench times "reachgen generate" beside ClassGraph on the programs in a folder, in whole-process runs that
// take turns, and prints the medians and their ratios. One of the programs, classgraph, is the peer itself.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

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
		costs, err := alternate(runs,
			[]string{filepath.Join(jdk, "bin", "java"), "-cp", classPath(peer), peer.MainClass(), classPath(app)},
			[]string{reachgen, "generate", "-o", filepath.Join(work, "out"), "-c", app.ClassPath, app.Jar()})
		if err != nil {
			return err
		}
		theirs, ours := costs[0], costs[1]
		fmt.Printf("%-10s %20s %20s %7.1fx %7.1fx\n", app.Name(), theirs, ours, theirs.seconds/ours.seconds, theirs.mebibytes/ours.mebibytes)
	}
	return nil
}

func classPath(app fixture.App) string {
	return app.Jar() + string(os.PathListSeparator) + app.ClassPath
}

// cost is wall time and peak resident memory.
type cost struct{ seconds, mebibytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.3f s %4.0f MiB", c.seconds, c.mebibytes) }

// alternate runs the commands in turn, so that a change in the machine's load hits all alike, and returns their medians.
func alternate(runs int, commands ...[]string) ([]cost, error) {
	samples := make([][]cost, len(commands))
	for range runs + 1 {
		for i, args := range commands {
			command, start := exec.Command(args[0], args[1:]...), time.Now()
			if output, err := command.CombinedOutput(); err != nil {
				return nil, fmt.Errorf("%s: %w\n%s", args[0], err, output)
			}
			kibibytes := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
			samples[i] = append(samples[i], cost{time.Since(start).Seconds(), float64(kibibytes) / 1024})
		}
	}
	medians := make([]cost, len(commands))
	for i, costs := range samples {
		medians[i].seconds = median(costs[1:], func(c cost) float64 { return c.seconds })
		medians[i].mebibytes = median(costs[1:], func(c cost) float64 { return c.mebibytes })
	}
	return medians, nil
}

func median(costs []cost, of func(cost) float64) float64 {
	sorted := slices.SortedFunc(slices.Values(costs), func(a, b cost) int { return cmp.Compare(of(a), of(b)) })
	return of(sorted[len(sorted)/2])
}
