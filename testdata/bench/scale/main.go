//go:build linux

// Command scale shows whether reachgen's costs grow faster than its job. It writes synthetic inputs at a usual size and
// at ten times that, runs each command on both as whole processes, and prints the costs and how those per item compare.
//
// To profile one row, write its input with -write, which prints the command lines:
//
//	go run ./testdata/bench/scale -write findings -items 20000 -dir input
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"reachgen/testdata/bench/measure"
)

// growth is how many times larger the second input is than the first.
const growth = 10

type bench struct {
	reachgen, self string // The two programs.
	rows           *regexp.Regexp
	runs, shrink   int
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.reachgen, "reachgen", "bin/reachgen", "the binary to time")
	flag.IntVar(&b.runs, "runs", 3, "runs of each, after one that warms the file cache")
	flag.IntVar(&b.shrink, "shrink", 1, "divide the size of every input by this")
	rows := flag.String("rows", "", "time only the rows that match this `regex`")
	write := flag.String("write", "", "only write the input of this `workload` to -dir")
	items := flag.Int("items", 0, "the size of the input for -write (default: the usual one)")
	dir := flag.String("dir", ".", "the `folder` for -write and -api")
	api := flag.Bool("api", false, "only scan the program in -dir through the Go API")
	flag.Parse()

	var err error
	if b.self, err = os.Executable(); err != nil {
		log.Fatal(err)
	}
	if b.rows, err = regexp.Compile(*rows); err != nil {
		log.Fatal(err)
	}
	switch {
	case *api:
		err = generateThroughAPI(*dir)
	case *write != "":
		err = b.write(*write, *dir, *items)
	case b.shrink < 1:
		err = errors.New("-shrink must be at least 1")
	default:
		err = b.run()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (b bench) write(name, dir string, items int) error {
	all := workloads()
	at := slices.IndexFunc(all, func(w workload) bool { return w.name == name })
	if at < 0 {
		return fmt.Errorf("no workload is named %q", name)
	}
	w := all[at]
	if items <= 0 {
		items = w.usual
	}
	for _, r := range w.rows {
		command := b.command(r, dir)
		line := "'" + strings.Join(command.Args, "' '") + "'"
		if command.Stdin != "" {
			line += " < '" + command.Stdin + "'"
		}
		fmt.Printf("%s # %s\n", line, r.name)
	}
	return w.write(dir, items)
}

func (b bench) run() error {
	fmt.Printf("%-30s %7s %8s %8s %6s   %7s %8s %8s %6s   %s\n", "", "items", "wall s", "CPU s", "MiB", "items", "wall s", "CPU s", "MiB",
		"CPU µs and KiB per item, and the ratios of wall, CPU and memory per item")
	for _, w := range workloads() {
		w.rows = slices.DeleteFunc(w.rows, func(r row) bool { return !b.rows.MatchString(w.name + ": " + r.name) })
		if len(w.rows) == 0 {
			continue
		}
		if err := b.time(w); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

func (b bench) time(w workload) (err error) {
	work, err := os.MkdirTemp("", "reachgen-scale")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	few := max(w.usual/b.shrink, 1)
	many := few * growth
	dir := func(items int) string { return filepath.Join(work, strconv.Itoa(items)) }
	for _, items := range []int{few, many} {
		// In a process of its own, since the peak memory of this one counts towards that of its children.
		writer := exec.Command(b.self, "-write", w.name, "-items", strconv.Itoa(items), "-dir", dir(items))
		writer.Stderr = os.Stderr
		if err := writer.Run(); err != nil {
			return err
		}
	}
	for _, r := range w.rows {
		costs, err := measure.Alternate(b.runs, b.command(r, dir(few)), b.command(r, dir(many)))
		if err != nil {
			return err
		}
		small, large := costs[0], costs[1]
		fmt.Printf("%-30s %7d %8.3f %8.3f %6.0f   %7d %8.3f %8.3f %6.0f   %4.0f > %4.0f µs  %5.1f > %5.1f KiB  %5.2fx %5.2fx %5.2fx\n",
			w.name+": "+r.name, few, small.Wall, small.CPU, small.Memory, many, large.Wall, large.CPU, large.Memory,
			1e6*small.CPU/float64(few), 1e6*large.CPU/float64(many), 1024*small.Memory/float64(few), 1024*large.Memory/float64(many),
			large.Wall/small.Wall/growth, large.CPU/small.CPU/growth, large.Memory/small.Memory/growth)
	}
	return nil
}

// command puts the input's folder into a row's command line.
func (b bench) command(r row, dir string) measure.Command {
	places := strings.NewReplacer("$reachgen", b.reachgen, "$self", b.self, "$dir", dir)
	command := measure.Command{Status: r.status, Stdin: places.Replace(r.stdin)}
	for word := range strings.FieldsSeq(r.line) {
		command.Args = append(command.Args, places.Replace(word))
	}
	return command
}
