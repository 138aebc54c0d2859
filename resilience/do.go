package resilience

import (
	"context"
	"errors"
	"time"

	"github.com/resilvet/resilvet/resilience/internal/attempt"
)

// Do runs op under the policy and returns its first success. The context given
// to op ends when op returns (but see [KeepOpen]).
//
// When the policy rejects the call or gives up retrying, the error is an
// [*Error] that unwraps to op's last one. Any other error is op's or the
// context's own. A panic in op counts as a failure and is not recovered.
func Do[T any](ctx context.Context, p *Policy, op func(context.Context) (T, error), options ...Option) (T, error) {
	c := call{policy: p}
	for _, o := range options {
		c.add(o)
	}
	var value T
	err := c.run(ctx, func(ctx context.Context) (err error) {
		value, err = op(ctx)
		return err
	})
	if err != nil {
		var zero T
		return zero, err
	}
	return value, nil
}

// A call is the state of one [Do].
type call struct {
	Option
	policy   *Policy
	deadline time.Time // from Config.Total; zero if none
	attempts int

	// Of the latest attempt:
	err          error
	class        Class
	retriedBelow bool
}

func (c *call) run(ctx context.Context, op func(context.Context) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	p := c.policy
	if p.total > 0 {
		c.deadline = time.Now().Add(p.total)
	}
	p.budget.deposit()
	for {
		admitted, err := c.admit(ctx)
		if err != nil {
			return err
		}
		c.try(ctx, admitted, op)
		if c.err == nil || c.class != Transient || p.retry.Attempts == 1 {
			return c.err
		}
		if err := c.awaitRetry(ctx); err != nil {
			return err
		}
	}
}

// admit passes the kill switch, the breaker and the bulkhead. On success the
// caller holds a bulkhead permit and owes the breaker an outcome.
func (c *call) admit(ctx context.Context) (phase, error) {
	p := c.policy
	if p.killSwitch != nil && p.killSwitch.Killed() {
		return 0, c.reject(ctx, ReasonKilled)
	}
	admitted, ok := p.breaker.admit(ctx)
	if ok && admitted.state() == HalfOpen && p.breaker.HealthCheck != nil {
		c.checkHealth(ctx, admitted)
		admitted = p.breaker.current()
		ok = admitted.state() == Closed
	}
	if !ok {
		return 0, c.reject(ctx, ReasonOpen)
	}
	if p.bulkhead.acquire(ctx, c.deadline) {
		return admitted, nil
	}
	p.breaker.record(ctx, admitted, ignored)
	if err := ctx.Err(); err != nil {
		return 0, c.interrupted(err)
	}
	return 0, c.reject(ctx, ReasonFull)
}

// checkHealth spends a half-open circuit's probe on its health check.
func (c *call) checkHealth(ctx context.Context, admitted phase) {
	result := failed // stands if the check panics
	bounded := attempt.New(ctx, c.attemptDeadline())
	defer func() {
		bounded.End()
		c.policy.breaker.record(ctx, admitted, result)
	}()
	if err := c.policy.breaker.HealthCheck(bounded); err == nil {
		result = succeeded
	} else if ctx.Err() != nil {
		result = ignored
	}
}

// try makes one attempt and leaves its result in c.
func (c *call) try(ctx context.Context, admitted phase, op func(context.Context) error) {
	p := c.policy
	c.attempts++
	hurried := p.breaker != nil && c.timeLeft(ctx) < p.minAttempt
	held := lease{bulkhead: p.bulkhead}
	opCtx := ctx
	// A first attempt with no timeout, no key and no outer attempt's key to hide
	// needs no context of its own, which keeps it free of allocation.
	if deadline := c.attemptDeadline(); !deadline.IsZero() || c.key != "" || c.attempts > 1 || Key(ctx) != "" {
		held.ctx = attempt.New(ctx, deadline)
		held.ctx.Key, held.ctx.StatedTimeout = c.key, p.statedTimeout
		opCtx = held.ctx
	}

	result := failed // stands if op panics
	defer func() {
		held.end()
		p.breaker.record(ctx, admitted, result)
	}()
	if c.err = op(opCtx); c.err == nil {
		result = succeeded
	} else {
		c.retriedBelow = held.ctx != nil && held.ctx.RetriedBelow()
		result = c.judge(ctx, opCtx, hurried)
	}
	if c.stream != nil {
		c.stream.hold(held, p, c.attempts)
		held = lease{}
	}
}

// judge classes a failed attempt and says how the breaker should count it.
func (c *call) judge(ctx, opCtx context.Context, hurried bool) outcome {
	c.class = c.policy.classify(c.err)
	// Drivers often report an expired context in words of their own.
	expired := c.class != Permanent && errors.Is(opCtx.Err(), context.DeadlineExceeded)
	switch {
	case c.class == Permanent:
		return succeeded
	case errors.Is(ctx.Err(), context.Canceled), !expired && errors.Is(c.err, context.Canceled):
		c.class = Unknown
		return ignored
	case expired, isTimeout(c.err):
		if expired {
			c.class = Transient
		}
		c.policy.emit(ctx, Event{Kind: TimedOut, Attempt: c.attempts, Err: c.err})
		if hurried {
			return ignored
		}
	}
	return failed
}

// awaitRetry waits for the next attempt, or returns the call's final error.
func (c *call) awaitRetry(ctx context.Context) error {
	p := c.policy
	asked := retryAfterOf(c.err)
	wait := addSaturating(asked, p.retry.wait(c.attempts))
	reason := c.refusal(ctx, asked, wait)
	if settles(reason, c.attempts) {
		attempt.MarkRetried(ctx)
	}
	if reason != "" {
		p.emit(ctx, Event{Kind: RetryRefused, Reason: reason, Attempt: c.attempts, Err: c.err})
		return c.failure(reason)
	}

	p.emit(ctx, Event{Kind: Retried, Attempt: c.attempts, Wait: wait, Err: c.err})
	if c.stream != nil {
		c.stream.discard()
	}
	timer := time.NewTimer(wait)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return c.interrupted(err)
	}
	return nil
}

// refusal says why there is no retry, or takes one from the budget and returns "".
func (c *call) refusal(ctx context.Context, asked, wait time.Duration) Reason {
	p := c.policy
	switch {
	case c.once, !p.idempotent && !c.idempotent && c.key == "":
		return ReasonNotIdempotent
	case c.attempts >= p.retry.Attempts:
		return ReasonAttempts
	case c.retriedBelow, gaveUpBelow(c.err):
		return ReasonNested
	case p.State() == Open:
		return ReasonOpen
	case asked > p.retry.MaxRetryAfter:
		return ReasonRetryAfter
	case c.timeLeft(ctx) < addSaturating(wait, p.minAttempt):
		return ReasonDeadline
	case !p.budget.withdraw():
		return ReasonBudget
	}
	return ""
}

// attemptDeadline is the policy's own limit on an attempt that starts now; zero if none.
func (c *call) attemptDeadline() time.Time {
	if c.policy.timeout == NoTimeout {
		return c.deadline
	}
	deadline := time.Now().Add(c.policy.timeout)
	if !c.deadline.IsZero() && c.deadline.Before(deadline) {
		return c.deadline
	}
	return deadline
}

func (c *call) timeLeft(ctx context.Context) time.Duration {
	callers, _ := ctx.Deadline()
	return min(until(callers), until(c.deadline))
}

func (c *call) reject(ctx context.Context, reason Reason) error {
	attempt.MarkRetried(ctx)
	c.policy.emit(ctx, Event{Kind: Rejected, Reason: reason, Attempt: c.attempts + 1, Err: c.err})
	return c.failure(reason)
}

func (c *call) failure(reason Reason) error {
	return &Error{Name: c.policy.name, Reason: reason, Attempts: c.attempts, Err: c.err}
}

// interrupted is the error of a call whose context ended between attempts.
func (c *call) interrupted(ctxErr error) error {
	if c.err == nil {
		return ctxErr
	}
	return errors.Join(ctxErr, c.err)
}
