package nojitter

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "nojitter",
	Title: "The wait between retries has no random part.",
	Text: "An outage fails many clients at the same moment. If each then waits the same time, they all return together " +
		"and knock the dependency over again. Doubling the wait spaces the waves out, but only randomness breaks them " +
		"up.\n\n" +
		"The wait is followed through helpers, fields, policy objects and the settings of retry libraries.",
	Bad: bad, Good: good, Cured: cured,
	Check:   check,
	OneCure: true,
	Kinds: []rule.Kind{
		{
			Name: "fixed", Severity: finding.Warning,
			Reported: "The wait between retries is constant, linear or exponential, with no random part. The operation may be a " +
				"remote call, a func parameter or a stub. `Retry-After` with a fixed fallback counts.",
			Clean: "A wait drawn from `math/rand`, `crypto/rand`, the clock's low bits or a library's jitter; one taken only from " +
				"`Retry-After`, or from code out of sight; an operation that acts only on files, locks, subprocesses, Unix sockets or memory; " +
				"an endless loop that waits half an hour or more, which is a periodic job; a wait at a steady pace for something to come up, which is a poll; " +
				"a loop that goes on only for one answer that the analysis cannot make, unless it says that it retries.",
			Cure: "wait a random share of the delay, such as d/2 + rand.N(d/2)",
		},
		{
			Name: "ineffective", Severity: finding.Error,
			Reported: "Jitter that is computed and not used, always comes to one value, is under 1% of the first wait, has a constant " +
				"seed, or has a factor of 0.",
			Clean: "A source seeded from the clock; the top-level functions of `math/rand`.",
			Cure:  "draw the wait itself at random, as a time.Duration: d/2 + rand.N(d/2)",
		},
		{
			Name: "capped", Severity: finding.Warning, Strict: true,
			Reported: "The cap is applied after the jitter, so that the later waits are all equal.",
			Clean:    "Jitter drawn from the capped delay.",
			Cure:     "apply the cap first and the jitter after it",
		},
		{
			Name: "narrow", Severity: finding.Warning, Strict: true,
			Reported: "Jitter of at least 1% but under 10% of the first wait.",
			Clean:    "Jitter of 10% or more.",
			Cure:     "draw the wait from at least half of the delay",
		},
		{
			Name: "periodic", Severity: finding.Warning, Strict: true,
			Reported: "A periodic job has a wait of its own for failures, with no random part.",
			Clean:    "A random failure wait; the same period after success and failure.",
			Cure:     "add a random part to the wait after a failure",
		},
		{
			Name: "flat", Severity: finding.Warning, Strict: true,
			Reported: "There are three waits or more, and the last can be no longer than the first.",
			Clean:    "A wait that grows.",
			Cure:     "double the wait after each failure, up to a cap",
		},
	},
}

const bad = `package store

import (
	"context"
	"database/sql"
	"time"
)

func Await(ctx context.Context, db *sql.DB) (err error) {
	for attempt := range 5 {
		if err = db.PingContext(ctx); err == nil {
			return nil
		}
		delay := 200 * time.Millisecond << attempt
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return err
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
