package unboundedretry

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "unboundedretry",
	Title: "A retry has no end, no pause or no ceiling.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "forever", Severity: finding.Warning,
			Cure: "limit the attempts, or stop when a context is done",
		},
		{
			Name: "nowait", Severity: finding.Error,
			Cure: "wait, with backoff and jitter, on every path that leads back to the call",
		},
		{
			Name: "nocap", Severity: finding.Warning,
			Cure: "cap the exponent or the wait, before it can overflow",
		},
		{
			Name: "sleep", Severity: finding.Warning,
			Cure: "select on ctx.Done() and a timer",
		},
		{
			Name: "attempts", Severity: finding.Warning, Strict: true,
			Cure: "try fewer times, or move the work off the request's path",
		},
		{
			Name: "unprotected", Severity: finding.Warning, Strict: true,
			Cure: "put the dependency behind a circuit breaker, or share a retry budget",
		},
	},
}
