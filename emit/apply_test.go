package emit

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"reachgen/schema"
)

var errDisk = errors.New("the disk failed")

// forEachStep runs a test with each number of a step, on both ways to update a folder, until it returns false.
func forEachStep(t *testing.T, test func(t *testing.T, step int, canExchange bool) bool) {
	t.Helper()
	for _, canExchange := range []bool{true, false} {
		t.Run(fmt.Sprint("exchange=", canExchange), func(t *testing.T) {
			if canExchange && exchangeFolders(t.TempDir(), t.TempDir()) != nil {
				t.Skip("this file system cannot exchange folders")
			}
			step := 0
			for test(t, step, canExchange) {
				step++
			}
			if step < 3 {
				t.Errorf("only %d steps were tried", step)
			}
		})
	}
}

func TestFullDiskChangesNothing(t *testing.T) {
	forEachStep(t, func(t *testing.T, step int, canExchange bool) bool {
		dir := t.TempDir()
		write(t, earlier(dir))
		before := snapshot(t, dir)
		err := plan(t, later(dir)).apply(t.Context(), disk{before: func(operation string) error {
			if operation == "write" {
				if step--; step < 0 {
					return errDisk
				}
			}
			if operation == "exchange" && !canExchange {
				return errors.ErrUnsupported
			}
			return nil
		}})
		if err != nil && (!errors.Is(err, errDisk) || !maps.Equal(before, snapshot(t, dir))) {
			t.Fatalf("got %v and %q", err, snapshot(t, dir))
		}
		return err != nil
	})
}

// A kill is a disk on which every change fails from some step on, those that would clean up included.
func TestKillAtEveryStep(t *testing.T) {
	reference := t.TempDir()
	write(t, later(reference))
	after := snapshot(t, reference)
	forEachStep(t, func(t *testing.T, step int, canExchange bool) bool {
		dir := t.TempDir()
		write(t, earlier(dir))
		before := snapshot(t, dir)
		err := plan(t, later(dir)).apply(t.Context(), disk{before: func(operation string) error {
			if step--; step < 0 || operation == "exchange" && !canExchange {
				return errDisk
			}
			return nil
		}})

		left := snapshot(t, dir)
		maps.DeleteFunc(left, func(name, _ string) bool { return strings.Contains(name, scratchPrefix) })
		if canExchange && !maps.Equal(left, before) && !maps.Equal(left, after) {
			t.Fatalf("a mixture is left: %q", left)
		}
		for name, text := range left {
			if name != schema.PropertiesFile && text != before[name] && text != after[name] {
				t.Fatalf("%s is not whole: %q", name, text)
			}
		}
		if next := write(t, later(dir)); next.Foreign != nil || !maps.Equal(snapshot(t, dir), after) {
			t.Fatalf("the next run disowned %q and left %q", next.Foreign, snapshot(t, dir))
		}
		return err != nil
	})
}

func TestRunsAtOnce(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for i := range 8 {
		runs.Go(func() {
			for range 5 {
				changes, err := Plan([]func(string) Output{earlier, later}[i%2](dir))
				if err == nil {
					err = changes.Apply(t.Context())
				}
				if err != nil || changes.Foreign != nil {
					t.Errorf("got %v, %+v", err, changes)
				}
			}
		})
	}
	runs.Wait()
	if !plan(t, earlier(dir)).UpToDate() && !plan(t, later(dir)).UpToDate() {
		t.Errorf("the result is neither run's: %q", snapshot(t, dir))
	}
}

func TestWritersWaitForReaders(t *testing.T) {
	dir := t.TempDir()
	write(t, earlier(dir))
	synctest.Test(t, func(t *testing.T) {
		first, second := Hold(t.Context(), dir), Hold(t.Context(), dir)
		changes, done := plan(t, later(dir)), make(chan error)
		go func() { done <- changes.Apply(t.Context()) }()
		for _, release := range []func(){first, second} {
			time.Sleep(10 * lockRetry)
			synctest.Wait()
			if !plan(t, earlier(dir)).UpToDate() {
				t.Error("the files changed under a reader")
			}
			release()
		}
		must(t, <-done)
	})
	wantFiles(t, dir, laterFiles("")...)
}

func TestUpdateThatFailsCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	Hold(t.Context(), dir)()
	_, err := Update(t.Context(), dir, func() (Output, error) { return later(dir), errDisk })
	if entries, _ := os.ReadDir(dir); !errors.Is(err, errDisk) || len(entries) > 0 {
		t.Errorf("got %v and %v", err, entries)
	}
}
