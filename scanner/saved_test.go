package scanner_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"reachgen/scanner"
	"reachgen/scanner/rules"
)

func inUTF16(t *testing.T, text string) string {
	t.Helper()
	return orFatal(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))(t)
}

func TestResourceInUTF16NamesClasses(t *testing.T) {
	jar := loadingTarget(unknownName).class("app/Plugin").with("plugins.txt", inUTF16(t, "app.Plugin\r\n")).jar(t, "app.jar")
	for _, config := range []scanner.Config{
		{Resources: []string{"plugins.txt"}},
		{Packs: []*rules.Pack{pasted(t, "rules: [{site: app.Main.*}, {file: plugins.txt, register: type}]")}},
	} {
		config.Inputs = []string{jar}
		expectGrants(t, scanned(t, config), "class app.Plugin")
	}
}

func TestServiceFileInUTF16IsNoted(t *testing.T) {
	config, files := shop(t), plugins(t)
	for name, content := range files {
		if strings.HasPrefix(name, "META-INF/services/") {
			files[name] = []byte(inUTF16(t, string(content)))
		}
	}
	config.ClassPath[1] = files.jar(t, "plugins.jar")
	if notes := scanned(t, config).Notes; !slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, "byte-order mark") }) {
		t.Errorf("the notes are %q", notes)
	}
}
