package schema

import "strings"

// TypeName returns the spelling that entries use for a type: "[La.B;" becomes "a.B[]", and "[[I" becomes "int[][]".
// Any other name is returned as it is.
func TypeName(name string) string {
	element := strings.TrimLeft(name, "[")
	dimensions := len(name) - len(element)
	if dimensions == 0 {
		return name
	}
	if len(element) > 2 && element[0] == 'L' && element[len(element)-1] == ';' && element[1] != '[' {
		return element[1:len(element)-1] + strings.Repeat("[]", dimensions)
	}
	keywords := [...]string{"boolean", "byte", "char", "short", "int", "long", "float", "double"}
	if i := strings.Index("ZBCSIJFD", element); i >= 0 && len(element) == 1 {
		return keywords[i] + strings.Repeat("[]", dimensions)
	}
	return name
}

var isSeparator = [256]bool{'.': true, ';': true, '[': true, '/': true}

// isTypeName reports whether a class or array could have this name.
func isTypeName(name string) bool {
	for strings.HasSuffix(name, "[]") {
		name = name[:len(name)-2]
	}
	last := byte('.')
	for _, c := range []byte(name) {
		if isSeparator[c] && (c != '.' || last == '.') {
			return false
		}
		last = c
	}
	return last != '.'
}

// isMemberName reports whether name is an unqualified name in the sense of JVMS 4.2.2.
func isMemberName(name string) bool {
	for _, c := range []byte(name) {
		if isSeparator[c] {
			return false
		}
	}
	return name != ""
}

func areTypeNames(list string) bool {
	if list == "" || list == AnyParams {
		return true
	}
	for name := range strings.SplitSeq(list, ",") {
		if !isTypeName(name) {
			return false
		}
	}
	return true
}

// Resolvable reports whether the JVM allows the class and member names in e. An entry that fails this test, such as
// the class "a/b/C", registers nothing on any class path.
func (e Entry) Resolvable() bool {
	if e.Condition != "" && !isTypeName(e.Condition) {
		return false
	}
	if (e.Kind == Method || e.Kind == QueriedMethod || e.Kind == Field) && (!isMemberName(e.Member) || !areTypeNames(e.Params)) {
		return false
	}
	if e.Shape == NamedClass && e.onClass() {
		return isTypeName(e.Name)
	}
	if e.Shape == LambdaClass {
		if l := parseLambda(e.Name); l.method != "" && (!isMemberName(l.method) || !areTypeNames(l.params)) {
			return false
		}
	}
	mayBeArray := e.Kind == Serial && e.Shape == NamedClass || e.Kind == SerialDeny
	for _, class := range e.Classes() {
		if !isTypeName(class) || !mayBeArray && strings.HasSuffix(class, "[]") {
			return false
		}
	}
	return true
}

// isHash reports whether a predefined class's hash can serve as a file name on every system.
func isHash(hash string) bool {
	return hash != "" && !strings.ContainsFunc(hash, func(r rune) bool { return !isAlphanumeric(r) && r != '-' && r != '_' })
}

func isAlphanumeric(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
}

// alwaysReached reports whether a class may lie in one of the modules for which GraalVM does not track "reached" at
// run time: java.base, java.management, jdk.management and the builder's own. Arrays are not tracked either.
func alwaysReached(class string) bool {
	for _, prefix := range [...]string{
		"java.", "jdk.", "sun.", "javax.crypto.", "javax.management.", "javax.net.", "javax.security.",
		"com.sun.crypto.", "com.sun.jmx.", "com.sun.management.", "com.sun.security.",
		"org.graalvm.", "com.oracle.svm.", "com.oracle.graal.",
	} {
		if strings.HasPrefix(class, prefix) {
			return true
		}
	}
	return strings.HasSuffix(class, "[]")
}
