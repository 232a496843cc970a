package schema

import (
	"maps"
	"slices"
)

// A place is an array in a file: the file itself, or one under a key or two.
type place struct{ file, key, subkey string }

// depth is how far the array's objects are indented.
func (at place) depth() int {
	switch {
	case at.subkey != "" || at.file == PredefinedFile:
		return 3
	case at.key != "":
		return 2
	}
	return 1
}

// document is a file in the making. Its objects are printed as they come, so no tree of the whole is ever held.
type document struct {
	name   string
	arrays map[place]*array
	size   int // Of the printed objects, with their separators.
}

// array is the objects at one place.
type array struct {
	objects []printed
	samples map[uint64]node // One object of each form.
}

// printed is the text of an object and, in an array of resources, what it is sorted by.
type printed struct {
	text  string
	order *[4]string
}

// add appends an object, given with its text.
func (d *document) add(at place, o *node, text []byte) {
	a := d.arrays[at]
	if a == nil {
		a = &array{samples: map[uint64]node{}}
		d.arrays[at] = a
	}
	form := o.form()
	if at.file == PredefinedFile {
		form = uint64(len(a.objects)) // Its schema reads each hash.
	}
	if _, sampled := a.samples[form]; !sampled {
		a.samples[form] = o.clone()
	}
	object := printed{text: string(text)}
	if at.key == "resources" || at.key == "bundles" {
		object.order = resourceOrder(o)
	}
	a.objects = append(a.objects, object)
	d.size += len(text) + len(",\n") + 2*at.depth()
}

// resourceOrder goes by what is written, so that a file does not change when it is read and written again, although
// its globs come back as patterns.
func resourceOrder(o *node) *[4]string {
	var order [4]string
	for i := range o.children {
		switch member := &o.children[i]; member.key {
		case "bundle":
			order[0] = member.text
		case "glob", "pattern", "name":
			order[1] = member.text
		case "module":
			order[2] = member.text
		case "condition":
			order[3] = member.children[0].text
		}
	}
	return &order
}

// frameSize is more than any file has around its arrays.
const frameSize = 256

// print returns the text of the file.
func (d *document) print() []byte {
	root := d.frame(func(a *array) []node {
		if a.objects[0].order != nil {
			slices.SortStableFunc(a.objects, func(a, b printed) int { return slices.Compare(a.order[:], b.order[:]) })
		}
		objects := make([]node, len(a.objects))
		for i := range objects {
			objects[i] = node{kind: printedNode, text: a.objects[i].text}
		}
		return objects
	})
	return append(appendValue(make([]byte, 0, d.size+frameSize), &root, 0), '\n')
}

// sample returns the file with only one object of each form in its arrays.
func (d *document) sample() node {
	return d.frame(func(a *array) []node { return slices.Collect(maps.Values(a.samples)) })
}

// frame returns the value of the file, with what objects gives in each array.
func (d *document) frame(objects func(*array) []node) node {
	root := objectOf("")
	// GraalVM demands some keys even when there is nothing to put under them.
	switch d.name {
	case ResourceFile:
		root.children = []node{objectOf("resources", arrayOf("includes")), arrayOf("bundles")}
	case SerializationFile, DenyFile:
		root.children = []node{arrayOf("types"), arrayOf("lambdaCapturingTypes"), arrayOf("proxies")}
	}
	for at, a := range d.arrays {
		switch list := objects(a); {
		case d.name == PredefinedFile:
			root = arrayOf("", objectOf("", stringOf("type", "agent-extracted"), arrayOf("classes", list...)))
		case at.key == "":
			root = arrayOf("", list...)
		case at.subkey == "":
			root.set(arrayOf(at.key, list...))
		default:
			if root.member(at.key) == nil {
				root.set(objectOf(at.key))
			}
			root.member(at.key).set(arrayOf(at.subkey, list...))
		}
	}
	return root
}
