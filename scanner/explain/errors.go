package explain

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"reachgen/schema"
)

// wording is one way in which an image says what it missed. The pattern's group is the subject.
type wording struct {
	pattern *regexp.Regexp
	parse   func(subject string) Query
}

// wordings is ordered: where two match at one place, the first counts. Each pattern starts with a literal, which keeps
// the search of a long log quick.
var wordings = sync.OnceValue(func() (all []wording) {
	const (
		name      = `([^\s'",;:()]+;?)`
		list      = `\[([^\]]+)\]`
		signature = `((?:[\w.$\[\]]+ ){0,6}?[^\s'"(]+\([^()]*\)\S*)`
	)
	add := func(pattern string, parse func(string) Query) {
		all = append(all, wording{regexp.MustCompile(pattern), parse})
	}
	// GraalVM 21 to 24 say "The program tried to access x without ...", and 25 says "Cannot access 'x'. To allow ...".
	for _, opening := range []string{"The program tried to ", "Cannot "} {
		missing := func(pattern string, parse func(string) Query) { add(opening+`(?:reflectively )?`+pattern, parse) }
		missing(`access (?:the )?proxy class inheriting `+list, proxy)
		missing(`access (?:the )?resource bundle with name '?`+name, named(Bundle))
		missing(`access (?:the )?resource (?:from module \S+ )?at path ('[^']+'|\S+)`, resource)
		missing(`(?:access|instantiate) (?:the )?(?:array )?(?:class|type) '?`+name, named(Class))
		missing(`unsafe instantiate (?:the )?(?:class |type )?'?`+name, named(Allocation))
		missing(`serialize or deserialize (?:the )?(?:class |type )?'?`+name, named(Serialization))
		missing(`(?:access|read or write) field ('[^']+'|(?:[\w.$\[\]]+ ){0,5}?\S+ without)`, field)
		missing(`access (?:method|constructor) '?`+signature, method)
		missing(`invoke (?:method|constructor) '?`+signature, invoked)
		missing(`access ([^\s'"]+)\.get\w+\(\) without`, named(Class))
	}
	add(`Proxy class defined by interfaces `+list, proxy)
	add(`SerializationConstructorAccessor class not found for declaringClass: `+name, named(Serialization))
	add(`InvalidClassException: ([^\s;]+);`, named(Serialization))
	add(`IllegalArgumentException: (?:Class|Type) (\S+\[\]) is instantiated reflectively`, named(Class))
	add(`IllegalArgumentException: (?:Class|Type) (\S+) is instantiated reflectively`, named(Allocation))
	add(`ClassNotFoundException: `+name, named(Class))
	add(`NoClassDefFoundError: ([^\s'",:()]*/[^\s'",:()]+)`, throughJNI(named(Class)))
	add(`InstantiationException: ([\w$]+(?:\.[\w$]+)+)`, func(class string) Query { return method(class + ".<init>()") })
	add(`NoSuchMethodException: no such (?:method|constructor): ([^\s(]+)\(`, method)
	add(`NoSuchMethodException: ([^\s(]+(?:\([^()]*\))?)`, method)
	add(`NoSuchFieldException: (?:no such field: )?([^\s/]+)`, field)
	add(`NoSuchMethodError: ([^\s'(]+\([^\s()]*\)\S+)`, throughJNI(method))
	add(`NoSuchFieldError: ([\w$./]+\.[\w$]+)`, throughJNI(field))
	add(`Provider ([\w$]+(?:\.[\w$]+)+) not found`, named(Class))
	add(`find bundle for base name `+name, named(Bundle))
	add(`Resource bundle not found `+name, named(Bundle))
	add(`FileNotFoundException: class path resource `+list, resource)
	add(`FileNotFoundException: (?:classpath:)?(\S+)`, resource)
	return all
})

// jniLookBack is how far before its wording the name of an error's class can start.
const jniLookBack = len("MissingJNIRegistrationError: ")

// ParseErrors finds what an image missed in the text that it printed, in order and without repeats.
func ParseErrors(text string) []Query {
	// Newer messages set their subject off with blank lines, and terminals wrap long ones.
	text = strings.Join(strings.Fields(text), " ")
	type finding struct {
		at    int
		query Query
	}
	var findings []finding
	for _, w := range wordings() {
		for _, m := range w.pattern.FindAllStringSubmatchIndex(text, -1) {
			q := w.parse(strings.TrimRight(text[m[2]:m[3]], "."))
			q.JNI = q.JNI || strings.HasPrefix(text[max(0, m[0]-jniLookBack):], "MissingJNI")
			if q.Name+q.Member != "" {
				findings = append(findings, finding{m[0], q})
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return a.at - b.at })
	var queries []Query
	seen := map[Query]bool{}
	for _, f := range slices.CompactFunc(findings, func(a, b finding) bool { return a.at == b.at }) {
		if !seen[f.query] {
			seen[f.query] = true
			queries = append(queries, f.query)
		}
	}
	return queries
}

func named(kind Kind) func(string) Query {
	return func(subject string) Query { return Query{Kind: kind, Name: className(subject)} }
}

func className(text string) string {
	return strings.TrimSuffix(schema.TypeName(strings.ReplaceAll(text, "/", ".")), ";")
}

func throughJNI(parse func(string) Query) func(string) Query {
	return func(subject string) Query {
		q := parse(subject)
		q.JNI = true
		return q
	}
}

func resource(subject string) Query {
	return Query{Kind: Resource, Name: strings.TrimPrefix(strings.Trim(subject, "'"), "/")}
}

func proxy(subject string) Query {
	names := strings.FieldsFunc(subject, func(r rune) bool { return strings.ContainsRune(`, '"`, r) })
	return Query{Kind: Proxy, Name: strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "interface" }), ",")}
}

func field(subject string) Query {
	q := parseMember(lastWord(strings.TrimSuffix(strings.Trim(subject, "'"), " without")))
	q.Kind = Field
	return q
}

func method(subject string) Query {
	head, _, _ := strings.Cut(subject, "(")
	q := parseMember(lastWord(head) + subject[len(head):])
	q.Kind = Method
	return q
}

// invoked reads a signature as Executable.toString prints it, where only a constructor has no return type.
func invoked(subject string) Query {
	head, params, _ := strings.Cut(subject, "(")
	words := strings.Fields(head)
	if len(words) == 1 || len(words) == 2 && slices.Contains([]string{"public", "protected", "private"}, words[0]) {
		head += "." + schema.Constructor
	}
	q := method(head + "(" + params)
	q.Invoked = true
	return q
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

// parseMember splits "a.B.m", "a.B#m" or "a.B::m", with any parameters, and leaves Kind unset.
func parseMember(text string) Query {
	q := Query{Params: schema.AnyParams}
	text, rest, hasParams := strings.Cut(text, "(")
	// A return type after the parameters marks a JVM descriptor, which is left to match every overload.
	if list, after, _ := strings.Cut(rest, ")"); hasParams && strings.Trim(after, "'.,") == "" {
		var params []string
		for param := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
			params = append(params, className(param))
		}
		q.Params = strings.Join(params, ",")
	}
	text = strings.Replace(text, "::", "#", 1)
	cut := strings.LastIndexAny(text, "#.")
	q.Name, q.Member = className(text[:max(cut, 0)]), text[cut+1:]
	if q.Member == "new" {
		q.Member = schema.Constructor
	}
	return q
}
