package native

import (
	"bytes"
	"debug/macho"
)

// Bits of a symbol's type, from <mach-o/nlist.h>.
const (
	machoExternal  = 0x01 // N_EXT
	machoInSection = 0x0e // N_SECT
)

func readMachO(c *collector, data []byte) error {
	f, err := macho.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return readMachOImage(c, f, data)
}

// readFatMachO merges the architectures of a universal file.
func readFatMachO(c *collector, data []byte) error {
	fat, err := macho.NewFatFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	for _, arch := range fat.Arches {
		image, err := cut(data, uint64(arch.Offset), uint64(arch.Size))
		if err != nil {
			return err
		}
		if err := readMachOImage(c, arch.File, image); err != nil {
			return err
		}
	}
	return nil
}

func readMachOImage(c *collector, f *macho.File, data []byte) error {
	c.os = "darwin"
	if arch := machoArch(f.Cpu); arch != "" {
		c.archs[arch] = true
	}
	for _, s := range f.Sections {
		switch s.Name {
		case "__cstring", "__const", "__data", "__rodata":
			if err := c.addSection(data, uint64(s.Offset), s.Size); err != nil {
				return err
			}
		}
	}
	if f.Symtab != nil {
		for _, s := range f.Symtab.Syms {
			if s.Type == machoInSection|machoExternal {
				c.addExport(s.Name)
			}
		}
	}
	return nil
}

func machoArch(cpu macho.Cpu) string {
	switch cpu {
	case macho.CpuAmd64:
		return "amd64"
	case macho.Cpu386:
		return "386"
	case macho.CpuArm64:
		return "arm64"
	case macho.CpuArm:
		return "arm"
	case macho.CpuPpc64:
		return "ppc64"
	default:
		return ""
	}
}
