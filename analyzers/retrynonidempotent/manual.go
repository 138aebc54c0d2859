package retrynonidempotent

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "retrynonidempotent",
	Title: "A retry can apply a write twice.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "nokey", Severity: finding.Warning,
			Cure: "make one key before the first attempt and send it as Idempotency-Key, if the server honours it",
		},
		{
			Name: "anymethod", Severity: finding.Warning,
			Cure: "retry only idempotent methods, and requests that carry an idempotency key",
		},
		{
			Name: "freshkey", Severity: finding.Error,
			Cure: "make the key once, before the first attempt",
		},
		{
			Name: "body", Severity: finding.Error,
			Cure: "make a new reader for each attempt, or set Body from GetBody",
		},
		{
			Name: "grpc", Severity: finding.Warning, Strict: true,
			Cure: "say why it is safe with //resilvet:idempotent, or send a request id that the server remembers",
		},
		{
			Name: "insert", Severity: finding.Warning, Strict: true,
			Cure: "add a unique key and ON CONFLICT DO NOTHING, or retry a whole transaction",
		},
	},
}
