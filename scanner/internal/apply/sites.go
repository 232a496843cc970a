package apply

import (
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
)

// Accounts returns the first rule whose "site" covers the dynamic calls in a method, or nil. A site of the user's that
// it is never asked about is reported as stale.
func (e *Engine) Accounts(m *program.Method) *rules.Rule {
	var first *rules.Rule
	for _, r := range e.sites.lookup(m.Class.Name) {
		for _, site := range r.Sites {
			if !site.Matches(m.Class.Name, m.Name()) {
				continue
			}
			if r.find(site.String()); first == nil {
				first = r.Rule
			}
		}
	}
	return first
}
