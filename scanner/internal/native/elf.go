package native

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"strings"
)

func readELF(c *collector, data []byte) error {
	f, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	c.os, c.archs[elfArch(f)] = elfOS(f), true
	if len(f.Sections) == 0 {
		return readELFSegments(c, f, data)
	}
	for _, s := range f.Sections {
		if isELFData(s) {
			if err := c.addSection(data, s.Offset, s.FileSize); err != nil {
				return err
			}
		}
	}
	symbols, err := f.DynamicSymbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return err
	}
	for _, s := range symbols {
		if s.Section != elf.SHN_UNDEF {
			c.addExport(s.Name)
		}
	}
	return nil
}

func isELFData(s *elf.Section) bool {
	if s.Type != elf.SHT_PROGBITS || s.Flags&elf.SHF_ALLOC == 0 || s.Flags&elf.SHF_EXECINSTR != 0 {
		return false
	}
	// Unwinding tables are large, and hold nothing but accidental strings.
	return !strings.HasPrefix(s.Name, ".eh_frame") && s.Name != ".gcc_except_table"
}

// readELFSegments reads a library stripped of its section headers, which a
// loader does not need. Code, data and symbol names can no longer be told
// apart, so exports are known by their spelling alone.
func readELFSegments(c *collector, f *elf.File, data []byte) error {
	for _, p := range f.Progs {
		if p.Type == elf.PT_LOAD {
			if err := c.addSection(data, p.Off, p.Filesz); err != nil {
				return err
			}
		}
	}
	for s := range c.strings {
		c.addExport(s)
	}
	return nil
}

func elfOS(f *elf.File) string {
	switch {
	case f.OSABI == elf.ELFOSABI_FREEBSD, f.Section(".note.tag") != nil:
		return "freebsd"
	case f.OSABI == elf.ELFOSABI_SOLARIS:
		return "solaris"
	case f.OSABI == elf.ELFOSABI_NETBSD, f.Section(".note.netbsd.ident") != nil:
		return "netbsd"
	case f.OSABI == elf.ELFOSABI_OPENBSD, f.Section(".note.openbsd.ident") != nil:
		return "openbsd"
	case f.Section(".note.android.ident") != nil:
		return "android"
	}
	return "linux"
}

func elfArch(f *elf.File) string {
	wide, little := f.Class == elf.ELFCLASS64, f.ByteOrder == binary.LittleEndian
	switch m := f.Machine; {
	case m == elf.EM_X86_64:
		return "amd64"
	case m == elf.EM_386:
		return "386"
	case m == elf.EM_AARCH64:
		return "arm64"
	case m == elf.EM_ARM:
		return "arm"
	case m == elf.EM_PPC64 && little:
		return "ppc64le"
	case m == elf.EM_PPC64:
		return "ppc64"
	case m == elf.EM_S390 && wide:
		return "s390x"
	case m == elf.EM_RISCV && wide:
		return "riscv64"
	case m == elf.EM_LOONGARCH && wide:
		return "loong64"
	}
	return ""
}
