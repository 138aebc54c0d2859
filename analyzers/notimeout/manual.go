package notimeout

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "notimeout",
	Title: "A remote call, dial or server has no timeout.",
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "http", Severity: finding.Error,
			Cure: "set Timeout on the client, or give the request a context with a deadline",
		},
		{
			Name: "client", Severity: finding.Warning,
			Cure: "set Timeout, or write Timeout: 0 if every caller sets a deadline",
		},
		{
			Name: "grpc", Severity: finding.Error,
			Cure: "call with a context from context.WithTimeout, or set a timeout in the service config",
		},
		{
			Name: "dial", Severity: finding.Error,
			Cure: "use a net.Dialer with a Timeout, or DialContext with a deadline",
		},
		{
			Name: "server", Severity: finding.Error,
			Cure: "serve through an http.Server with ReadHeaderTimeout set",
		},
		{
			Name: "unit", Severity: finding.Error,
			Cure: "multiply the number by its unit, once: 30 * time.Second",
		},
		{
			Name: "unverified", Severity: finding.Warning, Strict: true,
			Cure: "set a deadline where the call is made",
		},
		{
			Name: "phases", Severity: finding.Warning, Strict: true,
			Cure: "give the transport a dial timeout and a ResponseHeaderTimeout",
		},
		{
			Name: "read", Severity: finding.Warning, Strict: true,
			Cure: "set a deadline on the connection, or on the request's context",
		},
		{
			Name: "handler", Severity: finding.Warning, Strict: true,
			Cure: "derive a context with a timeout in the handler, or in an interceptor",
		},
		{
			Name: "query", Severity: finding.Warning, Strict: true,
			Cure: "use the Context form of the call, with a deadline",
		},
		{
			Name: "exec", Severity: finding.Warning, Strict: true,
			Cure: "use exec.CommandContext with a deadline",
		},
	},
}
