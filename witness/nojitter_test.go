package witness

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/nojitter/cured"
	"github.com/resilvet/resilvet/witness/nojitter/flawed"
)

func TestNoJitter(t *testing.T) {
	const clients, span = 500, 100 * time.Millisecond
	// All the clients fail together. The wave is the most that return within one span.
	largestWave := func(t *testing.T, refresh func(ctx context.Context, url string) error) (r *rig, wave int) {
		r = newRig(t, nil, fault.Times(clients, fault.Status(503)))
		r.Transport.MaxConnsPerHost = 64 // within any system's listen backlog
		inVirtualTime(t, func(ctx context.Context) error {
			var all sync.WaitGroup
			for range clients {
				all.Go(func() {
					if err := refresh(ctx, r.URL); err != nil {
						t.Error(err)
					}
				})
			}
			all.Wait()
			return nil
		})
		r.wantRequests(t, 2*clients)
		returns := r.sentAt[clients:]
		for first, at := range returns {
			end, _ := slices.BinarySearchFunc(returns, at.Add(span), time.Time.Compare)
			wave = max(wave, end-first)
		}
		t.Logf("%d of %d clients return within %v", wave, clients, span)
		return r, wave
	}
	t.Run("flawed clients return in one wave", func(t *testing.T) {
		r, wave := largestWave(t, func(ctx context.Context, url string) error { return flawed.New(url).Refresh(ctx) })
		if wave != clients {
			t.Errorf("want all %d", clients)
		}
		r.wantFindings(t, "nojitter/fixed in nojitter/flawed/registry.go")
	})
	t.Run("cured clients spread out", func(t *testing.T) {
		r, wave := largestWave(t, func(ctx context.Context, url string) error { return cured.New(url).Refresh(ctx) })
		if wave > clients/4 {
			t.Error("want at most a quarter")
		}
		r.wantFindings(t)
	})
}
