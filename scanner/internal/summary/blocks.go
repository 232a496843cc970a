package summary

import (
	"encoding/binary"
	"slices"

	"reachgen/scanner/classfile"
)

// block is a run of instructions that is entered at its start only.
type block struct {
	start, end int
	next       []*block
	handlers   []*block
	order      int // Its place in reverse postorder, from 1.
	loops      bool
	in         *state
	phis       map[*Node]bool
	started    bool
}

// layout is a method's control flow, and the counts that size its state.
type layout struct {
	blocks []*block // The reachable ones, in reverse postorder.
	stores []int    // By local, the instructions that assign it.
}

// jumps are the targets of the instruction at pc, and whether it can also fall through.
func jumps(code []byte, pc int) (targets []int, fallsThrough bool) {
	near := func() []int { return []int{pc + int(int16(binary.BigEndian.Uint16(code[pc+1:])))} }
	switch op := classfile.Opcode(code[pc]); {
	case op == classfile.OpGoto, op == classfile.OpJsr:
		return near(), false
	case op >= classfile.OpIfeq && op < classfile.OpGoto, op == classfile.OpIfnull, op == classfile.OpIfnonnull:
		return near(), true
	case op == classfile.OpGotoW, op == classfile.OpJsrW:
		return []int{pc + int(int32(binary.BigEndian.Uint32(code[pc+1:])))}, false
	case op == classfile.OpTableswitch, op == classfile.OpLookupswitch:
		otherwise, _, cases := classfile.Switch(code, pc)
		return append(cases, otherwise), false
	case op >= classfile.OpIreturn && op <= classfile.OpReturn, op == classfile.OpAthrow, isRet(code, pc):
		return nil, false
	default:
		return nil, true
	}
}

func isRet(code []byte, pc int) bool {
	op, _ := local(code, pc)
	return op == classfile.OpRet
}

// local is the instruction at pc with any wide prefix and implied index undone: iload_2 is iload and 2.
func local(code []byte, pc int) (classfile.Opcode, int) {
	switch op := classfile.Opcode(code[pc]); {
	case op == classfile.OpWide:
		return classfile.Opcode(code[pc+1]), int(binary.BigEndian.Uint16(code[pc+2:]))
	case op >= classfile.OpIload0 && op <= classfile.OpAload3:
		return classfile.OpIload + (op-classfile.OpIload0)/4, int(op-classfile.OpIload0) % 4
	case op >= classfile.OpIstore0 && op <= classfile.OpAstore3:
		return classfile.OpIstore + (op-classfile.OpIstore0)/4, int(op-classfile.OpIstore0) % 4
	case op >= classfile.OpIload && op <= classfile.OpAload, op >= classfile.OpIstore && op <= classfile.OpAstore, op == classfile.OpIinc:
		return op, int(code[pc+1])
	default:
		return op, -1
	}
}

// lay splits code into blocks. It fails on a jump into the middle of an instruction, and past the work allowed.
func lay(code classfile.Code) (layout, bool) {
	b, handlers := code.Bytes, code.Handlers()
	l := layout{stores: make([]int, code.MaxLocals)}
	leaders := []int{0}
	var resumes []int // A subroutine is taken to return to the instruction after any jsr.
	for _, h := range handlers {
		leaders = append(leaders, h.Start, h.End, h.Target)
	}
	for pc, size := 0, 0; pc < len(b); pc += size {
		if size = classfile.Length(b, pc); size == 0 {
			return l, false
		}
		if targets, fallsThrough := jumps(b, pc); targets != nil || !fallsThrough {
			leaders = append(append(leaders, targets...), pc+size)
		}
		if op := classfile.Opcode(b[pc]); op == classfile.OpJsr || op == classfile.OpJsrW {
			resumes = append(resumes, pc+size)
		}
		if op, slot := local(b, pc); op >= classfile.OpIstore && slot >= 0 && slot < len(l.stores) {
			l.stores[slot]++
		}
	}
	slices.Sort(leaders)
	leaders = slices.DeleteFunc(slices.Compact(leaders), func(pc int) bool { return pc < 0 || pc >= len(b) })
	if len(leaders) == 0 || len(leaders)*(len(handlers)+len(resumes)) > maxWork {
		return l, false
	}
	blocks := make([]block, len(leaders))
	at := func(pc int) *block {
		if i, ok := slices.BinarySearch(leaders, pc); ok {
			return &blocks[i]
		}
		return nil
	}
	for i, start := range leaders {
		blocks[i].start, blocks[i].end = start, len(b)
		if i+1 < len(leaders) {
			blocks[i].end = leaders[i+1]
		}
		if !blocks[i].connect(b, handlers, resumes, at) {
			return l, false
		}
	}
	l.blocks = reversePostorder(&blocks[0])
	return l, true
}

func (k *block) connect(code []byte, handlers []classfile.Handler, resumes []int, at func(int) *block) bool {
	last, pc := k.start, k.start
	for pc < k.end {
		size := classfile.Length(code, pc)
		if size == 0 {
			return false
		}
		last, pc = pc, pc+size
	}
	targets, fallsThrough := jumps(code, last)
	if fallsThrough && k.end < len(code) {
		targets = append(targets, k.end)
	}
	if isRet(code, last) {
		targets = resumes
	}
	for _, target := range targets {
		k.next = append(k.next, at(target))
	}
	for _, h := range handlers {
		if h.Start <= k.start && k.start < h.End {
			k.handlers = append(k.handlers, at(h.Target))
		}
	}
	return pc == k.end && !slices.Contains(k.next, nil) && !slices.Contains(k.handlers, nil)
}

// reversePostorder orders the blocks so that each comes after all that lead to it, loops aside, and marks the loops.
// Of two blocks that either order suits, the earlier in the code comes first.
func reversePostorder(entry *block) []*block {
	var order []*block
	var visit func(k *block)
	visit = func(k *block) {
		k.order = -1
		successors := slices.Concat(k.next, k.handlers)
		slices.SortFunc(successors, func(a, b *block) int { return b.start - a.start })
		for _, next := range successors {
			if next.order == 0 {
				visit(next)
			}
		}
		order = append(order, k)
	}
	visit(entry)
	slices.Reverse(order)
	for i, k := range order {
		k.order = i + 1
	}
	for _, k := range order {
		for _, next := range slices.Concat(k.next, k.handlers) {
			next.loops = next.loops || next.order <= k.order
		}
	}
	return order
}
