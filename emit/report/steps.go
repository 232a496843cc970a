package report

import (
	"slices"

	"reachgen/scanner/evidence"
)

// noStep is the index that ends a reason.
const noStep = -1

// stepTable numbers the steps of all reasons. Thousands of entries share the way to one call, so spelling out each
// reason would multiply the size of a report by their length.
type stepTable struct {
	rows    []stepRow
	byValue map[stepRow]int // Which steps the scan happened to share must not show in the output.
	seen    map[*evidence.Step]int
}

// stepRow is a step, and the index of the one before it, which is always lower.
type stepRow struct {
	evidence.Location
	text string
	prev int
}

func newStepTable() *stepTable {
	return &stepTable{byValue: map[stepRow]int{}, seen: map[*evidence.Step]int{nil: noStep}}
}

// add returns the index of a reason's last step.
func (t *stepTable) add(last *evidence.Step) int {
	var fresh []*evidence.Step
	index, known := t.seen[last]
	for ; !known; index, known = t.seen[last] {
		fresh, last = append(fresh, last), last.Prev
	}
	for _, step := range slices.Backward(fresh) {
		row := stepRow{step.Location, step.Text, index}
		if index, known = t.byValue[row]; !known {
			index = len(t.rows)
			t.rows, t.byValue[row] = append(t.rows, row), index
		}
		t.seen[step] = index
	}
	return index
}
