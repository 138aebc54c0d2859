package amplification

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "amplification",
	Title: "A retry wraps a call that retries by itself.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "layers", Severity: finding.Warning,
			Cure: "retry in one layer only, or share one retry budget between them",
		},
		{
			Name: "default", Severity: finding.Warning, Strict: true,
			Cure: "turn the library's own retries off, or drop the outer loop",
		},
	},
}
