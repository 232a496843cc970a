package main

import (
	"errors"
	"os"
	"runtime/pprof"
)

// profiled runs work, and writes pprof profiles to the files that REACHGEN_CPUPROFILE and REACHGEN_MEMPROFILE name.
func profiled(work func() error) (err error) {
	if name := os.Getenv("REACHGEN_CPUPROFILE"); name != "" {
		file, createErr := os.Create(name)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if name := os.Getenv("REACHGEN_MEMPROFILE"); name != "" {
		file, createErr := os.Create(name)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, pprof.Lookup("allocs").WriteTo(file, 0), file.Close()) }()
	}
	return work()
}
