package schema

import "testing"

func TestClosest(t *testing.T) {
	known := []string{"Args", "methods", "allDeclaredFields", "allDeclaredMethods", "allDeclaredMethod", "name", "game"}
	for word, want := range map[string]string{
		"args": "Args", "Arsg": "Args", "Ags": "Args", "Argss": "Args", "Arxs": "Args", "Axxs": "",
		"allDeclaredMethod":  "allDeclaredMethod", // The closest, although a close one comes first.
		"alDeclaerdFeilds":   "allDeclaredFields",
		"alDeclaerdFeildsxx": "",
		"fame":               "name", // The first of two that are as close.
		"":                   "",
	} {
		if got := Closest(word, known); got != want {
			t.Errorf("Closest(%q) = %q, want %q", word, got, want)
		}
	}
}
