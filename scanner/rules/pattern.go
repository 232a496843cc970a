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
	if glob != "" && name != "" && glob[0] != name[0] && unicode.IsLetter(rune(glob[0])) {
		return false // Nearly every name ends here.
	}
	if !IsGlob(glob) {
		return glob == name
	}
	return doublestar.MatchUnvalidated(glob, name)
}

// Member names methods of a selected class: a glob, with parameters as in a [Callee].
type Member struct {
	Name   string
	Prefix string // The method's descriptor must start with this.
	Except bool   // It is written with "!", and takes methods away from what the others in its list name.
}

// Matches reports whether m names the method. No glob matches a constructor or a static initializer.
func (m Member) Matches(name, descriptor string) bool {
	if strings.HasPrefix(name, "<") && m.Name != name {
		return false
	}
	return strings.HasPrefix(descriptor, m.Prefix) && MatchName(m.Name, name)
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
