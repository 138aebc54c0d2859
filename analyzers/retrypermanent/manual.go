package retrypermanent

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "retrypermanent",
	Title: "An answer that cannot change is retried.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "http", Severity: finding.Warning,
			Cure: "retry only 5xx, 408, 429 and transport errors",
		},
		{
			Name: "grpc", Severity: finding.Warning,
			Cure: "retry only Unavailable, ResourceExhausted and Aborted",
		},
		{
			Name: "anycode", Severity: finding.Warning, Strict: true,
			Cure: "look at status.Code(err) before trying again",
		},
		{
			Name: "retryafter", Severity: finding.Warning, Strict: true,
			Cure: "wait at least as long as Retry-After asks, up to a cap",
		},
	},
}
