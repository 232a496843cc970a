package classfile

// vary marks an opcode in lengths that is unknown or has no fixed length. It is
// longer than any method, so that one comparison in Length catches these
// opcodes as well as an instruction that overruns the code.
const vary = 1 << 30

var lengths = [256]int32{
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x00
	2, 3, 2, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, // 0x10
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x20
	1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, // 0x30
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x40
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x50
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x60
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x70
	1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, // 0x80
	1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 3, 3, // 0x90
	3, 3, 3, 3, 3, 3, 3, 3, 3, 2, vary, vary, 1, 1, 1, 1, // 0xa0
	1, 1, 3, 3, 3, 3, 3, 3, 3, 5, 5, 3, 2, 3, 1, 1, // 0xb0
	3, 3, 1, 1, vary, 4, 3, 3, 5, 5, vary, vary, vary, vary, vary, vary, // 0xc0
	vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, // 0xd0
	vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, // 0xe0
	vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, vary, // 0xf0
}

// Length returns the size of the instruction at pc, which must lie within code.
// It is 0 if the opcode is unknown or the instruction overruns the code.
func Length(code []byte, pc int) (n int) {
	// Written to stay just within the compiler's budget for inlining.
	if n = int(lengths[code[pc]]); pc+n > len(code) {
		n = variableLength(code, pc)
	}
	return
}

func variableLength(code []byte, pc int) int {
	switch Opcode(code[pc]) {
	case OpWide:
		if pc+1 == len(code) {
			return 0
		}
		n := 0
		switch op := Opcode(code[pc+1]); {
		case op == OpIinc:
			n = 6
		case OpIload <= op && op <= OpAload, OpIstore <= op && op <= OpAstore, op == OpRet:
			n = 4
		}
		if pc+n > len(code) {
			return 0
		}
		return n
	case OpTableswitch, OpLookupswitch:
		if s, ok := readSwitch(code, pc); ok {
			return s.end - pc
		}
		return 0
	default:
		return 0
	}
}

// A switchLayout locates the parts of a tableswitch or lookupswitch.
type switchLayout struct {
	defaultOffset int32
	low           int32 // the first key of a tableswitch
	rows, end     int
	rowSize       int
}

func readSwitch(code []byte, pc int) (s switchLayout, ok bool) {
	// Padding aligns the operands to the start of the code, not of the file.
	r := reader{data: code, pos: (pc + 4) &^ 3}
	s.defaultOffset = int32(r.u32())
	var count int64
	switch Opcode(code[pc]) {
	case OpTableswitch:
		s.low, s.rowSize = int32(r.u32()), 4
		count = int64(int32(r.u32())) - int64(s.low) + 1
	case OpLookupswitch:
		count, s.rowSize = int64(int32(r.u32())), 8
	default:
		return s, false
	}
	if count < 0 || count*int64(s.rowSize) > int64(len(code)-r.pos) {
		return s, false
	}
	s.rows, s.end = r.pos, r.pos+int(count)*s.rowSize
	return s, true
}

// Switch decodes the tableswitch or lookupswitch at pc. Targets count from the
// start of the code and are not checked against its length. Anything but a
// well-formed switch gives zero values.
func Switch(code []byte, pc int) (defaultTarget int, keys []int32, targets []int) {
	if pc < 0 || pc >= len(code) {
		return 0, nil, nil
	}
	s, ok := readSwitch(code, pc)
	if !ok {
		return 0, nil, nil
	}
	n := (s.end - s.rows) / s.rowSize
	keys, targets = make([]int32, n), make([]int, n)
	r := reader{data: code, pos: s.rows}
	for i := range n {
		if Opcode(code[pc]) == OpTableswitch {
			keys[i] = s.low + int32(i)
		} else {
			keys[i] = int32(r.u32())
		}
		targets[i] = pc + int(int32(r.u32()))
	}
	return pc + int(s.defaultOffset), keys, targets
}
