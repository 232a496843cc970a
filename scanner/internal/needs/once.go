package needs

import (
	"slices"

	"reachgen/scanner/internal/program"
)

// maxConditions is the number of classes that an entry may be conditional on. One that more classes ask for is
// almost surely live, and is written once without a condition.
const maxConditions = 3

// Once remembers the conditions under which each piece of work has been done. Work that was done under one condition
// must be done again under another, because the first may turn out to be dead.
type Once[Work comparable] map[Work][]*program.Class

// Admit reports whether the work is new for why's condition. Past maxConditions it takes the condition off why.
func (o Once[Work]) Admit(work Work, why *Why) bool {
	done := o[work]
	if !admit(len(done), func(c *program.Class) bool { return slices.Contains(done, c) }, why) {
		return false
	}
	o[work] = append(done, why.Condition)
	return true
}

// IsNew reports whether Admit would, and changes nothing.
func (o Once[Work]) IsNew(work Work, why Why) bool {
	done := o[work]
	return admit(len(done), func(c *program.Class) bool { return slices.Contains(done, c) }, &why)
}

func admit(count int, has func(*program.Class) bool, why *Why) bool {
	// An interface is a poor condition: its code can run without any class that implements it being initialized.
	if c := why.Condition; c != nil && (c.IsInterface() || c.InJDK()) {
		why.Condition = nil
	}
	if has(nil) || has(why.Condition) {
		return false
	}
	if count >= maxConditions {
		why.Condition = nil
	}
	return true
}

// classWork is something that the ledger does with a class. It is the size of a word, which maps are quickest with.
type classWork struct {
	class    int32
	appetite Appetite
	task     task
}

type task uint16

const (
	binding task = iota
	bindingSubtypes
	findingCompanions
	constructing
)
