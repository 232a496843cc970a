package text

import (
	"cmp"
	"strconv"
	"strings"

	"reachgen/scanner/evidence"
	"reachgen/scanner/finding"
)

// Place is a location in the form that editors and terminals link, or the best that is known. It is not escaped.
func Place(at finding.Location) string {
	place := position(onDisk(at))
	if at.Line > 0 && at.Column > 0 && cmp.Or(at.Path, at.File) != "" {
		place += ":" + strconv.Itoa(at.Column)
	}
	return place
}

// onDisk names the file that a person would edit, where there is one.
func onDisk(at finding.Location) evidence.Location {
	at.File = cmp.Or(at.Path, at.File)
	return at.Location
}

// position is the file and line, in the form that editors and terminals link, or the best that is known.
func position(at evidence.Location) string {
	switch {
	case at.File != "" && at.Line > 0:
		return at.File + ":" + strconv.Itoa(at.Line)
	case at.File != "":
		return at.File
	case at.Class != "":
		return at.Class
	}
	return at.Root
}

// Caller is the class, without its package, and the method, or "" if the place is not in code. It is not escaped.
func Caller(at evidence.Location) string {
	if at.Method == "" {
		return ""
	}
	return at.Class[strings.LastIndexByte(at.Class, '.')+1:] + "." + at.Method
}
