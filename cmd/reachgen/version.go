package main

import (
	"fmt"
	"runtime/debug"
)

// version is stamped into a release with -ldflags "-X main.version=...".
var version string

func versionCommand() command {
	return command{name: "version", summary: "print the version", runner: flagless(printVersion)}
}

func printVersion(c *console, operands []string) error {
	if len(operands) > 0 {
		return usageError{"version", "version takes no arguments"}
	}
	fmt.Fprintln(c.stdout, "reachgen", currentVersion())
	return nil
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
