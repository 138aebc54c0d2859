package resilience

import (
	"sync"
	"sync/atomic"
	"time"
)

const windowBuckets = 10

// A window counts outcomes over a sliding span of time, in constant memory.
type window struct {
	start   time.Time
	width   time.Duration // of one bucket
	reuse   sync.Mutex    // held to hand a bucket to a new tick
	buckets [windowBuckets]bucket
}

type bucket struct {
	tick                atomic.Int64
	successes, failures atomic.Int64
}

func newWindow(span time.Duration) *window {
	return &window{start: time.Now(), width: span / windowBuckets}
}

// tick is negative in a synctest bubble if the window was made outside it.
func (w *window) tick() int64 { return int64(time.Since(w.start) / w.width) }

// bucket returns the bucket for the present.
func (w *window) bucket() *bucket {
	tick := w.tick()
	b := &w.buckets[uint64(tick)%windowBuckets]
	if b.tick.Load() != tick {
		w.reuse.Lock()
		if b.tick.Load() != tick {
			b.clear()
			b.tick.Store(tick)
		}
		w.reuse.Unlock()
	}
	return b
}

func (w *window) totals() (calls, failures int64) {
	now := w.tick()
	for i := range w.buckets {
		b := &w.buckets[i]
		if age := now - b.tick.Load(); age >= 0 && age < windowBuckets {
			inBucket := b.failures.Load()
			failures += inBucket
			calls += inBucket + b.successes.Load()
		}
	}
	return calls, failures
}

func (w *window) clear() {
	for i := range w.buckets {
		w.buckets[i].clear()
	}
}

func (b *bucket) clear() {
	b.successes.Store(0)
	b.failures.Store(0)
}
