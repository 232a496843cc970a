package text

import (
	"strings"
	"unicode/utf8"

	"reachgen/scanner"
)

// Packs prints a table of rule packs, those that apply first.
func (p Printer) Packs(packs []scanner.PackUse) {
	name := func(pack scanner.PackUse) string {
		if pack.Name == "" {
			return "(inline)"
		}
		return Escape(pack.Name)
	}
	width := 0
	for _, pack := range packs {
		width = max(width, utf8.RuneCountInString(name(pack)))
	}
	for _, group := range []struct {
		applied bool
		heading string
	}{{true, "Applied:"}, {false, "Not applied:"}} {
		for _, pack := range packs {
			if pack.Applied != group.applied {
				continue
			}
			if group.heading != "" {
				p.line(bold.of(group.heading))
				group.heading = ""
			}
			padding := strings.Repeat(" ", 2+width-utf8.RuneCountInString(name(pack)))
			p.line("  ", name(pack), padding, pack.Why, " ", faint.of("("+pack.Source+")"))
		}
	}
}
