package lint

import (
	"cmp"
	"fmt"

	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/schema"
)

// problemKind is the ID of a problem that a file's reader found, and the fix if the reader knows none.
func problemKind(code schema.ProblemCode) (finding.ID, string) {
	switch code {
	case schema.InvalidJSON, schema.ByteOrderMark:
		return finding.InvalidJSON, "correct the JSON"
	case schema.InvalidSchema:
		return finding.InvalidSchema, "correct the entry"
	case schema.InvalidValue:
		return finding.InvalidValue, "correct the value"
	case schema.UnknownKey:
		return finding.UnknownKey, "remove the key"
	case schema.BuilderDefect:
		return finding.BuilderDefect, "remove the entry"
	case schema.Undecidable:
		return finding.UncheckedRegex, "write it without look-around, back-references and possessive quantifiers"
	case schema.Unreadable:
		return finding.UnreadableFile, "correct the path, or restore the file"
	default:
		return finding.IneffectiveKey, "correct the entry, or remove it"
	}
}

// problems reports what the reader of a file found. A problem that repeats, as a misspelt key does, is one finding.
func (l *linter) problems(s *existing.Source, kind string, problems []schema.Problem) {
	count := map[string]int{}
	for _, p := range problems {
		count[p.Message]++
	}
	for _, p := range problems {
		times := count[p.Message]
		delete(count, p.Message)
		if times == 0 || !p.Fatal && !l.isMine(s) {
			continue
		}
		id, fix := problemKind(p.Code)
		f := finding.Finding{
			ID: id, Severity: finding.Warning, Subject: fileSubject(s) + ": " + p.Message, Message: p.Message,
			Location: InFile(s, p.Line), Fix: l.remedy(s, cmp.Or(p.Fix, fix)),
		}
		f.Location.Column = p.Column
		switch {
		case p.Fatal, p.Code == schema.UnknownKey && p.Fix != "":
			f.Severity = finding.Error
		case p.Code == schema.Undecidable:
			f.Severity = finding.Note
		}
		switch {
		case p.Code == schema.Unreadable && kind == schema.PredefinedFile && p.Line > 0:
			f.ID = finding.BadPredefined
		case p.Code == schema.ByteOrderMark && kind == "":
			f.ID = finding.IneffectiveKey
		}
		if times > 1 {
			f.Message += fmt.Sprintf(" (%d times in this file)", times)
		}
		l.add(f)
	}
}
