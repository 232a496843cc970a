package needs

// Appetite is a set of things that code does to classes and files that flow could not name.
type Appetite uint16

// The appetites.
const (
	Loads Appetite = 1 << iota
	Constructs
	Allocates
	UsesFields
	UsesMethods
	UsesComponents
	ListsClasses
	MakesArrays
	MakesProxies
	Serializes
	ReadsResources
	ReadsBundles
	FindsCharsets
	OpensURLs
	// Walks is the appetite of code that asks members for their types, and so goes on to those.
	Walks

	// Binds is what a data binder does to the classes that it is given.
	Binds = Constructs | Allocates | UsesFields | UsesMethods | UsesComponents | Walks
)

// Has reports whether any of the appetites in other is present.
func (a Appetite) Has(other Appetite) bool { return a&other != 0 }
