package sites

import (
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// action is how the sites of one [rules.Action] are handled.
type action struct {
	kind     string         // See [evidence.Site]; empty if its sites are not reported.
	appetite needs.Appetite // What a site gives its unit if its operand is lost.
	register func(*Site, *flow.Eval, *flow.Frame)
}

var actions map[rules.Action]action

// The table refers to functions that refer to it, so it cannot be an initializer.
func init() {
	actions = map[rules.Action]action{
		rules.Select:           {"", 0, (*Site).selectClasses},
		rules.LoadClass:        {"class", needs.Loads, (*Site).load},
		rules.CreateClass:      {"class", needs.Loads | needs.Constructs, (*Site).load},
		rules.LoadNamed:        {"", needs.Loads | needs.Constructs | needs.UsesMethods, nil},
		rules.ReadTypes:        {"", needs.Walks, nil},
		rules.LoadDescriptor:   {"class", needs.Loads, (*Site).loadDescriptor},
		rules.FindMethod:       {"member", needs.UsesMethods, (*Site).findMember},
		rules.FindField:        {"member", needs.UsesFields, (*Site).findMember},
		rules.FindConstructor:  {"member", needs.Constructs, (*Site).findMember},
		rules.ListMethods:      {"member", needs.UsesMethods, (*Site).list},
		rules.Introspect:       {"member", needs.UsesMethods, (*Site).list},
		rules.ListFields:       {"member", needs.UsesFields, (*Site).list},
		rules.ListConstructors: {"member", needs.Constructs, (*Site).list},
		rules.ListComponents:   {"member", needs.UsesComponents, (*Site).list},
		rules.ListClasses:      {"member", needs.ListsClasses, (*Site).list},
		rules.ListNestMembers:  {"member", needs.ListsClasses, (*Site).list},
		rules.ListPermitted:    {"member", needs.UsesComponents, (*Site).list},
		rules.Allocate:         {"member", needs.Allocates, (*Site).list},
		rules.NewArray:         {"class", needs.MakesArrays, (*Site).newArray},
		rules.MakeProxy:        {"proxy", needs.MakesProxies, (*Site).proxy},
		rules.ReadResource:     {"resource", needs.ReadsResources, (*Site).resource},
		rules.ReadBundle:       {"bundle", needs.ReadsBundles, (*Site).bundle},
		rules.Serialize:        {"serialization", needs.Serializes, (*Site).serialize},
		rules.Deserialize:      {"serialization", needs.Serializes, (*Site).deserialize},
		rules.DefineClass:      {"definition", 0, nil},
		rules.OpenURL:          {"", needs.OpensURLs, (*Site).url},
		rules.FindCharset:      {"", needs.FindsCharsets, (*Site).charset},
		rules.FindLocale:       {"", 0, (*Site).locale},
	}
}

// selectClasses applies a pack's rule to the classes at a call.
func (s *Site) selectClasses(e *flow.Eval, f *flow.Frame) {
	selected := e.At(s.Call, s.Rule.Class, f)
	if s.Rule.Class == 0 {
		selected = e.ClassesOf(e.Carried(e.At(s.Call, s.Rule.Value, f)))
	}
	for _, item := range e.Carried(selected) {
		if item.Kind == flow.Type {
			s.finder.packs.Select(s.Rule, item.Class(), s.why(item))
		}
	}
}

func (s *Site) load(e *flow.Eval, f *flow.Frame) {
	found, _ := e.Found(s.Rule, s.Call, f)
	s.each(found, s.loadType)
}

func (s *Site) loadType(item flow.Item, why needs.Why) {
	ledger := s.finder.ledger
	switch c := item.Class(); {
	case item.Int > 0:
		ledger.Array(item.Descriptor(), why)
	case c == nil:
	case s.Rule.Does == rules.CreateClass && c.DefaultConstructor() != nil:
		ledger.Method(c.DefaultConstructor(), why)
	default:
		ledger.Load(c, why)
		if m := s.Frame.Method; s.finder.listed.Admit([2]any{m, c}, &why) {
			s.finder.Loaded[m] = append(s.finder.Loaded[m], needs.Logged[*program.Class]{Subject: c, Why: why})
		}
	}
}

func (s *Site) loadDescriptor(e *flow.Eval, f *flow.Frame) {
	s.each(e.At(s.Call, s.Rule.Name, f), func(item flow.Item, why needs.Why) {
		if !item.IsExact() {
			s.lose(why.Trace)
		}
		params, result := classfile.SplitDescriptor(item.Text)
		for _, desc := range append(params, result) {
			if c := e.Program.ClassOf(desc); c != nil {
				s.finder.ledger.Class(c, why)
			}
		}
	})
}

func (s *Site) newArray(e *flow.Eval, f *flow.Frame) {
	dimensions := 1
	if lengths := flow.Operand(s.Call, s.Rule.Value); lengths != nil && lengths.Type == "[I" {
		dimensions = 3 // How many lengths an int array holds is not followed. Real code makes matrices and cubes.
	}
	s.each(e.Subjects(s.Rule, s.Call, f), func(item flow.Item, why needs.Why) {
		for i := range dimensions {
			s.finder.ledger.Array(strings.Repeat("[", i+1)+item.Descriptor(), why)
		}
	})
}

func (s *Site) resource(e *flow.Eval, f *flow.Frame) {
	found, _ := e.Found(s.Rule, s.Call, f)
	s.each(found, func(item flow.Item, why needs.Why) {
		if item.Kind == flow.Resource {
			s.finder.ledger.Resource(item.File(), why)
			return
		}
		// A folder is opened to list it, and then to read what it holds.
		s.finder.ledger.Add(schema.Entry{Kind: schema.Resource, Name: item.Text}, why)
		for _, root := range e.Program.Path.Roots {
			files := root.Under(item.Text + "/")
			for i := range files {
				if _, isClass := program.ClassName(&files[i]); !isClass && e.Program.UnitOf(&files[i]).Own {
					s.finder.ledger.Resource(&files[i], why)
				}
			}
		}
	})
}

func (s *Site) bundle(e *flow.Eval, f *flow.Frame) {
	for _, name := range e.Names(s.Rule, s.Call, f) {
		bases := []string{name.Text}
		if !name.IsExact() {
			if bases = e.BundlesMatching(name.Text, f); len(bases) == 0 {
				s.lose(name.Gap)
			}
		}
		for _, base := range bases {
			s.finder.ledger.Bundle(base, s.why(name))
		}
	}
}
