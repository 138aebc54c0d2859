package breaker

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "breaker",
	Title: "A circuit breaker opens at the wrong time, or never.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "defaults", Severity: finding.Warning,
			Cure: "state a failure ratio and a minimum volume that suit this dependency",
		},
		{
			Name: "volume", Severity: finding.Warning,
			Cure: "require at least 10 calls before the ratio counts",
		},
		{
			Name: "percall", Severity: finding.Error,
			Cure: "build one breaker for each dependency, and keep it",
		},
		{
			Name: "retried", Severity: finding.Warning,
			Cure: "stop retrying when the error says that the breaker is open",
		},
		{
			Name: "unobserved", Severity: finding.Warning, Strict: true,
			Cure: "log or count each change of state",
		},
		{
			Name: "noreset", Severity: finding.Warning, Strict: true,
			Cure: "count over a window of time",
		},
		{
			Name: "status", Severity: finding.Warning, Strict: true,
			Cure: "return an error for a 5xx from the function that the breaker runs",
		},
	},
}
