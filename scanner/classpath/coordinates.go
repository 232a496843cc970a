package classpath

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"reachgen/scanner/properties"
	"reachgen/scanner/textfile"
)

// Coordinates name a Maven artifact. A part that is not known is empty.
type Coordinates struct{ GroupID, ArtifactID, Version string }

// or fills the unknown parts of c from other.
func (c Coordinates) or(other Coordinates) Coordinates {
	return Coordinates{cmp.Or(c.GroupID, other.GroupID), cmp.Or(c.ArtifactID, other.ArtifactID), cmp.Or(c.Version, other.Version)}
}

// Poms returns the coordinates of every readable pom.properties in the root,
// sorted. A shaded jar has one for each library that it swallowed. The result
// is shared and must not be modified.
func (r *Root) Poms() []Coordinates {
	r.pomsOnce.Do(func() {
		c := r.container
		for i := range c.entries {
			if e := &c.entries[i]; isPomProperties(e.name) {
				if pom := readPomProperties(c, e); pom.GroupID != "" && pom.ArtifactID != "" {
					r.poms = append(r.poms, pom)
				}
			}
		}
		slices.SortFunc(r.poms, func(a, b Coordinates) int {
			return cmp.Or(cmp.Compare(a.GroupID, b.GroupID), cmp.Compare(a.ArtifactID, b.ArtifactID), cmp.Compare(a.Version, b.Version))
		})
		r.poms = slices.Clip(slices.Compact(r.poms))
	})
	return r.poms
}

func isPomProperties(name string) bool {
	const maven = metaFolder + "maven/"
	return strings.HasSuffix(name, "/pom.properties") &&
		hasAnyPrefix(name, maven, bootFolder+"classes/"+maven, webFolder+"classes/"+maven)
}

// readPomProperties returns nothing for a damaged file: it is only one of several clues.
func readPomProperties(c *container, e *entry) Coordinates {
	data, err := c.bytes(e, maxTextSize)
	if err != nil {
		return Coordinates{}
	}
	list, err := properties.Parse(textfile.Decode(data))
	if err != nil {
		return Coordinates{}
	}
	value := func(key string) string {
		p, _ := properties.Lookup(list, key)
		return strings.TrimSpace(p.Value)
	}
	return Coordinates{value("groupId"), value("artifactId"), value("version")}
}

// Coordinates returns the best guess at which artifact the root is: from its own
// pom.properties, its place in a Maven or Gradle repository, its manifest and its
// file name. The values come from the jar unchecked, and GroupID may be empty.
func (r *Root) Coordinates() Coordinates {
	if pom, ok := r.ownPom(); ok {
		return pom
	}
	return r.guessCoordinates()
}

func (r *Root) guessCoordinates() Coordinates {
	named := r.nameCoordinates()
	declared := Coordinates{GroupID: r.manifest.vendorID, ArtifactID: r.manifest.title, Version: r.manifest.version}
	// Both attributes are free text, and a versioned file name is a build tool's own word.
	if checkID(declared.GroupID) != nil {
		declared.GroupID = ""
	}
	if checkID(declared.ArtifactID) != nil || named.Version != "" {
		declared.ArtifactID = ""
	}
	return r.repositoryCoordinates().or(declared).or(named)
}

// ownPom picks the pom.properties that describes the root itself, and not a
// library shaded into it. The first test that singles one out decides.
func (r *Root) ownPom() (Coordinates, bool) {
	poms := r.Poms()
	if len(poms) == 0 {
		return Coordinates{}, false
	}
	if placed := r.repositoryCoordinates(); placed.GroupID != "" {
		return only(poms, func(c Coordinates) bool { return c.GroupID == placed.GroupID && c.ArtifactID == placed.ArtifactID })
	}
	named := r.nameCoordinates()
	for _, test := range []func(Coordinates) bool{
		func(c Coordinates) bool { return c.ArtifactID == named.ArtifactID },
		func(c Coordinates) bool { return strings.HasPrefix(r.fileName(), c.ArtifactID+"-"+c.Version) },
		func(c Coordinates) bool { return c.ArtifactID == r.manifest.title },
		func(c Coordinates) bool {
			return strings.HasPrefix(r.MainClass, c.GroupID+"."+strings.ReplaceAll(c.ArtifactID, "-", ".")+".")
		},
		func(c Coordinates) bool { return strings.HasPrefix(r.MainClass, c.GroupID+".") },
		func(c Coordinates) bool { return len(poms) == 1 && !r.bundles(c) },
	} {
		if pom, ok := only(poms, test); ok {
			return pom, true
		}
	}
	return Coordinates{}, false
}

func only(list []Coordinates, test func(Coordinates) bool) (Coordinates, bool) {
	i := slices.IndexFunc(list, test)
	if i < 0 || slices.ContainsFunc(list[i+1:], test) {
		return Coordinates{}, false
	}
	return list[i], true
}

// bundles reports whether c looks like a library inside the root: its
// organisation has classes here, but the main class is someone else's. Gradle
// writes no pom.properties, so the only one in its fat jar is a library's.
func (r *Root) bundles(c Coordinates) bool {
	parts := strings.Split(c.GroupID, ".")
	organisation := strings.Join(parts[:min(len(parts), 2)], "/") + "/"
	return r.MainClass != "" && !strings.HasPrefix(strings.ReplaceAll(r.MainClass, ".", "/"), organisation) && len(r.Under(organisation)) > 0
}

// fileName returns the name of the jar or folder. A folder that every build
// calls the same, such as target/classes, takes the name of its project.
func (r *Root) fileName() string {
	if r.Nested {
		return path.Base(r.inner)
	}
	segments := pathSegments(r.Path)
	generic := []string{"bin", "build", "classes", "java", "kotlin", "main", "out", "production", "target", "test-classes"}
	for r.container.isFolder() && len(segments) > 1 && slices.Contains(generic, segments[len(segments)-1]) {
		segments = segments[:len(segments)-1]
	}
	return segments[len(segments)-1]
}

// IsPublished reports whether the root has a mark of a jar that is given to the public: a licence, an OSGi name, or a
// place in a Maven or Gradle repository. An application's own jars seldom have one.
func (r *Root) IsPublished() bool {
	licensed := slices.ContainsFunc([]string{"LICENSE", "license", "NOTICE"}, func(name string) bool { return len(r.Under(metaFolder+name)) > 0 })
	return !r.IsFolder() && (licensed || r.manifest.bundle != "" || r.repositoryCoordinates().Version != "")
}

// HidesClasses reports whether a root has classes or jars that are not on the class path as they lie.
func (r *Root) HidesClasses() bool {
	return r.container.any(func(name string) bool {
		return hasExtension(name, archiveExtensions()...) || strings.HasSuffix(name, classSuffix) && path.Base(name) != "module-info.class"
	})
}

// IsFolder reports whether the root is a folder and not an archive.
func (r *Root) IsFolder() bool { return r.container.isFolder() }

// IsBuildOutput reports whether the root is a folder that Maven or Gradle
// compiles a module's main code into. A library comes as a jar.
func (r *Root) IsBuildOutput() bool {
	folder := strings.Join(pathSegments(r.Path), "/")
	return r.container.isFolder() && doublestar.MatchUnvalidated("**/{target/classes,build/classes/*/main,build/resources/main}", folder)
}

// nameCoordinates splits a name such as "log4j-1.2-api-2.20.0.jar". The version
// starts at the last dotted number after a dash, or else at the first number.
func (r *Root) nameCoordinates() Coordinates {
	name := r.fileName()
	if hasExtension(name, archiveExtensions()...) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	for _, classifier := range []string{"-all", "-shaded", "-jar-with-dependencies", "-exec", "-plain"} {
		if rest, ok := strings.CutSuffix(name, classifier); ok && rest != "" {
			name = rest
		}
	}
	parts := strings.Split(name, "-")
	isNumber := func(part string) bool { return part != "" && '0' <= part[0] && part[0] <= '9' }
	start := len(parts)
	for i := len(parts) - 1; i > 0; i-- {
		if !isNumber(parts[i]) {
			continue
		}
		start = i
		if strings.Contains(parts[i], ".") && !isNumber(parts[i-1]) {
			break
		}
	}
	return Coordinates{ArtifactID: strings.Join(parts[:start], "-"), Version: strings.Join(parts[start:], "-")}
}

// repositoryCoordinates reads the path of a jar in Gradle's cache
// (files-2.1/group/artifact/version/hash/name) or in a Maven repository
// (repository/g/r/o/u/p/artifact/version/name).
func (r *Root) repositoryCoordinates() Coordinates {
	if r.Nested || r.container.isFolder() {
		return Coordinates{}
	}
	s := pathSegments(r.Path)
	n := len(s)
	if n >= 6 && s[n-6] == "files-2.1" {
		return Coordinates{s[n-5], s[n-4], s[n-3]}
	}
	if n < 4 || !strings.HasPrefix(s[n-1], s[n-3]+"-"+strings.TrimSuffix(s[n-2], "SNAPSHOT")) {
		return Coordinates{}
	}
	c := Coordinates{ArtifactID: s[n-3], Version: s[n-2]}
	above := s[slices.Index(s[:n-3], ".m2")+1 : n-3]
	if i := slices.Index(above, "repository"); i >= 0 {
		c.GroupID = strings.Join(above[i+1:], ".")
	}
	return c
}
