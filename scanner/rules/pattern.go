package rules

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner/classfile"
)

// IsGlob reports whether a class or member pattern can match more than one name.
func IsGlob(pattern string) bool {
	return strings.Contains(pattern, "*") || strings.Contains(pattern, "?") || strings.Contains(pattern, "{") // Quicker than ContainsAny.
}

// MatchClass reports whether an internal name, with slashes, matches a class glob, with dots. In the glob, "*" stays
// within a package and "**" between dots stands for any number of packages.
func MatchClass(glob, internalName string) bool {
	return MatchName(strings.ReplaceAll(glob, ".", "/"), internalName)
}

// MatchName reports whether the name of a member matches a glob.
func MatchName(glob, name string) bool {
	// Nearly every glob is a name, or one with a single star, and nearly every name differs at the first letter.
	at := 0
	for ; at < len(glob) && !isSpecial(rune(glob[at])); at++ {
		if at == len(name) || glob[at] != name[at] {
			return false
		}
	}
	if end, starred := strings.CutPrefix(glob[at:], "*"); starred && !strings.ContainsFunc(end, isSpecial) {
		middle, ok := strings.CutSuffix(name[at:], end)
		return ok && strings.IndexByte(middle, '/') < 0
	}
	if at == len(glob) || !IsGlob(glob) {
		return glob == name
	}
	return doublestar.MatchUnvalidated(glob, name)
}

func isSpecial(r rune) bool {
	return r == '*' || r == '?' || r == '{' || r == '}' || r == '[' || r == '\\' || r == '/'
}

// Member names methods of a selected class: a glob, with parameters as in a [Callee].
type Member struct {
	Name   string
	Prefix string // The method's descriptor must start with this.
	Except bool   // It is written with "!", and takes methods away from what the others in its list name.
}

// Matches reports whether m names the method. No glob matches a constructor or a static initializer.
func (m Member) Matches(name, descriptor string) bool {
	return MatchName(m.Name, name) && strings.HasPrefix(descriptor, m.Prefix) && (!strings.HasPrefix(name, "<") || m.Name == name)
}

// String spells the member as a rule does.
func (m Member) String() string {
	if m.Prefix == "" {
		return m.Name
	}
	params, _ := classfile.SplitDescriptor(m.Prefix)
	if params = mapped(params, classfile.TypeName); !strings.HasSuffix(m.Prefix, ")") {
		params = append(params, "...")
	}
	return m.Name + "(" + strings.Join(params, ", ") + ")"
}

// QuoteSite spells a class or method for the key "site". A character that a rule cannot hold becomes a wildcard.
func QuoteSite(name string) string {
	return strconv.Quote(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`\/;()[]{}`, r) {
			return '?'
		}
		return r
	}, name))
}

// parseMember reads "name" or "name(int, a.B[], ...)".
func parseMember(text string) Member {
	name, list, found := strings.Cut(text, "(")
	if !found {
		return Member{Name: name}
	}
	params := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' || r == ')' })
	return Member{Name: name, Prefix: DescriptorPrefix(params)}
}

// DescriptorPrefix is the start of the descriptor of a method with these parameter types. A "..." ends the list and
// allows any further ones.
func DescriptorPrefix(params []string) string {
	prefix := []byte("(")
	for _, p := range params {
		if p == "..." {
			return string(prefix)
		}
		prefix = append(prefix, classfile.Descriptor(p)...)
	}
	return string(prefix) + ")"
}

// Site names the methods whose dynamic calls a rule accounts for. It is written "a.B.method", with globs.
type Site struct {
	Class, Method string
}

func (s Site) String() string { return s.Class + "." + s.Method }

// Matches reports whether s covers a method of the class with this internal name. A lambda counts as part of the
// method that it is written in.
func (s Site) Matches(class, method string) bool {
	return (MatchName(s.Method, method) || MatchName(s.Method, enclosingMethod(method))) && MatchClass(s.Class, class)
}

// enclosingMethod undoes the names that javac ("lambda$load$0") and kotlinc ("load$lambda$0") give to lambda bodies.
func enclosingMethod(name string) string {
	rest, ok := strings.CutPrefix(name, "lambda$")
	if !ok {
		name, _, _ = strings.Cut(name, "$lambda")
		return name
	}
	switch name, _, _ = strings.Cut(rest, "$"); name {
	case "new":
		return "<init>"
	case "static":
		return "<clinit>"
	}
	return name
}

func parseSite(text string) Site {
	if strings.HasSuffix(text, "**") {
		return Site{Class: text, Method: "*"}
	}
	class, method, _ := strings.CutLast(text, ".")
	return Site{Class: class, Method: method}
}
