package jdk

import (
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk/table"
)

func parse(t *testing.T, name string) *classfile.Class {
	t.Helper()
	c := new(classfile.Class)
	if err := c.Parse(Class(name)); err != nil || c.Name() != name {
		t.Fatalf("Class(%s) is %q: %v", name, c.Name(), err)
	}
	return c
}

func find(c *classfile.Class, name string) *classfile.Member {
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		if c.Text(m.Name) == name {
			return &m
		}
	}
	return nil
}

func TestLookup(t *testing.T) {
	for _, tt := range []struct {
		name, module string
		exported     bool
	}{
		{"java/lang/Object", "java.base", true},
		{"java/util/Map$Entry", "java.base", true},
		{"java/sql/Driver", "java.sql", true},
		{"sun/misc/Unsafe", "jdk.unsupported", true},
		{"jdk/internal/misc/Unsafe", "java.base", false}, // exported to named modules only
		{"com/sun/org/apache/xerces/internal/jaxp/SAXParserFactoryImpl", "java.xml", false},
		{"com/sun/tools/javac/Main", "", false},
		{"java/util/Collections$1", "", false},
		{"java/lang/Objec", "", false},
		{"java.lang.Object", "", false},
		{"java/lang/", "", false},
		{"module-info", "", false},
		{"", "", false},
	} {
		present := tt.module != ""
		if Has(tt.name) != present || (Class(tt.name) != nil) != present || Module(tt.name) != tt.module || Exported(tt.name) != tt.exported {
			t.Errorf("%q: Has %v, %d bytes, Module %q, Exported %v", tt.name, Has(tt.name), len(Class(tt.name)), Module(tt.name), Exported(tt.name))
		}
	}
	for pkg, want := range map[string]bool{"java/util": true, "sun/nio/ch": true, "java": false, "javax/servlet": false, "": false} {
		if HasPackage(pkg) != want {
			t.Errorf("HasPackage(%q) = %v", pkg, !want)
		}
	}
}

func TestMembersKept(t *testing.T) {
	for _, tt := range []struct {
		class, member string
		want          bool
	}{
		{"java/lang/String", "value", true},
		{"java/lang/String", "isBlank", true},
		{"java/lang/String", "<clinit>", false},
		{"java/time/DayOfWeek", "$VALUES", false},
		{"java/util/concurrent/locks/AbstractQueuedSynchronizer$ConditionObject", "this$0", true},
		{"sun/nio/ch/SelectorImpl", "selectedKeys", true},
		{"sun/nio/cs/UTF_8", "<init>", true},
		{"sun/nio/cs/UTF_8", "newDecoder", false},
		{"sun/nio/cs/UTF_8", "INSTANCE", false},
		{"sun/util/calendar/ZoneInfo", "rawOffset", true},
		{"sun/util/calendar/ZoneInfo", "readObject", true},
	} {
		if got := find(parse(t, tt.class), tt.member) != nil; got != tt.want {
			t.Errorf("%s has %s: %v", tt.class, tt.member, got)
		}
	}
}

func TestAttributesKept(t *testing.T) {
	list := parse(t, "java/util/ArrayList")
	if got := list.Signature(list.Attributes); !strings.HasPrefix(got, "<E:Ljava/lang/Object;>Ljava/util/AbstractList<TE;>;") {
		t.Errorf("signature of ArrayList = %q", got)
	}
	if _, ok := list.Code(find(list, "size")); ok {
		t.Error("ArrayList.size has code")
	}
	principal := parse(t, "jdk/net/UnixDomainPrincipal")
	if components, _ := principal.RecordComponents(); len(components) != 2 || principal.Text(components[1].Name) != "group" {
		t.Errorf("components of UnixDomainPrincipal = %v", components)
	}
	deprecated := parse(t, "java/lang/Deprecated")
	if v, ok := deprecated.AnnotationDefault(find(deprecated, "forRemoval")); !ok || v.Tag != 'Z' || v.Int != 0 {
		t.Errorf("default of forRemoval = %+v, %v", v, ok)
	}
}

// BenchmarkFirstLookups is what the table adds to the start of a small scan.
func BenchmarkFirstLookups(b *testing.B) {
	names := strings.Fields(`
		java/lang/Object java/lang/String java/lang/Class java/lang/Integer java/lang/Long java/lang/Enum
		java/lang/Record java/lang/Throwable java/lang/Exception java/lang/RuntimeException java/lang/Thread
		java/lang/Runnable java/lang/Comparable java/lang/Iterable java/lang/Number java/lang/ClassLoader
		java/lang/StringBuilder java/io/Serializable java/io/InputStream java/io/Closeable java/io/IOException
		java/util/List java/util/Map java/util/Set java/util/Collection java/util/ArrayList java/util/HashMap
		java/util/Optional java/util/Date java/util/UUID java/util/function/Function java/util/function/Supplier
		java/time/Instant java/math/BigDecimal java/lang/reflect/Method java/lang/annotation/Annotation`)
	for b.Loop() {
		fresh := table.Open(embedded)
		for _, name := range names {
			if fresh.File(name) == nil {
				b.Fatal("missing", name)
			}
		}
	}
}

func BenchmarkHas(b *testing.B) {
	for b.Loop() {
		Has("java/util/concurrent/ConcurrentHashMap")
	}
}
