//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"reachgen/testdata/fixture"
)

// record merges the CPU profiles of all the scans into one file, for profile-guided optimisation.
func record(reachgen, file, work string, apps []fixture.App) error {
	// A profile names the binary, and should not give away where the checkout lies.
	binary, err := os.ReadFile(reachgen)
	if reachgen = filepath.Join(work, "reachgen"); err == nil {
		err = os.WriteFile(reachgen, binary, 0o700)
	}
	if err != nil {
		return err
	}
	merge := []string{"tool", "pprof", "-proto", "-output", file}
	for _, app := range apps {
		for _, args := range scans(reachgen, work, app) {
			part := filepath.Join(work, fmt.Sprint(len(merge), ".prof"))
			scan := exec.Command(args[0], args[1:]...)
			scan.Env, merge = append(os.Environ(), "REACHGEN_CPUPROFILE="+part), append(merge, part)
			if err := run(scan); err != nil {
				return err
			}
		}
	}
	return run(exec.Command("go", merge...))
}

func run(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command.Path, err, output)
	}
	return nil
}
