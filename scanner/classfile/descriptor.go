package classfile

import "strings"

// primitiveNames is indexed by descriptor. void is here because it can be a
// method's result and a class literal.
var primitiveNames = [256]string{
	'B': "byte", 'C': "char", 'D': "double", 'F': "float", 'I': "int",
	'J': "long", 'S': "short", 'V': "void", 'Z': "boolean",
}

// SplitDescriptor splits a method descriptor into field descriptors. Of a
// malformed one it returns the parameters before the fault and an empty result.
func SplitDescriptor(desc string) (params []string, result string) { return AppendParams(nil, desc) }

// AppendParams is [SplitDescriptor] for a caller that has room for the parameters.
func AppendParams(params []string, desc string) (_ []string, result string) {
	rest, ok := strings.CutPrefix(desc, "(")
	if !ok {
		return params, ""
	}
	for n := fieldLength(rest); n > 0; n = fieldLength(rest) {
		if params == nil {
			params = make([]string, 0, 4) // enough for most methods
		}
		params, rest = append(params, rest[:n]), rest[n:]
	}
	if result, ok = strings.CutPrefix(rest, ")"); !ok || fieldLength(result) != len(result) {
		return params, ""
	}
	return params, result
}

// fieldLength measures the field descriptor that s starts with, or returns 0.
func fieldLength(s string) int {
	element, dims := cutDimensions(s)
	switch {
	case element == "":
	case primitiveNames[element[0]] != "":
		return dims + 1
	case element[0] == 'L':
		if end := strings.IndexByte(element, ';'); end > 1 {
			return dims + end + 1
		}
	}
	return 0
}

func cutDimensions(desc string) (element string, dims int) {
	for dims < len(desc) && desc[dims] == '[' {
		dims++
	}
	return desc[dims:], dims
}

// ElementClass returns the internal name of the class in a field descriptor,
// however many array dimensions surround it. It is "" for a primitive.
func ElementClass(fieldDesc string) string {
	element, _ := cutDimensions(fieldDesc)
	if len(element) < len("Lx;") || element[0] != 'L' || element[len(element)-1] != ';' {
		return ""
	}
	return element[1 : len(element)-1]
}

// TypeName spells a field descriptor as Class.getTypeName does: "I" is "int"
// and "[Ljava/util/Map$Entry;" is "java.util.Map$Entry[]". A malformed
// descriptor gives "".
func TypeName(fieldDesc string) string {
	element, dims := cutDimensions(fieldDesc)
	name := strings.ReplaceAll(ElementClass(element), "/", ".")
	if len(element) == 1 {
		name = primitiveNames[element[0]]
	}
	if name == "" {
		return ""
	}
	return name + strings.Repeat("[]", dims)
}

// Descriptor is the inverse of TypeName.
func Descriptor(typeName string) string {
	dims := 0
	for ; strings.HasSuffix(typeName, "[]"); dims++ {
		typeName = typeName[:len(typeName)-len("[]")]
	}
	if typeName == "" {
		return ""
	}
	prefix := strings.Repeat("[", dims)
	for letter := 'B'; letter <= 'Z'; letter++ {
		if primitiveNames[letter] == typeName {
			return prefix + string(letter)
		}
	}
	return prefix + "L" + strings.ReplaceAll(typeName, ".", "/") + ";"
}
