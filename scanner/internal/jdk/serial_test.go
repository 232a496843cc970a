package jdk

import (
	"os"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classfile"
)

func TestSerialForm(t *testing.T) {
	const chm = "java/util/concurrent/ConcurrentHashMap"
	for name, want := range map[string][]string{
		"java/util/ImmutableCollections$ListN": {"java/util/CollSer"},
		"java/time/ZonedDateTime":              {"java/time/Ser"},
		"java/util/RegularEnumSet":             {"java/util/EnumSet$SerializationProxy"},
		"java/io/IOException":                  {"java/util/ArrayList", "java/util/Collections$EmptyList"},
		"java/math/BigInteger":                 {"[B"},
		"java/util/HashSet":                    {"[Ljava/util/Map$Entry;"},
		chm:                                    {"[L" + chm + "$Node;", "[L" + chm + "$Segment;", chm + "$Segment"},
		"java/lang/Integer":                    nil,
		"java/lang/Thread":                     nil,
		"java/time/DayOfWeek":                  nil,
		"app/Unknown":                          nil,
	} {
		if got := SerialForm(name); !slices.Equal(got, want) {
			t.Errorf("SerialForm(%s) = %q, want %q", name, got, want)
		}
	}
}

// The streams were recorded from a JVM by testdata/Streams.java.
func TestSerialFormExplainsRealStreams(t *testing.T) {
	recorded, err := os.ReadFile("testdata/streams.txt")
	if err != nil {
		t.Fatal(err)
	}
	// These get into the object as a constructor's arguments, which the
	// generator does not follow.
	beyondReach := map[string][]string{
		"java/util/concurrent/ConcurrentHashMap$KeySetView": {"java/lang/Boolean"},
		"javax/security/auth/Subject":                       {"java/util/LinkedList", "javax/security/auth/Subject$SecureSet"},
	}
	for line := range strings.Lines(string(recorded)) {
		names := strings.Fields(line)
		predicted := map[string]bool{}
		predict(t, names[0], predicted)
		missed := slices.DeleteFunc(names[1:], func(name string) bool { return predicted[name] })
		if want := beyondReach[names[0]]; !slices.Equal(missed, want) {
			t.Errorf("in the stream of %s, nothing predicts %q; want %q", names[0], missed, want)
		}
	}
}

// predict follows superclasses, declared field types and serial forms.
func predict(t *testing.T, name string, seen map[string]bool) {
	if name == "" || seen[name] {
		return
	}
	seen[name] = true
	if strings.HasPrefix(name, "[") {
		predict(t, classfile.ElementClass(name), seen)
		return
	}
	c := parse(t, name)
	predict(t, c.ClassName(c.Super), seen)
	for _, f := range c.Fields {
		if f.Flags&(classfile.AccStatic|classfile.AccTransient) != 0 {
			continue
		}
		if descriptor := c.Text(f.Descriptor); strings.HasPrefix(descriptor, "[") {
			predict(t, descriptor, seen)
		} else {
			predict(t, classfile.ElementClass(descriptor), seen)
		}
	}
	for _, further := range SerialForm(name) {
		predict(t, further, seen)
	}
}
