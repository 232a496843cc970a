package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"reachgen/emit/text"
	"reachgen/scanner/finding"
)

var (
	//go:embed page/page.html
	pageSource string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("page").Funcs(template.FuncMap{
		"show":   text.Escape,
		"place":  text.Place,
		"caller": text.Caller,
		"lines":  func(block string) []string { return strings.Split(strings.TrimSuffix(block, "\n"), "\n") },
		"class":  func(name string) string { return strings.ReplaceAll(name, " ", "-") },
	}).Parse(withLF(pageSource))
})

// writePage writes the HTML report. All but the entries is plain markup, so it can be read where scripts are off.
// The entries are data, of which the script draws a screenful at a time.
func writePage(w io.Writer, r *finding.Report, o Options) error {
	page, err := pageTemplate()
	if err != nil {
		return err
	}
	var data strings.Builder
	if err := writeJSON(&data, newEntryTable(r.Needs), forScript); err != nil {
		return err
	}
	style, script := withLF(pageStyle), withLF(pageScript)
	safe := lineFilter{w: w, filter: func(lines []byte) []byte { return text.Defuse(lines, text.HTMLEscape) }}
	err = page.Execute(&safe, struct {
		view
		Policy       string
		Style        template.CSS
		Script, Data template.JS
	}{newView(r, o), policy(style, script), template.CSS(style), template.JS(script), template.JS(data.String())})
	if err != nil {
		return err
	}
	return safe.flush()
}

// policy lets the page use its own style and script and nothing else, so a slip in escaping could not run or load anything.
func policy(style, script string) string {
	hash := func(source string) string {
		sum := sha256.Sum256([]byte(source))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script) +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
}

// withLF undoes the line ends of a checkout on Windows. A browser does the same before it checks a hash.
func withLF(source string) string { return strings.ReplaceAll(source, "\r\n", "\n") }
