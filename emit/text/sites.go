package text

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"reachgen/scanner/evidence"
)

const (
	// maxOwnSites is how many of the user's sites are spelled out. Each takes about eight lines, and the summary's
	// other parts should stay within reach.
	maxOwnSites = 20
	// maxJars is how many dependencies get a line.
	maxJars = 10
)

// Sites prints the open and unsupported ones among sites: the user's own in full, and then a line for each dependency.
func (p Printer) Sites(sites []evidence.Site) {
	var own, foreign []evidence.Site
	for _, site := range sites {
		switch {
		case site.Status != evidence.Open && site.Status != evidence.Unsupported:
		case site.Own:
			own = append(own, site)
		default:
			foreign = append(foreign, site)
		}
	}
	n := p.shown(len(own), maxOwnSites)
	p.unfoldedSites(own[:n])
	p.more("", len(own)-n, "in your code")
	if p.Verbose {
		p.unfoldedSites(foreign)
	} else if len(foreign) > 0 {
		p.foldedSites(foreign)
	}
}

// unfoldedSites prints a fix once for a run of sites that share it, as the calls in one method often do.
func (p Printer) unfoldedSites(sites []evidence.Site) {
	for i, site := range sites {
		if i == 0 || site.Fix == "" || site.Fix != sites[i-1].Fix {
			p.line()
		}
		if i+1 < len(sites) && site.Fix == sites[i+1].Fix {
			site.Fix = ""
		}
		p.site(site)
	}
}

func (p Printer) site(site evidence.Site) {
	label, advice := yellow.of("open"), "To close this, name what is needed in reachgen.yaml:"
	if site.Status == evidence.Unsupported {
		label, advice = red.of("unsupported"), "This cannot work in a native image:"
	}
	where := ""
	if site.Method != "" {
		where = " in " + Caller(site.Location)
	}
	if !site.Own {
		where += " (" + site.Root + ")"
	}
	p.line(bold.of(position(site.Location)+":"), " ", label, ": ", site.Call, where)
	if site.Lost != nil {
		p.step("  value lost at ", site.Lost)
	}
	if site.Fix != "" {
		p.line("  ", advice)
		p.block("    ", cyan, site.Fix)
	}
}

// foldedSites prints a line for each jar, the one with the most sites first.
func (p Printer) foldedSites(sites []evidence.Site) {
	byJar := map[string][]evidence.Site{}
	for _, site := range sites {
		byJar[site.Root] = append(byJar[site.Root], site)
	}
	jars := slices.SortedFunc(maps.Keys(byJar), func(a, b string) int {
		return cmp.Or(len(byJar[b])-len(byJar[a]), strings.Compare(a, b))
	})
	p.line()
	p.line("In dependencies ", faint.of("(--verbose shows each site)"), ":")
	n := p.shown(len(jars), maxJars)
	for _, jar := range jars[:n] {
		p.line("  ", jar, ": ", tally(byJar[jar]))
	}
	p.more("  ", len(jars)-n, "jars")
}

var statusNames = [...]string{
	evidence.Proven: "proven", evidence.Inferred: "inferred", evidence.Open: "open", evidence.Unsupported: "unsupported",
}

// tally counts sites by status, as in "3 open, 1 unsupported". A status with none is left out unless it is in always.
func tally(sites []evidence.Site, always ...evidence.Status) string {
	var counts [len(statusNames)]int
	for _, site := range sites {
		counts[site.Status]++
	}
	var parts []string
	for status, n := range counts {
		if n > 0 || slices.Contains(always, evidence.Status(status)) {
			parts = append(parts, strconv.Itoa(n)+" "+statusNames[status])
		}
	}
	return strings.Join(parts, ", ")
}
