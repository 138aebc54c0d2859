package witness

import (
	"context"
	"errors"
	"testing"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/notimeout/cured"
	"github.com/resilvet/resilvet/witness/notimeout/flawed"
)

func TestNoTimeout(t *testing.T) {
	t.Run("flawed hangs until the server dies", func(t *testing.T) {
		arrived := make(chan struct{}, 2)
		r := newRig(t, signalArrival(arrived), fault.Always(fault.AfterApplying(fault.Hang())))
		returned := make(chan error, 1)
		go func() { returned <- flawed.Ping(r.URL) }()
		<-arrived

		// The cured call is the clock: it starts later, and has time to give up.
		cured.Ping(r.URL)
		select {
		case err := <-returned:
			t.Fatalf("returned by itself: %v", err)
		default:
		}
		r.wantFindings(t, "notimeout/http in notimeout/flawed/stock.go")

		r.Close()
		if err := <-returned; err == nil || errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v, want a broken connection", err)
		}
	})
	t.Run("cured gives up", func(t *testing.T) {
		r := newRig(t, nil, fault.Always(fault.Hang()))
		if err := cured.Ping(r.URL); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v, want a timeout", err)
		}
		r.wantFindings(t)
	})
}
