package classpath

import (
	"fmt"
	"strings"
)

const mib = 1 << 20

// MaxFileSize is the largest file that can be read. Larger ones are still
// listed, so a caller that can do without one should look at File.Size first.
// Only models and a few native libraries are this big.
const MaxFileSize = 256 * mib

const (
	// maxClassSize is lower because every worker reads classes at once. The
	// largest generated classes have a few MiB.
	maxClassSize = 64 * mib

	// maxTextSize bounds manifests, argument files and other descriptors. The
	// JVM sets about the same limit for a manifest.
	maxTextSize = 16 * mib

	// maxDirectorySize bounds one zip directory: about two million entries.
	maxDirectorySize = 256 * mib

	// maxEntries bounds the entries of all jars and folders together, at about
	// 200 bytes of memory each. It also ends a walk that symbolic links multiply.
	maxEntries = 4_000_000

	// maxElements bounds the jars and folders that a class path names. The longest real ones have a few thousand.
	maxElements = 100_000

	// maxReferences bounds the elements of Class-Path in all manifests together, where each of a thousand jars may name
	// hundreds of the others.
	maxReferences = 500_000

	// maxArguments bounds the words of an argument file.
	maxArguments = 10 * maxElements

	// maxXMLTags bounds a build descriptor, and with it how deeply one nests. The largest poms have some 50,000.
	maxXMLTags = 1_000_000

	// maxUsualRatio is far beyond how well real classes and descriptors compress. maxSwollen bounds those that
	// exceed it, all together: each may be within its own limit, and a small jar can hold thousands.
	maxUsualRatio = 100
	maxSwollen    = 16 * mib

	// maxInflatedJars bounds the compressed nested jars, which have to stay in
	// memory. Stored ones, as Spring Boot writes them, are read in place.
	maxInflatedJars = 768 * mib
)

var (
	errTooManyEntries    = fmt.Errorf("the class path has more than %d entries, which is the limit", maxEntries)
	errTooManyElements   = fmt.Errorf("the class path names more than %d jars and folders, which is the limit", maxElements)
	errTooManyReferences = fmt.Errorf("with its Class-Path, the manifests name more than %d files, which is the limit", maxReferences)
)

// isSwollen reports whether a scan may read the entry unasked, and it inflates as only a zip bomb does. Other files
// may be anything, such as a blank disk image, and one above its size limit is never read.
func (e *entry) isSwollen() bool {
	return e.size/maxUsualRatio > e.packed && e.size <= MaxFileSize &&
		(strings.Contains(e.name, metaFolder) || hasExtension(e.name, classSuffix, ".jar", ".war"))
}

// spendSwollen counts the swollen entries of an archive.
func (l *loader) spendSwollen(c *container) error {
	for i := range c.entries {
		if e := &c.entries[i]; e.isSwollen() && l.swollen.Add(e.size) > maxSwollen {
			return fmt.Errorf("it looks like a zip bomb: %.200q inflates from %d to %d bytes, and the limit for all such entries is %d MiB; "+
				"if it is sound, unpack it and pass the folder", e.name, e.packed, e.size, maxSwollen/mib)
		}
	}
	return nil
}

func tooLarge(what string, size, limit int64) error {
	return fmt.Errorf("%s is too large: %d bytes, and the limit is %d MiB", what, size, limit/mib)
}
