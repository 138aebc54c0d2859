package resilience

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// Budget limits the retries of all calls that share a policy, so that an outage
// cannot multiply the load on the dependency.
type Budget struct {
	// Ratio is the retries that each call earns. Default 0.1.
	Ratio float64
	// PerSecond is the floor: retries earned by time alone, so that a rarely
	// used dependency is still retried. Default 1.
	PerSecond float64
	// Burst is the most retries that can be saved up, and the starting balance. Default 10.
	Burst int
	// Unlimited turns the budget off.
	Unlimited bool
}

func (b Budget) validate(p *problems) {
	p.require(b.Ratio >= 0 && b.Ratio <= 1, "Retry.Budget.Ratio is not between 0 and 1")
	p.require(b.PerSecond >= 0 && !math.IsInf(b.PerSecond, 0), "Retry.Budget.PerSecond is negative or not finite")
	p.require(b.Burst >= 0 && b.Burst <= math.MaxInt32, "Retry.Budget.Burst is out of range")
	p.require(!b.Unlimited || b == Budget{Unlimited: true}, "Retry.Budget is both Unlimited and limited")
}

// oneRetry is the price of a retry; the balance is fixed-point so that it can be atomic.
const oneRetry = 1_000_000

// A budget is a token bucket. A nil budget is unlimited.
type budget struct {
	perCall, capacity int64
	perSecond         float64
	balance           atomic.Int64

	mu       sync.Mutex // serialises withdrawals
	refilled time.Time
}

func newBudget(c Budget) *budget {
	if c.Unlimited {
		return nil
	}
	b := &budget{
		perCall:   int64(math.Round(cmp.Or(c.Ratio, 0.1) * oneRetry)),
		perSecond: cmp.Or(c.PerSecond, 1) * oneRetry,
		capacity:  int64(cmp.Or(c.Burst, 10)) * oneRetry,
		refilled:  time.Now(),
	}
	b.balance.Store(b.capacity)
	return b
}

func (b *budget) deposit() {
	if b != nil {
		b.credit(b.perCall)
	}
}

// credit only reads while the bucket is full, so healthy traffic does not contend.
func (b *budget) credit(amount int64) {
	for {
		old := b.balance.Load()
		if old >= b.capacity || b.balance.CompareAndSwap(old, min(old+amount, b.capacity)) {
			return
		}
	}
}

func (b *budget) withdraw() bool {
	if b == nil {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	earned := max(now.Sub(b.refilled), 0).Seconds() * b.perSecond
	b.refilled = now
	b.credit(int64(min(earned, float64(b.capacity))))
	if b.balance.Load() < oneRetry {
		return false
	}
	b.balance.Add(-oneRetry)
	return true
}
