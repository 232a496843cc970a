package sites

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

// AllCharsets is the builder option that adds the charsets beyond the standard ones.
const AllCharsets = "-H:+AddAllCharsets"

// extraCharsets match the names and aliases of the JDK's charsets that an image lacks by default. Each starts with two
// plain characters.
var extraCharsets = []string{
	`iso[-_]?8859[-_]([2-9]|1[0-6])`, `iso-?2022[-\w]*`, `windows-(\d{3,4}|31j)`, `cp\d{3,4}`, `ibm-?\d{3,4}`, `ms\d{3,4}`,
	`shift[-_]jis`, `sjis`, `euc[-_]?(jp|kr|cn|tw)`, `gb(k|2312|18030)`, `big5(-hkscs)?`, `koi8[-_][ru]`, `utf[-_]?32([bl]e)?`,
	`tis-?620`, `cesu-?8`, `jis_x02\w+`, `x-(ibm|mac|windows|euc|iso|sjis|big5|ms|jis|johab|pck|utf)[-\w]*`,
	`mac(roman|centraleurope|cyrillic|greek)`, `latin[2-9]`,
}

var anyExtraCharset = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(` + strings.Join(extraCharsets, "|") + `)$`)
})

// IsExtraCharset reports whether text names a charset that needs [AllCharsets]. It is asked of every word of the user's.
func IsExtraCharset(text string) bool {
	const lowerCase = 0x20
	startsAlike := func(pattern string) bool { return pattern[0] == text[0]|lowerCase && pattern[1] == text[1]|lowerCase }
	return len(text) >= 3 && len(text) <= 24 && slices.ContainsFunc(extraCharsets, startsAlike) && anyExtraCharset().MatchString(text)
}

// ProtocolOption is the builder option that a URL or protocol name needs, or empty.
func ProtocolOption(url string) string {
	protocol, _, _ := strings.Cut(strings.ToLower(url), ":")
	if protocol != "http" && protocol != "https" {
		return ""
	}
	return "--enable-url-protocols=" + protocol
}

func (s *Site) charset(e *flow.Eval, f *flow.Frame) {
	for _, name := range e.Names(s.Rule, s.Call, f) {
		// A hole in a charset's name is its number, as in "windows-" + page or "ISO-8859-" + part.
		numbered := func(number string) bool { return IsExtraCharset(strings.Replace(name.Text, flow.Hole, number, 1)) }
		switch {
		case numbered("1250") || numbered("2"):
			s.finder.ledger.Arg(AllCharsets, s.why(name))
		case !name.IsExact():
			s.lose(name.Gap)
		}
	}
}

func (s *Site) url(e *flow.Eval, f *flow.Frame) {
	for _, name := range e.Names(s.Rule, s.Call, f) {
		if option := ProtocolOption(name.Text); option != "" {
			s.finder.ledger.Arg(option, s.why(name))
		} else if known, _, holed := strings.Cut(name.Text, flow.Hole); holed && !strings.Contains(known, ":") {
			// The user's own code makes a URL of outside input, which is nearly always a web address.
			s.finder.ledger.Arg(ProtocolOption("http"), s.why(name))
			s.finder.ledger.Arg(ProtocolOption("https"), s.why(name))
		}
	}
}

func (s *Site) locale(e *flow.Eval, f *flow.Frame) {
	for _, language := range e.Names(s.Rule, s.Call, f).Where(flow.Item.IsExact) {
		tag := strings.ReplaceAll(language.Text, "_", "-")
		countries := e.At(s.Call, s.Rule.Value, f).Where(func(item flow.Item) bool { return item.IsExact() && item.Text != "" })
		for _, country := range countries {
			s.finder.ledger.Locale(tag+"-"+country.Text, s.why(language))
		}
		if len(countries) == 0 {
			s.finder.ledger.Locale(tag, s.why(language))
		}
	}
}

// localeConstants are the fields of java.util.Locale that an image has no data for by default.
var localeConstants = map[string]string{
	"FRENCH": "fr", "GERMAN": "de", "ITALIAN": "it", "JAPANESE": "ja", "KOREAN": "ko", "CHINESE": "zh",
	"SIMPLIFIED_CHINESE": "zh-CN", "TRADITIONAL_CHINESE": "zh-TW", "FRANCE": "fr-FR", "GERMANY": "de-DE", "ITALY": "it-IT",
	"JAPAN": "ja-JP", "KOREA": "ko-KR", "UK": "en-GB", "CANADA": "en-CA", "CANADA_FRENCH": "fr-CA", "CHINA": "zh-CN",
	"PRC": "zh-CN", "TAIWAN": "zh-TW",
}

func (f *Finder) localeConstant(m *program.Method, ref program.Ref) {
	p := f.ledger.Program
	if p.Text(ref.Owner) != "java/util/Locale" {
		return
	}
	root := f.solver.Root(m)
	for _, read := range root.Fields {
		if tag := localeConstants[read.Text]; tag != "" && read.Ref == ref {
			f.ledger.Locale(tag, needs.Why{Trace: reason.Start(root.At(read), "the constant Locale.%s", read.Text), Origin: "flow", Asker: m.Class.Unit})
		}
	}
}
