package rules

// MaxSize is the largest pack or keep rule file. It leaves room for some 40,000 rules.
const MaxSize = 4 << 20

const (
	// maxValues and maxText bound a YAML file with its aliases spelled out, which can make a small file stand for a
	// huge one. maxValues also bounds the words of keep rules.
	maxValues = 1 << 20
	maxText   = 4 * MaxSize

	maxDepth = 16   // The format nests seven deep, and an alias can contain itself.
	maxKeys  = 1000 // The YAML library compares each key of a mapping with every other.

	// maxAlternatives bounds the names that the braces of one glob stand for. Matching tries each, and they multiply.
	maxAlternatives = 1000

	// maxKeepClasses bounds the class names in one keep option, each of which meets each of its members.
	maxKeepClasses = 64
)

func errTooLarge() *Error { return faultAt(0, "the file is larger than %d MiB", MaxSize>>20) }
