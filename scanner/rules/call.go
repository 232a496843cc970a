package rules

// Action says what a call does with its operands.
type Action string

// The actions. Each comment names the operands that the action reads.
const (
	Select           Action = ""                  // Class or Value: the rule's effects apply to the classes passed.
	Nothing          Action = "nothing"           // The callee never reflects on its arguments.
	LoadClass        Action = "load-class"        // Name.
	CreateClass      Action = "create-class"      // Name: the class is loaded and constructed.
	LoadNamed        Action = "load-named"        // The callee constructs classes that its configuration names.
	LoadDescriptor   Action = "load-descriptor"   // Name is a method descriptor, and each class in it is loaded.
	FindMethod       Action = "find-method"       // Class or Value, Name, Parameters.
	FindField        Action = "find-field"        // Class, Name.
	FindConstructor  Action = "find-constructor"  // Class, Parameters; without Parameters, the one that takes none.
	ListMethods      Action = "list-methods"      // Class.
	ListFields       Action = "list-fields"       // Class.
	ListConstructors Action = "list-constructors" // Class.
	ListClasses      Action = "list-classes"      // Class.
	ListComponents   Action = "list-components"   // Class.
	ListPermitted    Action = "list-permitted"    // Class.
	ListNestMembers  Action = "list-nest-members" // Class.
	Introspect       Action = "introspect"        // Class: its bean properties are read and written.
	ReadTypes        Action = "read-types"        // The caller goes on from a member to the classes in its type.
	Allocate         Action = "allocate"          // Class.
	NewArray         Action = "new-array"         // Class is the element type.
	MakeProxy        Action = "make-proxy"        // Class is one interface or an array of them.
	ReadResource     Action = "read-resource"     // Name, relative to the package of Class if that is given.
	ReadBundle       Action = "read-bundle"       // Name.
	Serialize        Action = "serialize"         // Class or Value.
	Deserialize      Action = "deserialize"       // The result.
	DefineClass      Action = "define-class"      // No image can do this; Advice says what to do instead.
	OpenURL          Action = "open-url"          // Name is a URL or its protocol.
	FindCharset      Action = "find-charset"      // Name.
	FindLocale       Action = "find-locale"       // Name is a language tag, or a language with the country in Value.
)

// Operand is a place at a call. The zero value is no place.
type Operand int8

// Receiver is the object that an instance method is called on, written "this".
const Receiver Operand = 1

// Last is the final argument, written "last".
const Last Operand = -1

// Argument is the operand for an argument, counted from 0 without the receiver.
func Argument(n int) Operand { return Operand(n + 2) }

// Position is the operand's index among the count values that a call consumes, the receiver first if it has one.
// It is -1 if the call has no such operand.
func (o Operand) Position(count int, hasReceiver bool) int {
	at := int(o) - int(Receiver)
	switch {
	case o == 0:
		return -1
	case o == Last:
		at = count - 1
	case !hasReceiver:
		at--
	}
	if at >= count {
		return -1
	}
	return at
}

// Callee names methods. It is written "a.B.name" for all overloads, or "a.B.name(int, a.C[])" for one, where a final
// "..." stands for any further parameters. Constructors are "<init>", and the name "*" is every method of the class.
// Calls through a subtype of the owner match too.
type Callee struct {
	Owner  string // An internal name, with slashes.
	Name   string
	Prefix string // The method's descriptor must start with this.
}

// Call is the part of a rule that selects calls and says what they do.
type Call struct {
	Callees    []Callee `yaml:"call"`
	Does       Action   `yaml:"does"`
	Class      Operand  `yaml:"class"`      // A Class, a Type, a type token, or an array or collection of them.
	Value      Operand  `yaml:"value"`      // An object, whose run-time class is meant.
	Name       Operand  `yaml:"name"`       // A string.
	Parameters Operand  `yaml:"parameters"` // A Class array or a MethodType.
	Declared   bool     `yaml:"declared"`   // Only the class's own members count, and not only the public ones.
	Advice     string   `yaml:"advice"`
}
