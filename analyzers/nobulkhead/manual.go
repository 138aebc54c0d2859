package nobulkhead

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "nobulkhead",
	Title: "Goroutines that call a dependency are started with no limit.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "element", Severity: finding.Warning,
			Cure: "limit them with errgroup's SetLimit, a semaphore or a pool of workers",
		},
		{
			Name: "request", Severity: finding.Warning,
			Cure: "hand the work to a bounded queue, or admit it with a semaphore",
		},
	},
}
