package native

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"sort"
)

// peExportDirectory is IMAGE_EXPORT_DIRECTORY, which debug/pe does not read.
type peExportDirectory struct {
	_         [6]uint32
	NameCount uint32
	_         uint32
	Names     uint32 // address of the addresses of the names
	_         uint32
}

func readPE(c *collector, data []byte) error {
	f, err := pe.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	c.os, c.archs[peArch(f.Machine)] = "windows", true
	for _, s := range f.Sections {
		if isPEData(s) {
			if err := c.addSection(data, uint64(s.Offset), uint64(s.Size)); err != nil {
				return err
			}
		}
	}
	return readPEExports(c, f, data)
}

func isPEData(s *pe.Section) bool {
	switch s.Name {
	case ".pdata", ".xdata", ".edata", ".idata", ".rsrc": // tables for the system
		return false
	}
	const kind = pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_EXECUTE | pe.IMAGE_SCN_MEM_DISCARDABLE
	return s.Characteristics&kind == pe.IMAGE_SCN_CNT_INITIALIZED_DATA
}

func readPEExports(c *collector, f *pe.File, data []byte) error {
	var address uint32
	switch h := f.OptionalHeader.(type) {
	case *pe.OptionalHeader32:
		address = h.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress
	case *pe.OptionalHeader64:
		address = h.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress
	}
	if address == 0 {
		return nil
	}
	var dir peExportDirectory
	if _, err := binary.Decode(peBytesAt(f, data, address), binary.LittleEndian, &dir); err != nil {
		return errOutsideFile
	}
	names, err := cut(peBytesAt(f, data, dir.Names), 0, 4*uint64(dir.NameCount))
	if err != nil {
		return err
	}
	for ; len(names) > 0; names = names[4:] {
		name, _, terminated := bytes.Cut(peBytesAt(f, data, binary.LittleEndian.Uint32(names)), []byte{0})
		if !terminated {
			return errOutsideFile
		}
		if err := c.spend(len(name)); err != nil {
			return err
		}
		c.addExport(string(name))
	}
	return nil
}

// peBytesAt returns the bytes from a relative virtual address to the end of its
// section, or nil. The format has sections in order of address.
func peBytesAt(f *pe.File, data []byte, address uint32) []byte {
	i := sort.Search(len(f.Sections), func(i int) bool { return f.Sections[i].VirtualAddress > address }) - 1
	if i < 0 {
		return nil
	}
	s := f.Sections[i]
	section, err := cut(data, uint64(s.Offset), uint64(s.Size))
	if err != nil || address-s.VirtualAddress >= s.Size {
		return nil
	}
	return section[address-s.VirtualAddress:]
}

func peArch(machine uint16) string {
	switch machine {
	case pe.IMAGE_FILE_MACHINE_AMD64:
		return "amd64"
	case pe.IMAGE_FILE_MACHINE_I386:
		return "386"
	case pe.IMAGE_FILE_MACHINE_ARM64:
		return "arm64"
	case pe.IMAGE_FILE_MACHINE_ARMNT:
		return "arm"
	}
	return ""
}
