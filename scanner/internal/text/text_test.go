package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"reachgen/scanner/internal/program"
)

var user, library, otherLibrary = &program.Unit{ID: 0, Own: true}, &program.Unit{ID: 1}, &program.Unit{ID: 2}

func indexOf(userText string) *Index {
	x := New(&program.Program{Units: []*program.Unit{user, library, otherLibrary}})
	x.Add(user, userText)
	return x
}

func TestSays(t *testing.T) {
	x := indexOf(`<max-file-size unit="Größe"/> LOG_LEVEL ` + strings.Repeat("a", maxWord+1))
	for word, want := range map[string]bool{
		"maxFileSize": true, "MAX_FILE_SIZE": true, "file": true, "logLevel": true, "größe": true,
		"maxFile": false, "uni": false, "": false, strings.Repeat("a", maxWord+1): false,
	} {
		if got := x.Says(word); got != want {
			t.Errorf("Says(%q) = %t", word, got)
		}
	}
}

func TestLibraryWordsCountOnlyWhenAskedFor(t *testing.T) {
	x := indexOf("")
	version := x.Version()
	x.Add(library, "pattern")
	if x.Says("pattern") || x.Says("pattern", otherLibrary, nil) || !x.Says("pattern", library) || x.Version() != version {
		t.Error("a library's word counts elsewhere, or not in the library")
	}
	x.Add(user, "pattern")
	if !x.Says("pattern") || x.Version() == version {
		t.Error("text that is added after a question is not seen")
	}
}

func TestSelectsMember(t *testing.T) {
	x := indexOf("file-name: x\nappender: y\ntle: z\nstart")
	for name, want := range map[string]bool{
		"fileName": true, "setFileName": true, "isFileName": true, "addAppender": true, "start": true,
		"settle": false, "set": false, "removeAppender": false, "setFileSize": false,
	} {
		if got := x.SelectsMember(name); got != want {
			t.Errorf("SelectsMember(%q) = %t", name, got)
		}
	}
}

func TestSelectsClass(t *testing.T) {
	x := indexOf("line-length Min max To JSON")
	for name, want := range map[string]bool{
		"LineLength": true, "LineLengthCheck": true, "MaxCheck": true, "MinValidatorForLong": true, "JSONLayout": true,
		"LineLengthCheckFactory": false, "MaxValidatorForLong": false, "Minute": false, "ToCheck": false,
	} {
		if got := x.SelectsClass(name); got != want {
			t.Errorf("SelectsClass(%q) = %t", name, got)
		}
	}
}

func TestTokens(t *testing.T) {
	var got []string
	for token, line := range Tokens("\uFEFFkey=a.B$C,\r\n\r\nSee \"web/my-page.ftl\". " + strings.Repeat("a", maxToken+1) + "\nd.E.") {
		got = append(got, fmt.Sprint(line, " ", token))
	}
	if want := []string{"1 key", "1 a.B$C", "3 See", "3 web/my-page.ftl", "4 d.E"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
