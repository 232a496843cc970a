package schema

import "fmt"

// Format is one of GraalVM's two ways to lay out metadata in files.
type Format uint8

const (
	// Legacy is the *-config.json files, which every GraalVM reads.
	Legacy Format = iota
	// Unified is reachability-metadata.json, as GraalVM 25 reads it.
	Unified
)

// String returns "legacy" or "unified".
func (f Format) String() string {
	if f == Unified {
		return "unified"
	}
	return "legacy"
}

// ParseFormat is the inverse of [Format.String].
func ParseFormat(name string) (Format, error) {
	for _, f := range []Format{Legacy, Unified} {
		if name == f.String() {
			return f, nil
		}
	}
	return Legacy, fmt.Errorf("unknown format %q: use legacy or unified", name)
}

// The names that native-image looks for.
const (
	// Folder is searched, to any depth, in every class path entry.
	Folder = "META-INF/native-image"

	ReflectFile       = "reflect-config.json"
	JNIFile           = "jni-config.json"
	ProxyFile         = "proxy-config.json"
	ResourceFile      = "resource-config.json"
	SerializationFile = "serialization-config.json"
	DenyFile          = "serialization-deny-config.json"
	PredefinedFile    = "predefined-classes-config.json"
	ForeignFile       = "foreign-config.json"
	UnifiedFile       = "reachability-metadata.json"
	PropertiesFile    = "native-image.properties"

	// ClassDataFolder lies beside a [PredefinedFile] and holds the bytes of its classes.
	ClassDataFolder = "agent-extracted-predefined-classes"
)

// FileNames lists the JSON files that native-image reads.
func FileNames() []string {
	return []string{
		ReflectFile, JNIFile, ProxyFile, ResourceFile, SerializationFile, DenyFile, PredefinedFile, ForeignFile, UnifiedFile,
	}
}

// ClassDataFile returns the path of a predefined class's bytes, relative to the folder of its [PredefinedFile].
func ClassDataFile(hash string) string { return ClassDataFolder + "/" + hash + ".classdata" }
