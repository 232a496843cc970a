package program

import "reachgen/scanner/classpath"

// HoldsClasses reports whether the JVM would take any class from a root.
func HoldsClasses(root *classpath.Root) bool {
	for range classFiles(root) {
		return true
	}
	return false
}
