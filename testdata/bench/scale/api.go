//go:build linux

package main

import (
	"context"
	"path/filepath"

	"reachgen/emit"
	"reachgen/scanner"
)

// generateThroughAPI does what generate does, as a program that embeds the scanner would: with Go's own settings for
// the garbage collector.
func generateThroughAPI(dir string) error {
	ctx := context.Background()
	result, err := scanner.Scan(ctx, scanner.Config{
		Inputs:    []string{filepath.Join(dir, "app.jar")},
		ClassPath: []string{filepath.Join(dir, "core.jar"), filepath.Join(dir, "lib", "*")},
	})
	if err != nil {
		return err
	}
	changes, err := emit.Plan(emit.Output{
		Dir: filepath.Join(dir, "api"), GroupID: result.Coordinates.GroupID, ArtifactID: result.Coordinates.ArtifactID, Entries: result.Entries,
	})
	if err != nil {
		return err
	}
	return changes.Apply(ctx)
}
