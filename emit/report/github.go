package report

import (
	"bytes"
	"strconv"
	"strings"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

// annotations returns a workflow command for each finding that counts, and then the verdict as text.
func annotations(r *finding.Report, o Options) []byte {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	commands := [...]string{finding.Note: "notice", finding.Warning: "warning", finding.Error: "error"}
	sources := findCheckout(o.Dir)

	var out bytes.Buffer
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Accepted != nil {
			continue
		}
		// The log shows the message and not the properties, so the place is in both.
		message := f.Message
		if place := text.Place(f.Location); place != "" {
			message = place + ": " + message
		}
		message = strings.TrimSuffix(text.Escape(message)+"\n"+details(f, o.Verbose), "\n")

		arguments := "title=" + property.Replace("reachgen "+string(f.ID))
		if file, inside := sources.path(f.Location.Path); f.Location.Path != "" && inside {
			arguments += ",file=" + property.Replace(text.Escape(file))
			if f.Location.Line > 0 {
				arguments += ",line=" + strconv.Itoa(f.Location.Line)
				if f.Location.Column > 0 {
					arguments += ",col=" + strconv.Itoa(f.Location.Column)
				}
			}
		}
		out.WriteString("::")
		out.Write(text.Defuse([]byte(commands[f.Severity]+" "+arguments+"::"+data.Replace(message)+"\n"), text.UnicodeEscape))
	}
	out.Write(printed(Options{Verbose: o.Verbose}, func(p text.Printer) { p.Conclusion(r) }))
	return out.Bytes()
}
