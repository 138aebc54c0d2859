package witness

import (
	"context"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
	"github.com/resilvet/resilvet/witness/retrynonidempotent/cured"
	"github.com/resilvet/resilvet/witness/retrynonidempotent/flawed"
)

func TestRetryNonIdempotent(t *testing.T) {
	type bank interface {
		Charge(ctx context.Context, order string) error
	}
	// The bank honours keys. Its first two answers are lost after it has acted.
	wantCharges := func(t *testing.T, want int32, connect func(url string) bank) *rig {
		var charges atomic.Int32
		service := resiliencehttp.Deduplicate(
			http.HandlerFunc(func(http.ResponseWriter, *http.Request) { charges.Add(1) }),
			resiliencehttp.DeduplicateConfig{Store: resiliencehttp.NewMemoryStore(10, time.Hour)})
		r := newRig(t, service, fault.Times(1, fault.AfterApplying(fault.Reset())), fault.Times(1, fault.AfterApplying(fault.Status(504))))
		err := inVirtualTime(t, func(ctx context.Context) error { return connect(r.URL).Charge(ctx, "order 17") })
		if err != nil || charges.Load() != want {
			t.Errorf("charged %d times, want %d; error %v", charges.Load(), want, err)
		}
		r.wantRequests(t, 3)
		return r
	}
	t.Run("flawed charges three times", func(t *testing.T) {
		r := wantCharges(t, 3, func(url string) bank { return flawed.New(url) })
		r.wantFindings(t, "retrynonidempotent/nokey in retrynonidempotent/flawed/bank.go")
	})
	t.Run("cured charges once", func(t *testing.T) {
		wantCharges(t, 1, func(url string) bank { return cured.New(url) }).wantFindings(t)
	})
}
