package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"
)

func (in *invocation) isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok || in.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// progress shows on standard error that a long run is alive.
type progress struct {
	done, total       atomic.Int64
	stopping, stopped chan struct{}
}

// startProgress redraws one line on a terminal, and adds a line to a log now and then.
func (in *invocation) startProgress(label string) *progress {
	if in.isTerminal(in.Stderr) {
		const erase = "\r\x1b[K"
		return startProgress(in.Stderr, 500*time.Millisecond, erase+"resilvet: "+label, "", erase)
	}
	return startProgress(in.Stderr, 30*time.Second, "resilvet: "+label, "\n", "")
}

// startProgress writes the count between prefix and suffix at each interval, and closing after the last.
func startProgress(w io.Writer, interval time.Duration, prefix, suffix, closing string) *progress {
	p := &progress{stopping: make(chan struct{}), stopped: make(chan struct{})}
	go func() {
		defer close(p.stopped)
		ticks := time.Tick(interval)
		for last := ""; ; last = closing {
			select {
			case <-p.stopping:
				fmt.Fprint(w, last)
				return
			case <-ticks:
				fmt.Fprint(w, prefix+p.count()+suffix)
			}
		}
	}()
	return p
}

func (p *progress) count() string {
	if total := p.total.Load(); total > 0 {
		return fmt.Sprintf(": %d of %d packages", p.done.Load(), total)
	}
	return ": loading packages"
}

func (p *progress) update(done, total int) {
	p.done.Store(int64(done))
	p.total.Store(int64(total))
}

func (p *progress) stop() {
	close(p.stopping)
	<-p.stopped
}
