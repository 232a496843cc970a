package text

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"reachgen/scanner"
)

// maxClassPath is the longest class path that is printed in full: a few lines of a terminal.
const maxClassPath = 600

// NextSteps prints the commands that build an image from the scanned program and the metadata in the folder output.
func (p Printer) NextSteps(result *scanner.Result, output string) {
	elements, archives := imageClassPath(result.Roots, output)
	classPath := shellWord(strings.Join(elements, string(os.PathListSeparator)))
	tooLong := len(classPath) > maxClassPath && !p.Verbose
	if tooLong {
		classPath = shellWord(elements[0]) + string(os.PathListSeparator) + `"$CLASSPATH"`
	}
	isBoot := slices.ContainsFunc(result.Roots, func(root scanner.Root) bool { return strings.Contains(root.Name, "/BOOT-INF/") })

	p.line()
	switch {
	case len(archives) == 0:
		p.line("Next, build the image:")
	case isBoot:
		p.line("native-image cannot read a Spring Boot jar as it is. Build the jar with Spring's AOT step")
		p.line("(mvn -Pnative package), then unpack it and build the image:")
	default:
		p.line("native-image cannot read classes that are nested in an archive. Unpack it, then build the image:")
	}
	for _, archive := range archives {
		p.line("  ", bold.of("unzip -qo "+shellWord(archive)+" -d "+shellWord(unpacked(archive))))
	}
	main := result.MainClass
	if main == "" || main[0] == '-' || main[0] == '@' { // A manifest must not add an option, or a file of them.
		main = "YOUR_MAIN_CLASS"
	}
	p.line("  ", bold.of("native-image -cp "+classPath+" "+shellWord(main)))
	if tooLong {
		p.line(faint.of("CLASSPATH stands for the " + count(len(elements)-1, "other entry", "other entries") + "; --verbose spells them out."))
	}
}

// imageClassPath is the class path as native-image needs it, and the archives to unpack for it, outermost first.
func imageClassPath(roots []scanner.Root, output string) (elements, archives []string) {
	seen := map[string]bool{}
	add := func(element string) {
		if element = filepath.Clean(element); !seen[element] {
			seen[element] = true
			elements = append(elements, element)
		}
	}
	unpack := func(archive string) string {
		if archive = filepath.Clean(archive); !slices.Contains(archives, archive) {
			archives = append(archives, archive)
		}
		return unpacked(archive)
	}

	add(output)
	var outer string // The name of the root that the nested ones which follow lie in.
	for _, root := range roots {
		place := root.Path
		if !root.Nested {
			outer = root.Name
		} else {
			// The way in is "!/BOOT-INF/lib/a.jar" for an archive, and the same without the mark for a folder.
			steps := strings.Split(strings.TrimPrefix(root.Name, outer), "!")
			for i, inner := range steps {
				if i > 0 {
					place = unpack(place)
				}
				folder, _, _ := strings.Cut(strings.TrimPrefix(inner, "/"), "/")
				if folder == "BOOT-INF" {
					add(place) // Spring Boot's plugins leave META-INF, with the AOT step's metadata, at the top.
				}
				if folder == "BOOT-INF" || folder == "WEB-INF" {
					add(filepath.Join(place, folder, "classes"))
				}
				if path.Ext(inner) == ".jar" {
					inner = path.Join(path.Dir(inner), "*")
				}
				place = filepath.Join(place, filepath.FromSlash(inner))
			}
		}
		if filepath.Ext(place) == ".war" {
			place = filepath.Join(unpack(place), "WEB-INF", "classes")
		}
		add(place)
	}
	return slices.DeleteFunc(elements, func(element string) bool { return slices.Contains(archives, element) }), archives
}

// unpacked names a folder, in the working folder, for an archive's contents.
func unpacked(archive string) string {
	return strings.TrimSuffix(filepath.Base(archive), filepath.Ext(archive)) + "-unpacked"
}

// shellWord quotes text for a POSIX shell, where that is needed.
func shellWord(text string) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@%"
	if text != "" && strings.Trim(text, harmless) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
