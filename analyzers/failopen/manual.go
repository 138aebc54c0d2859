package failopen

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "failopen",
	Title: "An access check says yes when its dependency is down.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "allowed", Severity: finding.Warning,
			Cure: "deny when the check fails, or say why not with //resilvet:failopen",
		},
		{
			Name: "handler", Severity: finding.Warning,
			Cure: "answer 503 and return when the check fails, or say why not with //resilvet:failopen",
		},
	},
}
