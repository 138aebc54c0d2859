package nojitter

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "nojitter",
	Title: "The wait between retries has no random part.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "fixed", Severity: finding.Warning,
			Cure: "wait a random share of the delay, such as d/2 + rand.N(d/2)",
		},
		{
			Name: "ineffective", Severity: finding.Error,
			Cure: "draw the wait itself at random, as a time.Duration: d/2 + rand.N(d/2)",
		},
		{
			Name: "capped", Severity: finding.Warning, Strict: true,
			Cure: "apply the cap first and the jitter after it",
		},
		{
			Name: "narrow", Severity: finding.Warning, Strict: true,
			Cure: "draw the wait from at least half of the delay",
		},
		{
			Name: "periodic", Severity: finding.Warning, Strict: true,
			Cure: "add a random part to the wait after a failure",
		},
		{
			Name: "flat", Severity: finding.Warning, Strict: true,
			Cure: "double the wait after each failure, up to a cap",
		},
	},
}
