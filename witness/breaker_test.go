package witness

import (
	"context"
	"testing"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/breaker/cured"
	"github.com/resilvet/resilvet/witness/breaker/flawed"
)

func TestBreaker(t *testing.T) {
	down := fault.Always(fault.Status(500))
	hundredTimes := func(query func(context.Context) error) func(context.Context) error {
		return func(ctx context.Context) (err error) {
			for range 100 {
				err = query(ctx)
			}
			return err
		}
	}
	t.Run("flawed never opens", func(t *testing.T) {
		r := newRig(t, nil, down)
		r.wantFailureAfter(t, 100, hundredTimes(flawed.New(r.URL).Query))
	})
	t.Run("cured opens after ten", func(t *testing.T) {
		r := newRig(t, nil, down)
		r.wantFailureAfter(t, 10, hundredTimes(cured.New(r.URL).Query))
	})
}
