package native

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
)

// Each fixture is the least that its format allows: these strings as data, a
// string among the code, two JNI exports and one other.
const (
	fixtureData = "app/Callback\x00getName\x00(I)V\x00no such field: count\x00\xff\x01größe\x00%d\n\x00getName\x00unterminated"
	fixtureCode = "inCode\x00"
)

// file lays out parts at fixed offsets.
type file map[int]any

func (f file) bytes(order binary.ByteOrder) []byte {
	data := make([]byte, 0x800)
	for offset, part := range f {
		if text, ok := part.(string); ok {
			part = []byte(text)
		}
		if _, err := binary.Encode(data[offset:], order, part); err != nil {
			panic(err)
		}
	}
	return data
}

// elfFixture passes its section headers through edit, if there is one.
func elfFixture(machine elf.Machine, edit func([]elf.Section64) []elf.Section64) []byte {
	const symbols = "\x00Java_app_Main_run\x00JNI_OnLoad\x00helper\x00Java_imported\x00"
	sections := []elf.Section64{
		{},
		{Type: uint32(elf.SHT_STRTAB), Off: 0x200, Size: uint64(len(symbols))},
		{Type: uint32(elf.SHT_DYNSYM), Off: 0x280, Size: 5 * elf.Sym64Size, Link: 1},
		{Type: uint32(elf.SHT_PROGBITS), Flags: uint64(elf.SHF_ALLOC | elf.SHF_EXECINSTR), Off: 0x180, Size: uint64(len(fixtureCode))},
		{Type: uint32(elf.SHT_PROGBITS), Flags: uint64(elf.SHF_ALLOC), Off: 0x100, Size: uint64(len(fixtureData))},
	}
	if edit != nil {
		sections = edit(sections)
	}
	header := elf.Header64{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), 1},
		Type:  uint16(elf.ET_DYN), Machine: uint16(machine), Version: 1, Phoff: 0x40, Phentsize: 56, Phnum: 1,
	}
	if len(sections) > 0 {
		header.Shoff, header.Shentsize, header.Shnum, header.Shstrndx = 0x300, 64, uint16(len(sections)), 1
	}
	return file{
		0:     header,
		0x40:  elf.Prog64{Type: uint32(elf.PT_LOAD), Off: 0x100, Filesz: 0x180},
		0x100: fixtureData,
		0x180: fixtureCode,
		0x200: symbols,
		0x280: []elf.Sym64{{}, {Name: 1, Shndx: 3}, {Name: 19, Shndx: 3}, {Name: 30, Shndx: 3}, {Name: 37}},
		0x300: sections,
	}.bytes(binary.LittleEndian)
}

func name16(s string) (name [16]byte) {
	copy(name[:], s)
	return name
}

func machoFixture(cpu macho.Cpu) []byte {
	const (
		symbols                                    = "\x00_Java_app_Main_run\x00_JNI_OnLoad\x00_helper\x00_Java_imported\x00"
		header, segment, section, symtab, exported = 32, 72, 80, 24, machoInSection | machoExternal
	)
	return file{
		0:      macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeDylib, Ncmd: 2, Cmdsz: segment + 2*section + symtab},
		header: macho.Segment64{Cmd: macho.LoadCmdSegment64, Len: segment + 2*section, Name: name16("__TEXT"), Nsect: 2},
		header + segment: []macho.Section64{
			{Name: name16("__text"), Offset: 0x280, Size: uint64(len(fixtureCode))},
			{Name: name16("__cstring"), Offset: 0x200, Size: uint64(len(fixtureData))},
		},
		header + segment + 2*section: macho.SymtabCmd{
			Cmd: macho.LoadCmdSymtab, Len: symtab, Symoff: 0x380, Nsyms: 4, Stroff: 0x300, Strsize: uint32(len(symbols)),
		},
		0x200: fixtureData,
		0x280: fixtureCode,
		0x300: symbols,
		0x380: []macho.Nlist64{{Name: 1, Type: exported}, {Name: 20, Type: exported}, {Name: 32, Type: exported}, {Name: 40, Type: machoExternal}},
	}.bytes(binary.LittleEndian)
}

func fatFixture() []byte {
	intel, arm := machoFixture(macho.CpuAmd64), machoFixture(macho.CpuArm64)
	head := file{
		0: []uint32{macho.MagicFat, 2},
		8: []macho.FatArchHeader{{Cpu: macho.CpuArm64, Offset: 0x800, Size: 0x800}, {Cpu: macho.CpuAmd64, Offset: 0x1000, Size: 0x800}},
	}.bytes(binary.BigEndian)
	return append(append(head, arm...), intel...)
}

func peFixture() []byte {
	const data, code = pe.IMAGE_SCN_CNT_INITIALIZED_DATA, pe.IMAGE_SCN_CNT_CODE | pe.IMAGE_SCN_MEM_EXECUTE
	const optionalSize = 224
	name := func(s string) [8]byte { full := name16(s); return [8]byte(full[:8]) }
	return file{
		0:    "MZ",
		0x3c: uint32(0x40),
		0x40: "PE\x00\x00",
		0x44: pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_I386, NumberOfSections: 3, SizeOfOptionalHeader: optionalSize},
		0x58: pe.OptionalHeader32{Magic: 0x10b, NumberOfRvaAndSizes: 16, DataDirectory: [16]pe.DataDirectory{{VirtualAddress: 0x3000}}},
		0x58 + optionalSize: []pe.SectionHeader32{
			{Name: name(".text"), VirtualAddress: 0x1000, PointerToRawData: 0x280, SizeOfRawData: uint32(len(fixtureCode)), Characteristics: code},
			{Name: name(".rdata"), VirtualAddress: 0x2000, PointerToRawData: 0x200, SizeOfRawData: uint32(len(fixtureData)), Characteristics: data},
			{Name: name(".edata"), VirtualAddress: 0x3000, PointerToRawData: 0x300, SizeOfRawData: 0x100, Characteristics: data},
		},
		0x200: fixtureData,
		0x280: fixtureCode,
		0x300: peExportDirectory{NameCount: 3, Names: 0x3040},
		0x340: []uint32{0x3080, 0x3095, 0x30a2},
		0x380: "_Java_app_Main_run@8\x00JNI_OnLoad@8\x00helper\x00",
	}.bytes(binary.LittleEndian)
}
