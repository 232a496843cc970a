package needs

import (
	"slices"
	"strings"
)

// A jar may carry its native library for thirty platforms, and GraalVM builds for six. These are the words by which
// paths name them.
var (
	// systemClasses gives, for each system, a class that only its JDK has. As a condition, it keeps the other systems'
	// libraries out of an image, while the metadata stays the same on every machine.
	systemClasses = []struct {
		words []string
		class string
	}{
		{[]string{"darwin", "mac", "macos", "macosx", "osx", "dylib", "jnilib"}, "sun.nio.fs.MacOSXFileSystemProvider"},
		{[]string{"win", "windows", "win32", "win64", "dll"}, "sun.nio.fs.WindowsFileSystemProvider"},
		{[]string{"linux", "linux64", "so"}, "sun.nio.fs.LinuxFileSystemProvider"},
	}
	otherPlatforms = []string{
		"android", "musl", "alpine", "freebsd", "openbsd", "netbsd", "dragonflybsd", "sunos", "solaris", "aix", "ios",
		"x86", "i386", "i586", "i686", "arm", "arm32", "armv6", "armv7", "armel", "armhf", "ppc", "ppc64", "ppc64le", "s390", "s390x",
		"riscv64", "loongarch64", "mips64", "mips64el", "sparc", "sparcv9", "linux32",
	}
)

// PlatformOf is the condition for embedding the native library at this path, and whether GraalVM can use it at all.
func PlatformOf(path string) (condition string, usable bool) {
	words := wordsOf(path)
	has := func(word string) bool { return slices.Contains(words, word) }
	if slices.ContainsFunc(otherPlatforms, has) {
		return "", false
	}
	for _, system := range systemClasses {
		if slices.ContainsFunc(system.words, has) {
			return system.class, true
		}
	}
	return "", true
}

var processorSpelling = strings.NewReplacer("x86_64", "amd64", "x86-64", "amd64", "aarch_64", "aarch64")

func wordsOf(path string) []string {
	return strings.FieldsFunc(processorSpelling.Replace(strings.ToLower(path)), func(r rune) bool { return strings.ContainsRune("/._-", r) })
}

// WithoutPlatform is what the file names of one library's builds have in common.
func WithoutPlatform(fileName string) string {
	stem, _, _ := strings.Cut(fileName, ".")
	return strings.Join(slices.DeleteFunc(wordsOf(stem), func(word string) bool {
		condition, usable := PlatformOf(word)
		return condition != "" || !usable || word == "amd64" || word == "aarch64" || word == "arm64"
	}), "_")
}
