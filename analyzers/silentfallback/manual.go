package silentfallback

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "silentfallback",
	Title: "A failure is turned into a result that looks normal.",
	Text: "A fallback that looks like a real answer hides the outage: no alert fires, and callers act on an empty list, a " +
		"zero or last week's price as if it were true.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "silent", Severity: finding.Warning,
			Reported: "A remote call's error becomes an empty, default or kept value with a nil error, and nothing logs, counts or " +
				"marks it.",
			Clean: "A log line, a metric or a result that tells of it by a field, its type or a sentence; one expected error, such as not-found; a second live " +
				"source; a result that is the same when the call succeeds; a probe, or a function named for a status, whose answer is the failure.",
			Cure: "return the error, or log or count the fallback and mark the result as degraded",
		},
		{
			Name: "stale", Severity: finding.Warning,
			Reported: "When a remote call fails, a function that keeps its answers returns a kept value with no test of its age.",
			Clean:    "A test of the clock before the value is served; a value that was stored for a stated time.",
			Cure:     "keep the time with the value, and stop serving it past a maximum age",
		},
		{
			Name: "lostwrite", Severity: finding.Warning, Strict: true,
			Reported: "The error of a remote write is dropped, or only logged.",
			Clean:    "An error that is returned; a read.",
			Cure:     "return the error, or queue the write to be tried again",
		},
	},
}

const bad = `package stock

import (
	"context"
	"database/sql"
)

func Units(ctx context.Context, db *sql.DB, sku string) (int, error) {
	var units int
	err := db.QueryRowContext(ctx, "SELECT units FROM stock WHERE sku = $1", sku).Scan(&units)
	if err != nil {
		return 0, nil
	}
	return units, nil
}
`

const good = `package stock

import (
	"context"
	"database/sql"
	"errors"
)

func Units(ctx context.Context, db *sql.DB, sku string) (int, error) {
	var units int
	err := db.QueryRowContext(ctx, "SELECT units FROM stock WHERE sku = $1", sku).Scan(&units)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return units, err
}
`

const cured = `package stock

import (
	"context"
	"database/sql"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

var policy = resilience.MustNew(resilience.Config{
	Name:    "stock",
	Timeout: 2 * time.Second,
})

type Stock struct {
	db       *sql.DB
	lastGood *resilience.Fallback[int]
}

func New(db *sql.DB) (*Stock, error) {
	lastGood, err := resilience.NewFallback(policy, resilience.FallbackConfig[int]{MaxAge: 5 * time.Minute})
	return &Stock{db, lastGood}, err
}

// Units sets Degraded in a result that is not live.
func (s *Stock) Units(ctx context.Context, sku string) (resilience.Result[int], error) {
	units, err := resilience.Do(ctx, policy, func(ctx context.Context) (units int, err error) {
		err = s.db.QueryRowContext(ctx, "SELECT units FROM stock WHERE sku = $1", sku).Scan(&units)
		return units, err
	})
	return s.lastGood.Resolve(ctx, sku, units, err)
}
`
