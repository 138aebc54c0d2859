package resilience

import (
	"context"
	"sync/atomic"
	"time"
)

// Bulkhead limits how much of the process one dependency can tie up. A call
// holds no permit while it waits to retry.
type Bulkhead struct {
	// MaxConcurrent is how many attempts may run at once.
	MaxConcurrent int
	// MaxQueue is how many more may wait, first come first served. Default none.
	MaxQueue int
	// MaxWait is how long one may wait. It is required with MaxQueue.
	MaxWait time.Duration
}

func (b Bulkhead) validate(p *problems) {
	if b == (Bulkhead{}) {
		return
	}
	p.require(b.MaxConcurrent > 0, "Bulkhead.MaxConcurrent must be positive")
	p.require(b.MaxQueue >= 0, "Bulkhead.MaxQueue is negative")
	p.require((b.MaxQueue == 0) == (b.MaxWait == 0), "Bulkhead.MaxQueue and Bulkhead.MaxWait need each other")
	p.duration("Bulkhead.MaxWait", b.MaxWait)
}

// A nil bulkhead admits everything.
type bulkhead struct {
	Bulkhead
	permits chan struct{} // holds one element per running attempt
	queued  atomic.Int64
}

func newBulkhead(c Bulkhead) *bulkhead {
	if c.MaxConcurrent == 0 {
		return nil
	}
	return &bulkhead{Bulkhead: c, permits: make(chan struct{}, c.MaxConcurrent)}
}

// acquire takes a permit, queueing no later than deadline unless that is zero.
func (b *bulkhead) acquire(ctx context.Context, deadline time.Time) bool {
	if b == nil {
		return true
	}
	select {
	case b.permits <- struct{}{}:
		return true
	default:
		return b.queue(ctx, deadline)
	}
}

func (b *bulkhead) queue(ctx context.Context, deadline time.Time) bool {
	defer b.queued.Add(-1)
	if b.queued.Add(1) > int64(b.MaxQueue) {
		return false
	}
	timer := time.NewTimer(min(b.MaxWait, until(deadline)))
	defer timer.Stop()
	select {
	case b.permits <- struct{}{}:
		return true
	case <-timer.C:
	case <-ctx.Done():
	}
	return false
}

func (b *bulkhead) release() {
	if b != nil {
		<-b.permits
	}
}
