//go:build !linux

package main

// useHugePages has nothing to ask for on this system.
func useHugePages(int64) {}
