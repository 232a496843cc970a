package hosted

import (
	"slices"
	"strings"

	"reachgen/scanner/internal/program"
)

// BuildTime returns the user's methods that only run while the image is built: those of Features and the classes in
// them, those marked as hosted or using the builder's API, and the helpers that nothing else calls.
func BuildTime(p *program.Program) map[*program.Method]bool {
	var queue []*program.Method
	features := map[string]bool{}
	for _, c := range p.Own {
		if IsFeature(p, c) {
			features[c.Name] = true
		}
	}
	for _, c := range p.Own {
		marked := mentions(c, platformsAnnotation)
		whole := marked && Marks(c.Annotations()).HostedOnly() || isWithin(c.Name, features)
		for m := range c.AllMethods() {
			if whole || marked && Marks(m.Annotations()).HostedOnly() || len(features) > 0 && callsAPI(p, m) {
				queue = append(queue, m)
			}
		}
	}
	if len(queue) == 0 {
		return nil
	}
	callers := map[*program.Method]int{}
	for _, c := range p.Own {
		for m := range c.AllMethods() {
			for _, callee := range ownCallees(p, m) {
				callers[callee]++
			}
		}
	}
	buildTime := map[*program.Method]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if m := queue[0]; !buildTime[m] {
			buildTime[m] = true
			for _, callee := range ownCallees(p, m) {
				if callers[callee]--; callers[callee] == 0 && callee.Name() != "main" {
					queue = append(queue, callee)
				}
			}
		}
	}
	return buildTime
}

// isWithin reports whether a class is among the given ones, or is nested in one of them.
func isWithin(name string, classes map[string]bool) bool {
	for nested := true; nested; name, _, nested = strings.CutLast(name, "$") {
		if classes[name] {
			return true
		}
	}
	return false
}

func isCall(use program.Use) bool {
	return use.Op == program.CallDirect || use.Op == program.CallVirtual
}

func callsAPI(p *program.Program, m *program.Method) bool {
	return slices.ContainsFunc(m.Uses(), func(use program.Use) bool {
		return isCall(use) && strings.HasPrefix(p.Text(m.Class.Ref(use).Owner), apiPackage)
	})
}

// ownCallees leaves out instance methods that the program could also call, or a library call back, some other way.
func ownCallees(p *program.Program, m *program.Method) []*program.Method {
	var callees []*program.Method
	for _, use := range m.Uses() {
		ref := m.Class.Ref(use)
		if !isCall(use) {
			continue
		}
		if file := p.Path.FindClass(p.Text(ref.Owner)); file == nil || !p.UnitOf(file).Own {
			continue
		}
		if owner := p.ClassAt(ref.Owner); owner != nil {
			if callee := owner.Resolve(ref.Sig); callee != nil && callee != m && !callee.IsConstructor() && (callee.IsStatic() || !callee.IsPublic()) {
				callees = append(callees, callee)
			}
		}
	}
	return callees
}
