package fault

import (
	"context"
	"math"
	"net/http"
	"sync/atomic"
)

// A Step is a fault and the number of requests that it hits.
type Step struct {
	fault Fault
	times int
}

// Times hits the next n requests with f.
func Times(n int, f Fault) Step { return Step{f, n} }

// Always hits every remaining request with f.
func Always(f Fault) Step { return Step{f, math.MaxInt} }

// An Injector is a handler that plays a script, one step after another, and
// then lets requests through. It is safe for concurrent use.
type Injector struct {
	next     http.Handler
	script   []Step
	requests atomic.Int64
}

// Inject puts script in front of next. A nil next answers 200 "ok".
func Inject(next http.Handler, script ...Step) *Injector {
	if next == nil {
		next = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok")) })
	}
	return &Injector{next: next, script: script}
}

// Requests returns how many requests have arrived.
func (i *Injector) Requests() int { return int(i.requests.Load()) }

func (i *Injector) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	position := int(i.requests.Add(1)) - 1
	for _, step := range i.script {
		if position < step.times {
			step.fault(w, r, i.next)
			return
		}
		position -= step.times
	}
	i.next.ServeHTTP(w, r)
}

// FailFirst returns an operation that fails n times with err and then runs op.
func FailFirst[T any](n int, err error, op func(context.Context) (T, error)) func(context.Context) (T, error) {
	var calls atomic.Int64
	return func(ctx context.Context) (T, error) {
		if calls.Add(1) <= int64(n) {
			var zero T
			return zero, err
		}
		return op(ctx)
	}
}
