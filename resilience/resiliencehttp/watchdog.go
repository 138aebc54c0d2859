package resiliencehttp

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

// A Phase is a part of an attempt that has a timeout of its own.
type Phase string

const (
	PhaseConnect  Phase = "connect"
	PhaseHeader   Phase = "header"
	PhaseBodyRead Phase = "body read"
)

// A TimeoutError is a [Phase] that took too long. It matches [context.DeadlineExceeded].
type TimeoutError struct {
	Phase Phase
	Limit time.Duration
}

func (e *TimeoutError) Error() string { return fmt.Sprintf("%s timed out after %v", e.Phase, e.Limit) }
func (e *TimeoutError) Timeout() bool { return true }
func (e *TimeoutError) Unwrap() error { return context.DeadlineExceeded }

// A watchdog cancels an attempt whose current phase overruns. It follows the
// phases by httptrace, and so needs no hand in how Base is built.
type watchdog struct {
	ctx       context.Context
	cancel    context.CancelCauseFunc
	connected atomic.Bool

	mu       sync.Mutex
	timer    *time.Timer
	answered bool
}

func watch(ctx context.Context, t *Transport) (context.Context, *watchdog) {
	w := new(watchdog)
	w.ctx, w.cancel = context.WithCancelCause(ctx)
	return httptrace.WithClientTrace(w.ctx, &httptrace.ClientTrace{
		GetConn: func(string) { w.start(PhaseConnect, t.ConnectTimeout) },
		GotConn: func(httptrace.GotConnInfo) {
			w.connected.Store(true)
			w.stop()
		},
		WroteRequest: func(httptrace.WroteRequestInfo) { w.start(PhaseHeader, t.HeaderTimeout) },
	}), w
}

func (w *watchdog) start(phase Phase, limit time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	// A server may answer before the request is fully written.
	if w.answered && phase != PhaseBodyRead {
		return
	}
	if w.timer != nil {
		w.timer.Stop()
		w.timer = nil
	}
	if limit > 0 {
		w.timer = time.AfterFunc(limit, func() { w.cancel(&TimeoutError{phase, limit}) })
	}
}

func (w *watchdog) stop() { w.start(PhaseBodyRead, 0) }

func (w *watchdog) roundTripEnded() {
	w.mu.Lock()
	w.answered = true
	w.mu.Unlock()
	w.stop()
}

// explain names the phase if err came of the watchdog's own cancellation.
func (w *watchdog) explain(err error) error {
	if timeout, ok := errors.AsType[*TimeoutError](context.Cause(w.ctx)); ok {
		return timeout
	}
	return err
}

// explainRoundTrip also classes as transient the failures of an established
// connection that net/http gives no public type, such as a reset HTTP/2 stream.
func (w *watchdog) explainRoundTrip(err error) error {
	if w.ctx.Err() != nil || !w.connected.Load() {
		return w.explain(err)
	}
	if _, typed := errors.AsType[*net.OpError](err); typed || resilience.Classify(err) != resilience.Unknown {
		return err
	}
	return resilience.Mark(err, resilience.Transient)
}
