package classpath

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

const (
	methodStored  = 0
	methodDeflate = 8
	flagEncrypted = 1
	zip64ExtraID  = 1
)

// listArchive reads the central directory of z. However many entries it has,
// they take two allocations: one slice, and one string for all their names.
func (l *loader) listArchive(location string, z zipFile) (*container, error) {
	c := &container{location: location, data: z.data}
	if err := l.readDirectory(c, z); err != nil {
		return nil, fileError(location, err)
	}
	return c, nil
}

func (l *loader) readDirectory(c *container, z zipFile) error {
	dir, err := z.findDirectory()
	if err != nil {
		return err
	}
	if dir.size > maxDirectorySize {
		return tooLarge("the zip directory", dir.size, maxDirectorySize)
	}
	r := borrowReader()
	defer r.giveBack()
	r.out = resize(r.out, dir.size)
	if err := readAt(z.data, r.out, dir.start); err != nil {
		return err
	}
	count, nameBytes, err := measureDirectory(r.out)
	if err != nil {
		return err
	}
	if err := l.spend(count); err != nil {
		return err
	}
	c.end = dir.start
	c.entries = make([]entry, 0, count)
	if err := c.addEntries(r.out, dir.base, nameBytes); err != nil {
		return err
	}
	return l.spendSwollen(c)
}

// measureDirectory counts the records and checks that each lies within the directory.
func measureDirectory(records []byte) (count, nameBytes int, err error) {
	for len(records) > 0 {
		if len(records) < centralSize || !hasSignature(records, centralSignature) || centralRecordSize(records) > int64(len(records)) {
			return 0, 0, fmt.Errorf("the zip directory is damaged at entry %d", count+1)
		}
		count++
		nameBytes += int(u16(records[28:]))
		records = records[centralRecordSize(records):]
	}
	return count, nameBytes, nil
}

func centralRecordSize(record []byte) int64 {
	return centralSize + u16(record[28:]) + u16(record[30:]) + u16(record[32:])
}

// addEntries decodes records, which measureDirectory has checked.
func (c *container) addEntries(records []byte, base int64, nameBytes int) error {
	var names strings.Builder
	names.Grow(nameBytes)
	room := c.end
	for ; len(records) > 0; records = records[centralRecordSize(records):] {
		nameEnd := centralSize + u16(records[28:])
		start := names.Len()
		names.Write(records[centralSize:nameEnd])
		e := entry{
			name:   names.String()[start:],
			method: uint16(u16(records[10:])),
			crc:    uint32(u32(records[16:])),
			packed: u32(records[20:]),
			size:   u32(records[24:]),
			offset: u32(records[42:]),
		}
		if defect := e.defect(u16(records[8:])); defect != "" {
			if c.defect == "" {
				c.defect = fmt.Sprintf("its entry %q %s", e.name, defect)
			}
			continue
		}
		if e.name == "" || strings.HasSuffix(e.name, "/") {
			continue
		}
		if e.size == math.MaxUint32 || e.packed == math.MaxUint32 || e.offset == math.MaxUint32 {
			e.widen(records[nameEnd : nameEnd+u16(records[30:])])
		}
		e.offset += base
		if e.offset+localSize+e.packed > c.end {
			return fmt.Errorf("the zip directory is damaged: entry %q lies outside the file", e.name)
		}
		// Entries that share their data would make the work quadratic in the file's size.
		if room -= localSize + e.packed; room < 0 {
			return errors.New("the zip directory is damaged: its entries overlap")
		}
		c.entries = append(c.entries, e)
	}
	return nil
}

// defect says why the JVM would not open an archive with this entry, if so.
func (e *entry) defect(flags int64) string {
	switch {
	case flags&flagEncrypted != 0:
		return "is encrypted"
	case e.method != methodStored && e.method != methodDeflate:
		return fmt.Sprintf("uses compression method %d, not deflate", e.method)
	case !utf8.ValidString(e.name):
		return "has a name that is not UTF-8"
	}
	return ""
}

// widen takes the fields that overflowed 32 bits from the zip64 extra field.
func (e *entry) widen(extra []byte) {
	for len(extra) >= 4 {
		id, size := u16(extra), min(u16(extra[2:]), int64(len(extra)-4))
		values := extra[4 : 4+size]
		extra = extra[4+size:]
		if id != zip64ExtraID {
			continue
		}
		for _, field := range [...]*int64{&e.size, &e.packed, &e.offset} {
			if *field == math.MaxUint32 && len(values) >= 8 {
				*field, values = u64(values), values[8:]
			}
		}
		return
	}
}
