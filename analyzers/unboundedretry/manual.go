package unboundedretry

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "unboundedretry",
	Title: "A retry has no end, no pause or no ceiling.",
	Text: "A retry needs an end, a pause and a ceiling. With no end, callers pile up for as long as the outage lasts. " +
		"With no pause, a refused connection becomes thousands of calls a second. With no ceiling, the client is still " +
		"asleep hours after the dependency is back.",
	Bad: bad, Good: good, Cured: cured,
	Check:   check,
	OneCure: true,
	Kinds: []rule.Kind{
		{
			Name: "forever", Severity: finding.Warning,
			Reported: "A remote call is retried with no attempt limit, no deadline and no way to cancel.",
			Clean:    "A limit on attempts or elapsed time; a retry budget; a loop that stops on a context, a channel or a flag; a goroutine that a command gives up on.",
			Cure:     "limit the attempts, or stop when a context is done",
		},
		{
			Name: "nowait", Severity: finding.Error,
			Reported: "A remote call's failure leads back to the same call with no wait: a retry, a `continue` that skips the wait, " +
				"or a watch loop that spins on error.",
			Clean: "One immediate second try; a retry only after a timeout, a few on a stale connection, or one after a person's answer; failover to another address; compare-and-swap; a walk over a tree; a benchmark's load loop.",
			Cure:  "wait, with backoff and jitter, on every path that leads back to the call",
		},
		{
			Name: "nocap", Severity: finding.Warning,
			Reported: "A wait multiplies with no cap while attempts are unlimited, or until it passes an hour; or it overflows before " +
				"its cap applies.",
			Clean: "A capped wait or exponent; few enough attempts that the wait stays within an hour, or a deadline that does; a limit whose value is unknown.",
			Cure:  "cap the exponent or the wait, before it can overflow",
		},
		{
			Name: "sleep", Severity: finding.Warning,
			Reported: "The operation takes a context, but the wait is `time.Sleep`, which cancellation cannot end.",
			Clean:    "Waits that total under 100 ms, taking ten attempts where their number is out of sight; a context that is always `Background`.",
			Cure:     "select on ctx.Done() and a timer",
		},
		{
			Name: "attempts", Severity: finding.Warning, Strict: true,
			Reported: "An inbound request waits for more attempts than `max-attempts`, 5 by default.",
			Clean:    "A retry in a job, or in a goroutine that the handler starts.",
			Cure:     "try fewer times, or move the work off the request's path",
		},
		{
			Name: "unprotected", Severity: finding.Warning, Strict: true,
			Reported: "A remote call is retried with neither a circuit breaker nor a retry budget.",
			Clean:    "Either of the two.",
			Cure:     "put the dependency behind a circuit breaker, or share a retry budget",
		},
	},
}

const bad = `package store

import (
	"context"
	"database/sql"
)

func Await(ctx context.Context, db *sql.DB) error {
	for {
		if err := db.PingContext(ctx); err == nil {
			return nil
		}
	}
}
`

const good = `package store

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"time"
)

func Await(ctx context.Context, db *sql.DB) (err error) {
	for attempt := range 5 {
		if err = db.PingContext(ctx); err == nil {
			return nil
		}
		delay := 200 * time.Millisecond << attempt
		select {
		case <-time.After(delay/2 + rand.N(delay/2)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return err
}
`

const cured = `package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

var policy = resilience.MustNew(resilience.Config{
	Name:       "orders",
	Timeout:    2 * time.Second,
	Retry:      resilience.Retry{Attempts: 5, Wait: 200 * time.Millisecond},
	Idempotent: true,
})

func Await(ctx context.Context, db *sql.DB) error {
	_, err := resilience.Do(ctx, policy, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, db.PingContext(ctx)
	})
	return err
}
`
