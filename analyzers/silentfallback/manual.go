package silentfallback

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "silentfallback",
	Title: "A failure is turned into a result that looks normal.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "silent", Severity: finding.Warning,
			Cure: "return the error, or log or count the fallback and mark the result as degraded",
		},
		{
			Name: "stale", Severity: finding.Warning,
			Cure: "keep the time with the value, and stop serving it past a maximum age",
		},
		{
			Name: "lostwrite", Severity: finding.Warning, Strict: true,
			Cure: "return the error, or queue the write to be tried again",
		},
	},
}
