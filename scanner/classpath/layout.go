package classpath

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"reachgen/scanner/textfile"
)

const (
	jmodSignature = "JM\x01\x00"

	bootFolder = "BOOT-INF/"
	webFolder  = "WEB-INF/"

	bootLauncherPackage = "org/springframework/boot/loader/"
	// Since 3.2 the launcher registers a file system of its own.
	bootLauncherService = "META-INF/services/java.nio.file.spi.FileSystemProvider"

	earDescriptorName = "META-INF/application.xml"
)

// layout says which entries of a container are on the class path, and how.
type layout struct {
	classes  string // the folder that is a class path root, if there is one
	topLevel bool   // the container itself is a root too
	private  string // a folder that is not part of the top level
	launcher bool   // the top level holds Spring Boot's launcher
	nested   []nestedJar
}

// nestedJar is an archive inside a container that is on the class path itself.
type nestedJar struct {
	entry  *entry
	module bool // part of an ear's own code, not a library
}

func plainLayout() layout { return layout{topLevel: true} }

// detectLayout goes by content. A jar with classes of its own is plain even if
// it has a BOOT-INF or WEB-INF folder, unless its manifest or name says otherwise.
func detectLayout(c *container, m *manifest) (layout, error) {
	switch {
	case isBootJar(c, m):
		return applicationLayout(c, bootFolder, true, true)
	case holdsApplication(c, webFolder) && (m.startClass != "" || hasExtension(c.location, ".war") || !c.any(isTopLevelClass)):
		// Only in a war that runs with java -jar is the top level more than web content.
		return applicationLayout(c, webFolder, m.mainClass != "", m.startClass != "")
	case m.startClass != "" && m.hasBootLauncher(): // Spring Boot up to 1.3
		return layout{topLevel: true, private: "lib/", launcher: true, nested: jarsIn(c, "lib/")}, nil
	case isEar(c):
		return earLayout(c)
	}
	return plainLayout(), nil
}

func isBootJar(c *container, m *manifest) bool {
	return holdsApplication(c, bootFolder) && (m.startClass != "" || !c.any(isTopLevelClass))
}

func holdsApplication(c *container, folder string) bool {
	return c.any(func(name string) bool {
		rest, ok := strings.CutPrefix(name, folder)
		return ok && (strings.HasPrefix(rest, "classes/") || strings.HasPrefix(rest, "lib/"))
	})
}

func isTopLevelClass(name string) bool {
	return strings.HasSuffix(name, classSuffix) && !isMacLeftover(name) &&
		!hasAnyPrefix(name, bootFolder, webFolder, bootLauncherPackage, metaFolder)
}

func hasAnyPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// applicationLayout is the layout of a Spring Boot jar or a war.
func applicationLayout(c *container, folder string, topLevel, boot bool) (layout, error) {
	libraries := []string{folder + "lib/"}
	if boot {
		libraries = append(libraries, folder+"lib-provided/")
	}
	l := layout{classes: folder + "classes/", topLevel: topLevel, private: folder, launcher: boot, nested: jarsIn(c, libraries...)}
	// An archive keeps its jars in order. Unpacked, only the index remembers it.
	if index := c.find(folder + "classpath.idx"); index != nil && c.isFolder() {
		data, err := c.bytes(index, maxTextSize)
		if err != nil {
			return layout{}, err
		}
		sortByIndex(l.nested, string(textfile.Decode(data)))
	}
	return l, nil
}

// sortByIndex orders jars by lines such as `- "BOOT-INF/lib/a.jar"`. Jars that
// are not listed come first, as in the launcher.
func sortByIndex(jars []nestedJar, index string) {
	rank := map[string]int{}
	for line := range strings.Lines(index) {
		name := strings.Trim(strings.TrimPrefix(line, "- "), "\" \t\r\n")
		rank[path.Base(name)] = len(rank) + 1
	}
	slices.SortStableFunc(jars, func(a, b nestedJar) int {
		return cmp.Compare(rank[path.Base(a.entry.name)], rank[path.Base(b.entry.name)])
	})
}

// jarsIn returns the jars directly inside the folders, in the container's order.
func jarsIn(c *container, folders ...string) []nestedJar {
	return nestedJars(c, func(name string) bool {
		folder, _ := path.Split(name)
		return hasExtension(name, ".jar") && slices.Contains(folders, folder)
	})
}

// nestedJars returns the matching entries. Of two with one name the last wins.
func nestedJars(c *container, match func(name string) bool) []nestedJar {
	var jars []nestedJar
	position := map[string]int{}
	for i := range c.entries {
		e := &c.entries[i]
		if !match(e.name) || isMacLeftover(e.name) {
			continue
		}
		if earlier, ok := position[e.name]; ok {
			jars[earlier].entry = e
			continue
		}
		position[e.name] = len(jars)
		jars = append(jars, nestedJar{entry: e})
	}
	return jars
}

func isEar(c *container) bool {
	if c.any(isTopLevelClass) {
		return false
	}
	return hasExtension(c.location, ".ear") || c.find(earDescriptorName) != nil ||
		!c.isFolder() && !hasExtension(c.location, ".jar") &&
			c.any(func(name string) bool { return hasExtension(name, ".war") && !strings.Contains(name, "/") })
}

// earDescriptor is the part of application.xml that says where code lies.
type earDescriptor struct {
	Libraries *string  `xml:"library-directory"`
	Web       []string `xml:"module>web>web-uri"`
	Beans     []string `xml:"module>ejb"`
	Clients   []string `xml:"module>java"`
}

// earLayout puts an ear's modules before its libraries. Without a list of
// modules, every war and jar at the top level is one.
func earLayout(c *container) (layout, error) {
	var descriptor earDescriptor
	if e := c.find(earDescriptorName); e != nil {
		data, err := c.bytes(e, maxTextSize)
		if err != nil {
			return layout{}, err
		}
		if err := decodeXML(textfile.Decode(data), &descriptor); err != nil {
			return layout{}, fileError(c.locate(e), err)
		}
	}
	declared := map[string]bool{}
	for _, name := range slices.Concat(descriptor.Web, descriptor.Beans, descriptor.Clients) {
		declared[strings.Trim(name, "/ \t\r\n")] = true
	}
	libraries := "lib"
	if descriptor.Libraries != nil {
		libraries = strings.Trim(*descriptor.Libraries, "/ \t\r\n")
	}
	atTop := func(name string) bool { return hasExtension(name, ".jar", ".war") && !strings.Contains(name, "/") }
	isModule := func(name string) bool { return declared[name] || len(declared) == 0 && atTop(name) }

	modules := nestedJars(c, isModule)
	for i := range modules {
		modules[i].module = true
	}
	others := nestedJars(c, func(name string) bool {
		return hasExtension(name, ".jar") && !isModule(name) && (atTop(name) || path.Dir(name) == libraries)
	})
	return layout{nested: append(modules, others...)}, nil
}
