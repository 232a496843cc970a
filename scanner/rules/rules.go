// Package rules defines the format of rule packs, reads them, and holds the built-in ones.
//
// A rule has selectors, which pick calls, classes or members, and effects, which say what to register for them. This
// package knows what a rule says and nothing of any program. Class names are binary names with dots, as they are
// written, except in [Callee].
package rules

import (
	"fmt"
	"slices"
)

// Format is the newest version of the pack format.
const Format = 1

// BuiltInSource is the [Pack.Source] of embedded packs.
const BuiltInSource = "built in"

// Kind says where a pack comes from, which decides what it may do and how far it looks.
type Kind uint8

const (
	// User packs were named by the user. They look at the whole class path, and idle rules are reported.
	User Kind = iota
	// Embedded packs are built in.
	Embedded
	// Shipped packs lie in a jar. They can only add entries.
	Shipped
)

// Pack is a named list of rules. It does not change once it is read.
type Pack struct {
	Name        string `yaml:"name"` // Empty for the rules in reachgen.yaml.
	Description string `yaml:"description"`
	Format      int    `yaml:"format"`
	// Trigger lists classes of which one must be on the class path. Without any, the pack always applies.
	Trigger List[string] `yaml:"trigger"`
	// Settings are the switches that rules refer to, with their values. See [Configure].
	Settings map[string]bool `yaml:"settings"`
	// Rules are those in force under Settings.
	Rules []*Rule `yaml:"rules"`
	// Implementations gives the classes that usually stand behind an abstract type.
	Implementations map[string][]string `yaml:"implementations"`
	// Containers are the starts of the names of classes that only hold values or pass them along, as the JDK's
	// collections do. Flow looks through them instead of into them.
	Containers []string `yaml:"containers"`
	// Inert are annotations that do not mean that anything reflects on their bearer, such as a compiler's own.
	Inert []string `yaml:"inert"`
	// Testing are the starts of the names of classes that only tests use.
	Testing []string `yaml:"testing"`
	// Described are the starts of the names of classes whose own needs something else supplies, such as a framework's
	// build step. What the user's code hands to them is still registered.
	Described []string `yaml:"described"`
	// Optional are parts of a library that it loads by name only for programs that use certain other classes.
	Optional []Optional `yaml:"optional"`

	Source string `yaml:"-"` // The file, or BuiltInSource.
	Kind   Kind   `yaml:"-"`

	written []*Rule // Every rule, also those that are switched off.
}

// Rule is one row of a pack. At most one of Callees, Annotation and File is set; Subtypes and Classes narrow what that
// selects, or select by themselves. Effects that need no class apply at once if there is no selector, and otherwise
// with the first match.
type Rule struct {
	Call `yaml:",inline"`

	Annotation List[string] `yaml:"annotation"` // Class globs.
	Subtypes   List[string] `yaml:"subtypes"`   // Class names. A class is not its own subtype.
	Classes    List[string] `yaml:"classes"`    // Class globs.
	File       List[string] `yaml:"file"`       // Resource globs.
	OwnOnly    bool         `yaml:"own"`        // Only the user's classes are selected.
	When       string       `yaml:"when"`       // The class that must be reached first; the condition of the entries.
	Setting    string       `yaml:"setting"`    // The pack's setting that must be on.

	On       Places                  `yaml:"on"` // Where the annotation counts; zero for anywhere but on parameters.
	From     *From                   `yaml:"from"`
	Cases    []Case                  `yaml:"cases"`
	Defaults map[string]List[string] `yaml:"defaults"` // Element values for when the annotation's class is absent.

	Register  Effects      `yaml:"register"`
	Methods   List[Member] `yaml:"methods"`
	Fields    List[string] `yaml:"fields"`    // Name globs.
	Resources List[string] `yaml:"resources"` // Resource globs.
	Bundles   List[string] `yaml:"bundles"`
	Proxies   [][]string   `yaml:"proxies"`
	Args      List[string] `yaml:"args"`
	Predefine List[string] `yaml:"predefine"` // Globs of class files, relative to the folder of the pack's file.
	Sites     List[Site]   `yaml:"site"`
	Note      string       `yaml:"note"` // What to tell the user about each class of theirs that is selected.

	Pack *Pack `yaml:"-"`
	Line int   `yaml:"-"`
	// IfUsed limits the rule to classes that the program uses anyway, even those that it names exactly.
	IfUsed bool `yaml:"-"`
}

// SelectsCalls reports whether the rule is about calls, and so is driven by flow.
func (r *Rule) SelectsCalls() bool { return len(r.Callees) > 0 }

// HasSelector reports whether the rule selects anything.
func (r *Rule) HasSelector() bool {
	return len(r.Callees)+len(r.Annotation)+len(r.File)+len(r.Subtypes)+len(r.Classes) > 0
}

// String says where the rule is written.
func (r *Rule) String() string {
	if r.Pack.Kind == Embedded {
		return fmt.Sprintf("%s.yaml:%d", r.Pack.Name, r.Line)
	}
	return fmt.Sprintf("%s:%d", r.Pack.Source, r.Line)
}

// From names the annotation elements that supply a rule's values. "a.b" is element b of the annotations in element a.
type From struct {
	Classes    List[string] `yaml:"classes"`    // Also This.
	Subtypes   List[string] `yaml:"subtypes"`   // The subtypes of these classes are selected.
	Methods    List[string] `yaml:"methods"`    // Names of methods of the selected classes.
	Parameters List[string] `yaml:"parameters"` // Elements beside a method's name that hold its parameter types.
	Fields     List[string] `yaml:"fields"`
	Proxy      List[string] `yaml:"proxy"`   // The interfaces of one proxy. This adds the bearer's direct superinterfaces.
	Lambdas    List[string] `yaml:"lambdas"` // Classes whose lambdas are serialized.
	Resources  List[string] `yaml:"resources"`
	Bundles    List[string] `yaml:"bundles"`
	Module     List[string] `yaml:"module"` // The named module that holds the bundles.
}

// This stands in a [From] list for the class that bears the annotation, if the rest of the list names no class. Java
// allows no element of that name.
const This = "this"

// Case adds effects if every element in If has one of the values listed for it. An empty list asks for no value.
type Case struct {
	If       map[string]List[string] `yaml:"if"`
	Register Effects                 `yaml:"register"`
}

// Effects is a set of things to register for a class. The type itself is always registered.
type Effects uint32

// The effects, in the order of effectNames.
const (
	Type Effects = 1 << iota
	Constructors
	DefaultConstructor
	Methods
	Fields
	PublicConstructors
	PublicMethods
	PublicFields
	Unsafe
	JNI // The type and the members that the rule selects are for native code too.
	Serializable
	Proxy      // A proxy of this one interface.
	Array      // The array of this class.
	ClassFile  // Its class file, as a resource.
	Nested     // The other effects apply to member classes too, at any depth.
	Supertypes // The other effects apply to supertypes too: to the JDK's only for a class of the JDK.
	Bind       // The binding walk starts here.
	Bearer     // The annotated member, which a rule with From would otherwise leave alone.
)

var effectNames = [...]string{
	"type", "constructors", "default-constructor", "methods", "fields", "public-constructors", "public-methods",
	"public-fields", "unsafe", "jni", "serializable", "proxy", "array", "class-file", "nested", "supertypes", "bind", "member",
}

// Has reports whether e holds any of the effects in other.
func (e Effects) Has(other Effects) bool { return e&other != 0 }

// Places is a set of places for an annotation.
type Places uint8

// The places, in the order of placeNames.
const (
	OnType Places = 1 << iota
	OnField
	OnMethod
	OnConstructor
	OnParameter
)

var placeNames = [...]string{"type", "field", "method", "constructor", "parameter"}

// Allows reports whether an annotation in this place counts.
func (p Places) Allows(place Places) bool { return p&place != 0 || p == 0 && place != OnParameter }

// adopt makes rules the pack's own and puts in force those that its settings allow.
func (p *Pack) adopt(rules []*Rule) {
	for _, r := range rules {
		r.Pack = p
	}
	p.written = rules
	p.Rules = slices.DeleteFunc(slices.Clone(rules), func(r *Rule) bool { return r.Setting != "" && !p.Settings[r.Setting] })
}

// edited returns a copy of the pack in which edit has seen a shallow copy of each rule.
func (p Pack) edited(edit func(*Rule)) *Pack {
	rules := make([]*Rule, len(p.written))
	for i, r := range p.written {
		rules[i] = new(*r)
		edit(rules[i])
	}
	p.adopt(rules)
	return &p
}

// Optional is a part of a library that stays unregistered unless the user's code uses what it is for. Both lists hold
// the starts of class names.
type Optional struct {
	Classes []string `yaml:"classes"`
	For     []string `yaml:"for"`
}
