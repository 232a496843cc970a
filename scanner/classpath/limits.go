package classpath

import "fmt"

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

	// maxInflatedJars bounds the compressed nested jars, which have to stay in
	// memory. Stored ones, as Spring Boot writes them, are read in place.
	maxInflatedJars = 768 * mib
)

var errTooManyEntries = fmt.Errorf("the class path has more than %d entries, which is the limit", maxEntries)

func tooLarge(what string, size, limit int64) error {
	return fmt.Errorf("%s is too large: %d bytes, and the limit is %d MiB", what, size, limit/mib)
}
