//go:build linux

// Package measure times whole processes against each other, for the benchmarks.
package measure

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

// Command is a process to measure.
type Command struct {
	// Args starts with the program.
	Args []string
	// Stdin is the file that the process reads, if any.
	Stdin string
	// Status is the exit status that the process must end with.
	Status int
}

// Cost is what a process used.
type Cost struct {
	// Wall is the time that passed, and CPU the user and system time of all threads, in seconds.
	Wall, CPU float64
	// Memory is the peak resident size in MiB. Linux counts the peak of the measuring process too, so keep that small.
	Memory float64
}

func (c Cost) String() string { return fmt.Sprintf("%.3f s %4.0f MiB", c.Wall, c.Memory) }

// Alternate runs the commands in turn, so that a change in the machine's load hits all alike. It returns the medians of
// each command's runs, which follow one that warms the file cache.
func Alternate(runs int, commands ...Command) ([]Cost, error) {
	if runs < 1 {
		return nil, errors.New("at least one run is needed")
	}
	samples := make([][]Cost, len(commands))
	for range runs + 1 {
		for i, command := range commands {
			cost, err := command.run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], cost)
		}
	}
	medians := make([]Cost, len(commands))
	for i, costs := range samples {
		medians[i] = Cost{
			Wall:   median(costs[1:], func(c Cost) float64 { return c.Wall }),
			CPU:    median(costs[1:], func(c Cost) float64 { return c.CPU }),
			Memory: median(costs[1:], func(c Cost) float64 { return c.Memory }),
		}
	}
	return medians, nil
}

func (c Command) run() (Cost, error) {
	var output tail
	process := exec.Command(c.Args[0], c.Args[1:]...)
	process.Stdout, process.Stderr = &output, &output
	if c.Stdin != "" {
		input, err := os.Open(c.Stdin)
		if err != nil {
			return Cost{}, err
		}
		defer func() { _ = input.Close() }() // It was only read.
		process.Stdin = input
	}
	start := time.Now()
	err := process.Run()
	wall := time.Since(start)
	state := process.ProcessState
	if state == nil {
		return Cost{}, err
	}
	if state.ExitCode() != c.Status {
		return Cost{}, fmt.Errorf("%s: %s, want status %d\n%s", c.Args[0], state, c.Status, output)
	}
	kibibytes := state.SysUsage().(*syscall.Rusage).Maxrss
	return Cost{Wall: wall.Seconds(), CPU: (state.UserTime() + state.SystemTime()).Seconds(), Memory: float64(kibibytes) / 1024}, nil
}

// tail keeps the last bytes that were written to it, since a long report would add to the memory of later runs.
type tail []byte

const tailSize = 4096

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = slices.Delete(*t, 0, max(0, len(*t)-tailSize))
	return len(p), nil
}

func median(costs []Cost, of func(Cost) float64) float64 {
	values := make([]float64, len(costs))
	for i, cost := range costs {
		values[i] = of(cost)
	}
	slices.Sort(values)
	return values[len(values)/2]
}
