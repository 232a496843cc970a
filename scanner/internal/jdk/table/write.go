package table

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
)

// blockSize is how many bytes of class files share a block. Larger blocks
// compress better and make each first lookup slower.
const blockSize = 8 << 10

// A Class is what Write stores about one class. Module and Exported must be the
// same throughout a package.
type Class struct {
	Name       string
	Module     string
	Exported   bool
	File       []byte
	SerialForm []string
}

// Write returns the bytes of a table, which do not depend on the order of classes.
func Write(classes []Class) ([]byte, error) {
	classes = slices.SortedFunc(slices.Values(classes), func(a, b Class) int { return strings.Compare(a.Name, b.Name) })
	names, rows := writePackages(classes)
	starts, stored, err := writeBlocks(classes)
	if err != nil {
		return nil, err
	}
	return makeList([][]byte{packageNames: names, packageRows: rows, blockStarts: starts, blocks: stored}...), nil
}

func writePackages(classes []Class) (names, rows list) {
	packages := map[string][]Class{}
	for _, c := range classes {
		pkg, _ := Split(c.Name)
		packages[pkg] = append(packages[pkg], c)
	}
	sorted := slices.Sorted(maps.Keys(packages))
	return listOf(sorted, func(pkg string) []byte { return []byte(pkg) }),
		listOf(sorted, func(pkg string) []byte { return packageRow(packages[pkg]) })
}

func packageRow(classes []Class) list {
	row := [][]byte{
		rowModule: []byte(classes[0].Module),
		rowClasses: listOf(classes, func(c Class) []byte {
			_, simpleName := Split(c.Name)
			return []byte(simpleName)
		}),
	}
	if classes[0].Exported {
		row[rowExported] = []byte{1}
	}
	return makeList(row...)
}

func writeBlocks(classes []Class) (starts, stored list, err error) {
	var firstNames, deflated [][]byte
	for len(classes) > 0 {
		n, size := 1, len(classes[0].File)
		for ; n < len(classes) && size+len(classes[n].File) <= blockSize; n++ {
			size += len(classes[n].File)
		}
		block, err := writeBlock(classes[:n])
		if err != nil {
			return nil, nil, err
		}
		firstNames, deflated = append(firstNames, []byte(classes[0].Name)), append(deflated, block)
		classes = classes[n:]
	}
	return makeList(firstNames...), makeList(deflated...), nil
}

func writeBlock(classes []Class) ([]byte, error) {
	block := makeList([][]byte{
		blockNames:       listOf(classes, func(c Class) []byte { return []byte(c.Name) }),
		blockFiles:       listOf(classes, func(c Class) []byte { return c.File }),
		blockSerialForms: listOf(classes, func(c Class) []byte { return []byte(strings.Join(c.SerialForm, " ")) }),
	}...)
	out := bytes.NewBuffer(binary.LittleEndian.AppendUint32(nil, uint32(len(block))))
	w, err := flate.NewWriter(out, flate.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(block); err != nil {
		return nil, err
	}
	err = w.Close()
	return out.Bytes(), err
}

func listOf[T any](values []T, encode func(T) []byte) list {
	items := make([][]byte, len(values))
	for i, v := range values {
		items[i] = encode(v)
	}
	return makeList(items...)
}
