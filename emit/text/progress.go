package text

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// progressDelay keeps the line from flashing up in the many scans that end within a second.
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// Progress is one line on a terminal that shows a long scan to be alive.
type Progress struct {
	classes atomic.Int64
	stop    chan struct{}
	drawing sync.WaitGroup
}

// StartProgress starts to draw on a terminal, until Stop is called.
func StartProgress(terminal io.Writer) *Progress {
	p := &Progress{stop: make(chan struct{})}
	p.drawing.Go(func() {
		start, erase := time.Now(), ""
		for wait := progressDelay; ; wait, erase = progressInterval, eraseLine {
			select {
			case <-p.stop:
				fmt.Fprint(terminal, erase)
				return
			case <-time.After(wait):
				fmt.Fprintf(terminal, "%sScanning: %d classes read, %.1fs", eraseLine, p.classes.Load(), time.Since(start).Seconds())
			}
		}
	})
	return p
}

// Update sets the number of classes read.
func (p *Progress) Update(classes int) { p.classes.Store(int64(classes)) }

// Stop erases the line. Nothing is drawn after it returns.
func (p *Progress) Stop() {
	close(p.stop)
	p.drawing.Wait()
}
