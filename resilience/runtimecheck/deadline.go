package runtimecheck

import (
	"context"
	"fmt"
	"time"

	"github.com/resilvet/resilvet/resilience/internal/attempt"
)

// An inbound is a request being served.
type inbound struct {
	checker  *Checker
	deadline time.Time     // zero if none
	limit    time.Duration // the time it had on arrival
}

type inboundKey struct{ checker *Checker }

// Serve is for adapters to other servers. Call it on the goroutine that serves a
// request, once ctx has its deadline, and call done when the handler returns.
func (c *Checker) Serve(ctx context.Context) (_ context.Context, done func()) {
	request := &inbound{checker: c}
	if deadline, ok := ctx.Deadline(); ok {
		request.deadline, request.limit = deadline, time.Until(deadline).Round(time.Millisecond)
	}
	goroutine := currentGoroutine()
	c.mu.Lock()
	defer c.mu.Unlock()
	outer := c.serving[goroutine]
	c.serving[goroutine] = request
	return context.WithValue(ctx, inboundKey{c}, request), func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if outer != nil {
			c.serving[goroutine] = outer
		} else {
			delete(c.serving, goroutine)
		}
	}
}

// inboundOf returns the request that a call is made for, or nil.
func (c *Checker) inboundOf(ctx context.Context, goroutine goroutineID) *inbound {
	if request, ok := ctx.Value(inboundKey{c}).(*inbound); ok {
		return request
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.serving[goroutine]
}

// judgeDeadline compares a call's limits with those of r, which may be nil.
func (r *inbound) judgeDeadline(ctx context.Context, call Call) (suspicion, bool) {
	deadline, hasDeadline := ctx.Deadline()
	if r != nil && !r.deadline.IsZero() {
		timeout := call.Timeout
		if a := attempt.From(ctx); a != nil {
			timeout = max(timeout, a.StatedTimeout)
		}
		covered := hasDeadline && !deadline.After(r.deadline) || call.Timeout > 0 && call.Timeout < r.limit
		carried := ctx.Value(inboundKey{r.checker}) != nil
		switch {
		case !covered && !carried:
			return suspicion{dropped, fmt.Sprintf("%s does not carry the inbound request's %v deadline", call.Label, r.limit)}, true
		case carried && covered && timeout > 0 && timeout >= r.limit:
			return suspicion{exceeds, fmt.Sprintf("%s has a %v timeout under an inbound deadline of %v", call.Label, timeout, r.limit)}, true
		}
		// What is carried but not covered was detached on purpose, by WithoutCancel.
	}
	if hasDeadline || call.Bounded || call.Timeout > 0 {
		return suspicion{}, false
	}
	return suspicion{noTimeout(call.Protocol), call.Label + " has no timeout and no deadline"}, true
}
