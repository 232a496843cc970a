package flow

import (
	"reachgen/scanner/internal/program"
	"reachgen/scanner/internal/reason"
)

const (
	// maxDistance bounds the search back from a task. A step costs more in a library than in the user's code, and
	// most where the type says nothing: searching back through a library's Object parameters finds everything.
	maxDistance      = 48
	ownStep          = 1
	libraryNameStep  = 7
	libraryTableStep = 10
	libraryStep      = 20
	// tangledAfter is the number of steps spent in one library after which each further step there costs as much again.
	// Most libraries never get there. In a framework that does, names pass through registries that flow cannot see into.
	tangledAfter = 12_000
	maxTangle    = 3
	// closerBy is how much nearer a second task must be for a cell that was cut short to be worth running again.
	closerBy = 10

	// The nodes that one run of a cell may evaluate.
	ownSteps     = 30_000
	librarySteps = 1_500
	// skimSteps is the same after [Solver.Skim]: enough for constants, helpers and the fields beside a call.
	skimSteps = 120
	// taskShare is how many times that a task may take, as it evaluates its operands for each chain of callers.
	taskShare = 2
	// ownEffort bounds the steps, beyond ordinarySteps a run, that all the user's code may take. Any amount of ordinary
	// code stays below it. Code that gets past it is a framework itself, and has a library's limits from then on.
	ownEffort     = 150_000
	ordinarySteps = 400
	// valuesPerStep is how many values a node may pass on for the cost of one step.
	valuesPerStep = 8

	// A library's cell with more values than this is a hub that everything passes through, such as a cache or a
	// registry. What comes out of it says nothing about any one call, so it stops there.
	maxLibraryClasses = 100
	maxLibraryObjects = 24
	// closeBy is the length of the reason for a constant that has come through two or three helpers.
	closeBy = 4

	// maxRuns is how often a cell may grow while the worklist drains. Only a string that is appended to itself, or a
	// counter, is still growing by then.
	maxRuns        = 12
	maxLibraryRuns = 3
)

// overflow keeps, of the values that did not fit, only the user's and the constants from close by, and reports whether
// it lost any. after starts with before.
func overflow(before, after Set) (_ Set, lost bool) {
	added := after[len(before):]
	own := added.Where(func(item Item) bool { return item.Trace.Own || item.Trace.Length <= closeBy && item.IsExact() })
	if len(own) == len(added) {
		return after, false
	}
	mark := Set{{Trace: added[0].Trace.Then(reason.Place{}, "is merged with too many other values", nil)}}
	return join(before, own[:min(len(own), 4*maxLibraryClasses)], mark), true
}

// widen gives up on the strings, numbers and allocations that a cycle keeps making. after starts with before.
func widen(before, after Set) Set {
	var u union
	u.addAll(after[:len(before)])
	for _, item := range after[len(before):] {
		switch item.Kind {
		case String, Int, Tuple, Array, Closure:
			item = Item{Trace: item.Trace.Then(reason.Place{}, "is built up in a loop", nil)}
		case Object:
			item.node, item.frame = nil, nil
		default:
		}
		if item.Kind == Type && item.Int > 1 || item.level > 1 {
			continue
		}
		u.add(item)
	}
	return u.items
}

func (s *Solver) room(key cellKey, in *program.Class, desc string) int {
	field, isField := key.subject.(*program.Field)
	table := program.IsContainer(desc) && (isField && field.IsStatic() || key.kind == resultCell)
	switch {
	case s.thorough(in), desc == program.StringDesc, desc == "["+program.StringDesc, table:
		return maxValues + 1
	case carriesNames(desc), program.IsContainer(desc):
		return maxLibraryClasses
	}
	return maxLibraryObjects
}

// thorough reports whether a class's code is followed with the generous limits.
func (s *Solver) thorough(c *program.Class) bool { return c.Own() && s.effort < ownEffort }

func (s *Solver) stepCost(in *program.Class, desc string) int {
	if s.thorough(in) {
		return ownStep
	}
	cost := libraryStep
	if carriesNames(desc) {
		cost = libraryNameStep
	} else if program.IsContainer(desc) && desc != "["+program.ObjectDesc {
		cost = libraryTableStep
	}
	if s.skimming {
		return cost * maxTangle
	}
	return cost * min(1+s.spent[in.Unit.ID]/tangledAfter, maxTangle)
}

// carriesNames reports whether a type is one that names of classes and members travel in.
func carriesNames(desc string) bool {
	switch desc {
	case program.StringDesc, program.ClassDesc, "[" + program.StringDesc, "[" + program.ClassDesc,
		"Ljava/lang/reflect/Method;", "Ljava/lang/reflect/Constructor;", "Ljava/lang/reflect/Field;",
		"Ljava/lang/invoke/MethodType;", "Ljava/lang/invoke/MethodHandles$Lookup;", "Ljava/lang/Package;":
		return true
	}
	return false
}
