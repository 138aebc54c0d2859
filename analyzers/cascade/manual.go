package cascade

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "cascade",
	Title: "Work is given more time than its caller will wait.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "exceeds", Severity: finding.Warning,
			Cure: "make the downstream timeout shorter than the deadline above it, about 0.7 of it",
		},
		{
			Name: "retries", Severity: finding.Warning,
			Cure: "lower the attempts, the waits or the timeout of each attempt until they fit",
		},
		{
			Name: "dropped", Severity: finding.Error,
			Cure: "pass the context on to the call",
		},
		{
			Name: "hop", Severity: finding.Warning, Strict: true,
			Cure: "leave the caller time to handle a failure: shorten the downstream timeout",
		},
		{
			Name: "sum", Severity: finding.Warning, Strict: true,
			Cure: "shorten the timeouts, or derive each from the time that remains",
		},
		{
			Name: "backstop", Severity: finding.Warning, Strict: true,
			Cure: "give this call a client, or a context, with a shorter timeout",
		},
	},
}
