package infer

import (
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/internal/flow"
	"reachgen/scanner/internal/needs"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
	"reachgen/scanner/internal/sites"
	"reachgen/scanner/internal/text"
)

const (
	// maxNamedClasses bounds the classes that one of a library's files may bring in. Past it the file is a catalogue.
	maxNamedClasses = 500
	// maxNamedBytes is the same for the files that it mentions.
	maxNamedBytes = 256 << 10
)

type mentions struct {
	// byName holds the user's resources by the last part of their path, with and without extension.
	byName map[string][]*classpath.File
}

// mention is a piece of live text.
type mention struct {
	unit   *program.Unit
	folder string // What a relative path in it is relative to.
	inFile bool
	trace  func(token string, line int) *reason.Trace
	// condition, for text in a file, is that of the file.
	condition *program.Class
}

func (m mention) why(token string, line int) needs.Why {
	why := because(needs.OriginText, m.trace(token, line), m.unit)
	if m.inFile {
		why.Condition = m.condition
	}
	return why
}

func (x *Inference) ownString(value string, m *program.Method, line int) {
	source := mention{unit: m.Class.Unit, folder: m.Class.Package(), trace: func(token string, _ int) *reason.Trace {
		return reason.Start(reason.In(m, line), "the text %q", token)
	}}
	if strings.Contains(value, " ") {
		x.mentionFile(value, 0, source)
	}
	x.search(value, source)
}

// annotationText takes in the strings of the annotations in one of the user's classes.
func (x *Inference) annotationText(c *program.Class) {
	for _, b := range c.Annotated() {
		if x.inert[b.Annotation.Type] || !b.Annotation.Visible {
			continue
		}
		source := mention{unit: c.Unit, folder: c.Package(), inFile: true, trace: func(token string, _ int) *reason.Trace {
			return reason.Start(bearerPlace(b), "the annotation text %q", token)
		}}
		for _, element := range b.Annotation.Elements {
			for _, leaf := range program.Leaves(element.Value) {
				if leaf.Tag == 's' {
					x.solver.Text.Add(c.Unit, leaf.Text)
					x.search(leaf.Text, source)
				}
			}
		}
	}
}

// search offers the classes, files, bundles and builder options that the user's text names.
func (x *Inference) search(content string, source mention) {
	for token, line := range text.Tokens(content) {
		if c := x.classIn(token); c != nil {
			x.nameClass(c, source.why(token, line), !source.inFile)
		}
		x.mentionFile(token, line, source)
		x.option(token, line, content, source)
	}
}

// classIn is the class that a token names, perhaps with a member after it or with dots for a nested class.
func (x *Inference) classIn(token string) *program.Class {
	if !strings.Contains(token, ".") || strings.Contains(token, "/") || strings.ToLower(token) == token {
		return nil
	}
	if c := x.program.Named(token); c != nil {
		return c
	}
	dot := strings.LastIndexByte(token, '.')
	if c := x.program.Named(token[:dot] + "$" + token[dot+1:]); c != nil {
		return c
	}
	return x.program.Named(token[:dot])
}

type naming *program.Class

// nameClass offers a class that the user's text names. The user's own open sites rarely take a name from a constant
// that flow could not connect to them, so such a name does not count as feeding them.
func (x *Inference) nameClass(c *program.Class, why needs.Why, inCode bool) {
	if c.InJDK() && !isBasic(c) || !x.once.Admit(naming(c), &why) {
		return
	}
	x.offer(func() needs.Appetite {
		if !x.everywhere.Has(needs.Loads) {
			return 0
		}
		return forHanded(x.everywhere)
	}, func(appetite needs.Appetite) {
		x.fedAll |= appetite
		if c.Own() && !inCode {
			x.feed(c.Unit, appetite)
		}
		x.ledger.Load(c, why)
		// The text that names a class goes on to configure it, so the members are those of the code that loads it.
		x.give(c, flow.Type, appetite&^needs.Serializes, why)
		if c.InJDK() && appetite.Has(needs.Constructs) && c.DefaultConstructor() != nil && !c.IsAbstract() {
			x.ledger.Method(c.DefaultConstructor(), why)
		}
		if c.InJDK() && appetite.Has(needs.UsesMethods) {
			x.chooseListed(c, needs.UsesMethods, why)
		}
	})
}

// searchLibraryFile offers the classes and files that one of a library's own resources names.
func (x *Inference) searchLibraryFile(tokens []token, source mention, reader *program.Unit) {
	if reader == nil {
		reader = source.unit
	}
	var classes flow.Set
	var files []needs.Logged[*classpath.File]
	var size int64
	for _, t := range tokens {
		token, line := t.text, t.line
		if strings.ToLower(token) != token && x.program.Exists(program.Slashed(token)) && len(classes) < maxNamedClasses {
			if c := x.program.Named(token); c != nil && (!c.InJDK() || isBasic(c)) {
				classes = append(classes, flow.ClassItem(c, source.trace(token, line)))
			}
		} else if file := x.resourceAt(token, source.folder); file != nil && !x.program.UnitOf(file).Own {
			size += file.Size
			files = append(files, needs.Logged[*classpath.File]{Subject: file, Why: source.why(token, line)})
		}
	}
	const kinds = needs.Loads | needs.Constructs | needs.ReadsResources
	x.offer(func() needs.Appetite { return x.near[reader.ID] & kinds }, func(appetite needs.Appetite) {
		for _, file := range files {
			if appetite.Has(needs.ReadsResources) && size <= maxNamedBytes {
				x.ledger.Resource(file.Subject, file.Why)
			}
		}
		if !appetite.Has(needs.Loads) {
			return
		}
		x.solver.Task(reader, func(e *flow.Eval) {
			for _, item := range e.Catalogue(classes) {
				why := because(needs.OriginText, item.Trace, reader)
				if why.Condition = source.condition; item.Class().InJDK() {
					x.ledger.Class(item.Class(), why)
				} else {
					x.libraryClass(item.Class(), true, appetite&^needs.ReadsResources, why)
				}
			}
		})
	})
}

// option offers the builder option for a URL or charset in the user's text, to code that makes such things of text that
// flow could not follow.
func (x *Inference) option(token string, line int, content string, source mention) {
	option, appetite := "", needs.FindsCharsets
	switch {
	case sites.IsExtraCharset(token):
		option = sites.AllCharsets
	case (token == "http" || token == "https") && isAddress(content, token, source.inFile):
		option, appetite = sites.ProtocolOption(token), needs.OpensURLs
	}
	if option != "" && x.once.Admit(option, &needs.Why{}) {
		x.offer(func() needs.Appetite { return x.everywhere & appetite }, func(needs.Appetite) { x.ledger.Arg(option, source.why(token, line)) })
	}
}

// isAddress reports whether content has a URL of this protocol that something may connect to. In markup, and anywhere
// in quotes, most URLs only name a namespace or a schema.
func isAddress(content, protocol string, inFile bool) bool {
	return strings.HasPrefix(content, protocol+"://") || inFile && !strings.Contains(content, "</") && slices.ContainsFunc(
		[]string{"=", "= ", ": ", `: "`, `= "`}, func(lead string) bool { return strings.Contains(content, lead+protocol+"://") })
}
