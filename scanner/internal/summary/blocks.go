package summary

import (
	"encoding/binary"
	"slices"

	"reachgen/scanner/classfile"
)

// block is a run of instructions that is entered at its start only.
type block struct {
	start, end     int
	next, handlers []*block
	order          int // Its place in reverse postorder, from 1.
	loops          bool
	in             state
	reached        bool // It has a state.
	started        bool
}

// layout is a method's control flow, and the counts that size its state. Its slices serve one method after another.
type layout struct {
	order  []*block // The reachable blocks, in reverse postorder.
	stores []int    // By local, the instructions that assign it.

	blocks  []block
	leaders []int // Where they start.
	edges   []*block
	targets []int
	resumes []int // A subroutine is taken to return to the instruction after any jsr.
}

// appendJumps adds the targets of the instruction at pc, and reports whether it can also fall through.
func appendJumps(targets []int, code []byte, pc int) (_ []int, fallsThrough bool) {
	switch op := classfile.Opcode(code[pc]); {
	case op >= classfile.OpIfeq && op <= classfile.OpJsr, op == classfile.OpIfnull, op == classfile.OpIfnonnull:
		return append(targets, pc+int(int16(binary.BigEndian.Uint16(code[pc+1:])))), op != classfile.OpGoto && op != classfile.OpJsr
	case op == classfile.OpGotoW, op == classfile.OpJsrW:
		return append(targets, pc+int(int32(binary.BigEndian.Uint32(code[pc+1:])))), false
	case op == classfile.OpTableswitch, op == classfile.OpLookupswitch:
		otherwise, _, cases := classfile.Switch(code, pc)
		return append(append(targets, cases...), otherwise), false
	default:
		return targets, (op < classfile.OpIreturn || op > classfile.OpReturn) && op != classfile.OpAthrow && !isRet(code, pc)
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
func (l *layout) lay(code classfile.Code) bool {
	handlers := code.Handlers()
	if !l.findLeaders(code, handlers) || len(l.leaders)*(len(handlers)+len(l.resumes)) > maxWork {
		return false
	}
	l.blocks, l.edges, l.order = l.blocks[:0], l.edges[:0], l.order[:0]
	for i, start := range l.leaders {
		if l.blocks = append(l.blocks, block{start: start, end: len(code.Bytes)}); i > 0 {
			l.blocks[i-1].end = start
		}
	}
	for i := range l.blocks {
		if !l.connect(&l.blocks[i], code.Bytes, handlers) {
			return false
		}
	}
	l.sort()
	return true
}

// findLeaders fills in the leaders, the resumes and the stores. It fails on code that is empty or cut off.
func (l *layout) findLeaders(code classfile.Code, handlers []classfile.Handler) bool {
	b, leaders := code.Bytes, l.leaders[:0]
	leaders = append(leaders, 0)
	l.stores, l.resumes = append(l.stores[:0], make([]int, code.MaxLocals)...), l.resumes[:0]
	for _, h := range handlers {
		leaders = append(leaders, h.Start, h.End, h.Target)
	}
	for pc, size := 0, 0; pc < len(b); pc += size {
		if size = classfile.Length(b, pc); size == 0 {
			return false
		}
		var fallsThrough bool
		before := len(leaders)
		if leaders, fallsThrough = appendJumps(leaders, b, pc); len(leaders) > before || !fallsThrough {
			leaders = append(leaders, pc+size)
		}
		if op := classfile.Opcode(b[pc]); op == classfile.OpJsr || op == classfile.OpJsrW {
			l.resumes = append(l.resumes, pc+size)
		}
		if op, slot := local(b, pc); op >= classfile.OpIstore && slot >= 0 && slot < len(l.stores) {
			l.stores[slot]++
		}
	}
	slices.Sort(leaders)
	l.leaders = slices.DeleteFunc(slices.Compact(leaders), func(pc int) bool { return pc < 0 || pc >= len(b) })
	return len(l.leaders) > 0
}

func (l *layout) connect(k *block, code []byte, handlers []classfile.Handler) bool {
	last, pc := k.start, k.start
	for pc < k.end {
		size := classfile.Length(code, pc)
		if size == 0 {
			return false
		}
		last, pc = pc, pc+size
	}
	targets, fallsThrough := appendJumps(l.targets[:0], code, last)
	if fallsThrough && k.end < len(code) {
		targets = append(targets, k.end)
	}
	if isRet(code, last) {
		targets = append(targets, l.resumes...)
	}
	jumps, first := len(targets), len(l.edges)
	for _, h := range handlers {
		if h.Start <= k.start && k.start < h.End {
			targets = append(targets, h.Target)
		}
	}
	l.targets = targets
	for _, target := range targets {
		i, isLeader := slices.BinarySearch(l.leaders, target)
		if !isLeader {
			return false
		}
		l.edges = append(l.edges, &l.blocks[i])
	}
	k.next, k.handlers = l.edges[first:first+jumps], l.edges[first+jumps:]
	return pc == k.end
}

// sort orders the blocks so that each comes after all that lead to it, loops aside, and marks the loops.
func (l *layout) sort() {
	l.visit(&l.blocks[0])
	slices.Reverse(l.order)
	for i, k := range l.order {
		k.order = i + 1
	}
	for _, k := range l.order {
		for _, successors := range [...][]*block{k.next, k.handlers} {
			for _, next := range successors {
				next.loops = next.loops || next.order <= k.order
			}
		}
	}
}

// visit lists the blocks from k on in postorder. Of two that either order suits, the later in the code comes first.
func (l *layout) visit(k *block) {
	k.order = -1
	first := len(l.edges)
	l.edges = append(append(l.edges, k.next...), k.handlers...)
	successors := l.edges[first:]
	slices.SortFunc(successors, func(a, b *block) int { return b.start - a.start })
	for _, next := range successors {
		if next.order == 0 {
			l.visit(next)
		}
	}
	l.edges, l.order = l.edges[:first], append(l.order, k)
}
