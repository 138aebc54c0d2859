package resilience

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	windowBuckets = 10
	windowStripes = 16
)

// A window counts outcomes over a sliding span of time, in constant memory.
type window struct {
	start time.Time
	width time.Duration // of one bucket

	advance  sync.Mutex   // held to hand a bucket to a new tick
	latest   atomic.Int64 // the tick last handed one
	ticks    [windowBuckets]atomic.Int64
	failures counts
	// Striped, so that healthy traffic on different cores shares no cache line.
	successes [windowStripes]counts
}

type counts struct {
	_        [64]byte
	byBucket [windowBuckets]atomic.Int64
}

// stripes hands out stripe numbers. A sync.Pool tends to return what the same
// processor put in, which is the only processor affinity that Go offers.
var (
	stripes    = sync.Pool{New: func() any { return uint8(lastStripe.Add(1) % windowStripes) }}
	lastStripe atomic.Uint32
)

func newWindow(span time.Duration) *window {
	return &window{start: time.Now(), width: span / windowBuckets}
}

func (w *window) addSuccess() {
	stripe := stripes.Get()
	w.successes[stripe.(uint8)].byBucket[w.bucket()].Add(1)
	stripes.Put(stripe)
}

func (w *window) addFailure() { w.failures.byBucket[w.bucket()].Add(1) }

// tick is negative in a synctest bubble if the window was made outside it.
func (w *window) tick() int64 { return int64(time.Since(w.start) / w.width) }

// bucket returns the bucket for the present.
func (w *window) bucket() int {
	// Most calls fall in the tick of the last, and are spared a division.
	latest := w.latest.Load()
	if into := time.Since(w.start) - time.Duration(latest)*w.width; into >= 0 && into < w.width {
		return bucketOf(latest)
	}

	w.advance.Lock()
	defer w.advance.Unlock()
	tick := w.tick()
	b := bucketOf(tick)
	if w.ticks[b].Load() != tick {
		w.clearBucket(b)
		w.ticks[b].Store(tick)
	}
	w.latest.Store(tick)
	return b
}

func bucketOf(tick int64) int {
	b := int(tick % windowBuckets)
	if b < 0 {
		b += windowBuckets
	}
	return b
}

func (w *window) totals() (calls, failures int64) {
	now := w.tick()
	for b := range windowBuckets {
		if age := now - w.ticks[b].Load(); age < 0 || age >= windowBuckets {
			continue
		}
		failures += w.failures.byBucket[b].Load()
		for s := range w.successes {
			calls += w.successes[s].byBucket[b].Load()
		}
	}
	return calls + failures, failures
}

func (w *window) clear() {
	for b := range windowBuckets {
		w.clearBucket(b)
	}
}

func (w *window) clearBucket(b int) {
	w.failures.byBucket[b].Store(0)
	for s := range w.successes {
		w.successes[s].byBucket[b].Store(0)
	}
}
