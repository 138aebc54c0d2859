package resilience

import (
	"context"
	"errors"
	"fmt"
)

// A Reason says why a policy made no further attempt. The set is small and
// fixed, so a Reason can label a metric.
type Reason string

const (
	ReasonAttempts      Reason = "attempts_exhausted"   // every attempt failed
	ReasonNotIdempotent Reason = "not_idempotent"       // the operation is not known to be safe to repeat
	ReasonBudget        Reason = "budget_exhausted"     // the retry budget is spent
	ReasonDeadline      Reason = "no_time_left"         // the wait and another attempt do not fit the deadline
	ReasonRetryAfter    Reason = "retry_after_too_long" // the server asked for more than Retry.MaxRetryAfter
	ReasonNested        Reason = "nested_retry"         // a policy inside the operation already retried or gave up
	ReasonOpen          Reason = "circuit_open"         // the circuit is open, or half-open with no probe free
	ReasonFull          Reason = "bulkhead_full"        // the queue is full, or the wait in it ran out
	ReasonKilled        Reason = "killed"               // the kill switch is on
)

// Every [*Error] matches one of these with [errors.Is].
var (
	// ErrRejected is a call stopped by the breaker, the bulkhead or the kill switch.
	ErrRejected = errors.New("resilience: call rejected")
	// ErrExhausted is a transient failure that the policy would not retry further.
	ErrExhausted = errors.New("resilience: retries exhausted")
)

// An Error is a policy's decision to stop a call.
type Error struct {
	Name     string // of the policy
	Reason   Reason
	Attempts int   // how often the operation ran
	Err      error // its last error; nil if it never ran
}

func (e *Error) Error() string {
	if e.Err == nil {
		return fmt.Sprintf("%s: not called (%s)", e.Name, e.Reason)
	}
	return fmt.Sprintf("%s: stopped after attempt %d (%s): %v", e.Name, e.Attempts, e.Reason, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Is matches [ErrRejected] or [ErrExhausted], and also
// [context.DeadlineExceeded] if the call ran out of time.
func (e *Error) Is(target error) bool {
	switch e.Reason {
	case ReasonOpen, ReasonFull, ReasonKilled:
		return target == ErrRejected
	case ReasonDeadline:
		return target == ErrExhausted || target == context.DeadlineExceeded
	}
	return target == ErrExhausted
}

// Timeout reports whether the last attempt timed out; [net/url.Error] asks.
func (e *Error) Timeout() bool { return isTimeout(e.Err) }

// settles reports whether a policy's decision binds the policies around it. It
// does not if they may know better: that the operation is idempotent, or that
// there is time for the first retry.
func settles(reason Reason, attempts int) bool {
	return reason != ReasonNotIdempotent && (reason != ReasonDeadline || attempts > 1)
}

// gaveUpBelow reports whether err is an inner policy's binding decision.
func gaveUpBelow(err error) bool {
	inner, ok := errors.AsType[*Error](err)
	return ok && settles(inner.Reason, inner.Attempts)
}
