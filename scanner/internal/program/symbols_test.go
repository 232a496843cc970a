package program

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

func TestGoroutinesAgreeOnSymbols(t *testing.T) {
	texts := []string{"", "a", "four", strings.Repeat("fills a chunk", chunkWords)}
	for i := range 30_000 {
		texts = append(texts, fmt.Sprint("com/shop/Order", i))
	}
	table, found := newSymbols(0), make([][]Sym, 4)
	var group sync.WaitGroup
	for i := range found {
		group.Go(func() {
			own := &interner{symbols: table}
			for _, text := range texts {
				found[i] = append(found[i], own.intern(table.key(text)))
			}
		})
	}
	group.Wait()
	for at, text := range texts {
		for _, syms := range found {
			if syms[at] != found[0][at] || table.text(syms[at]) != text {
				t.Fatalf("%.20q is the symbols %d and %d, and reads as %.20q", text, found[0][at], syms[at], table.text(syms[at]))
			}
		}
	}
}
