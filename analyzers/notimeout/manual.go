package notimeout

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "notimeout",
	Title: "A remote call, dial or server has no timeout.",
	Text: "Go's HTTP client, gRPC calls and HTTP server have no time limit unless you set one. A peer that accepts a " +
		"connection and then says nothing holds a goroutine and a socket for good, and enough of them take the caller " +
		"down too.\n\n" +
		"Clients and contexts are followed through parameters, fields, options, closures, interfaces and packages. All " +
		"the calls through one client are one finding in each package. A call that leaves a known deadline behind is " +
		"reported as `cascade/dropped` instead.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "http", Severity: finding.Error,
			Reported: "An HTTP call whose client has no `Timeout` and whose context provably has no deadline: none at all, " +
				"`Background` or `TODO` and what derives from them, or `WithoutCancel` of anything. It is a warning for an " +
				"inbound request's context that no middleware limits; `WriteTimeout` sets no deadline.",
			Clean: "A `Timeout` from a literal, a store, an option or configuration, if only on one branch; a deadline; " +
				"`ResponseHeaderTimeout`; a timer that cancels the context; `inbound-deadline`; a client or context from code " +
				"out of sight; `DefaultClient` as the last resort of a request that has another client; a request that a dependency makes by itself, and can do without; " +
				"one that another package makes only if a field is set, where that is out of sight.",
			Cure: "set Timeout on the client, or give the request a context with a deadline; for a stream, set ResponseHeaderTimeout",
		},
		{
			Name: "client", Severity: finding.Warning,
			Reported: "An `http.Client` built with no `Timeout` that is handed out, used with a context from out of sight, or never " +
				"used in its package.",
			Clean: "A `Timeout` or `ResponseHeaderTimeout`; an explicit `Timeout: 0`; a deadline on every use; a client that a " +
				"dependency builds; one that `http` or `cascade/dropped` already names.",
			Cure: "set Timeout, or write Timeout: 0 if every caller sets a deadline",
		},
		{
			Name: "grpc", Severity: finding.Error,
			Reported: "A unary call whose context provably has no deadline. A deadline on the dial does not count.",
			Clean:    "A stream; a timeout in an interceptor or the service config; a gRPC handler's own context.",
			Cure:     "call with a context from context.WithTimeout, or set a timeout in the service config",
		},
		{
			Name: "dial", Severity: finding.Error,
			Reported: "A TCP, TLS or SSH dial, or a TLS handshake, with neither a timeout nor a deadline.",
			Clean:    "UDP and Unix sockets; a dial for an HTTP client that has a `Timeout`; one that a dependency makes only for some schemes; a handshake on a connection of another type.",
			Cure:     "use a net.Dialer with a Timeout, or DialContext with a deadline",
		},
		{
			Name: "server", Severity: finding.Error,
			Reported: "`http.ListenAndServe`, `http.Serve` and their TLS forms, or a served `http.Server` or framework with neither " +
				"`ReadHeaderTimeout` nor `ReadTimeout`.",
			Clean: "Either field set before serving; `httptest`; a Unix socket; a server from code out of sight, or one that a dependency starts on the side.",
			Cure:  "serve through an http.Server with ReadHeaderTimeout set",
		},
		{
			Name: "unit", Severity: finding.Error,
			Reported: "A timeout that is a bare number, and so nanoseconds; a duration multiplied by a unit again; a number with its " +
				"unit added.",
			Clean: "A count scaled once; a library's sentinel, such as `-1`; a field that takes integer milliseconds.",
			Cure:  "multiply the number by its unit, once: 30 * time.Second",
		},
		{
			Name: "unverified", Severity: finding.Warning, Strict: true,
			Reported: "A remote call whose time limit is out of sight, or is set on some paths only.",
			Clean:    "A timeout or deadline that is in sight on every path.",
			Cure:     "set a deadline where the call is made",
		},
		{
			Name: "phases", Severity: finding.Warning, Strict: true,
			Reported: "An HTTP call with a total limit, whose client lacks a connect timeout or a `ResponseHeaderTimeout`.",
			Clean:    "A transport with both.",
			Cure:     "give the transport a dial timeout and a ResponseHeaderTimeout",
		},
		{
			Name: "read", Severity: finding.Warning, Strict: true,
			Reported: "A call that limits the wait for headers but not the body; a read on a dialled connection with no deadline; the " +
				"handshake of `ssh.Dial`.",
			Clean: "A client `Timeout`, or a deadline on the context or the connection.",
			Cure:  "set a deadline on the connection, or on the request's context",
		},
		{
			Name: "handler", Severity: finding.Warning, Strict: true,
			Reported: "A call from a gRPC handler that has a deadline only if the handler's caller set one.",
			Clean:    "A timeout in the handler, an interceptor or the client.",
			Cure:     "derive a context with a timeout in the handler, or in an interceptor",
		},
		{
			Name: "query", Severity: finding.Warning, Strict: true,
			Reported: "A SQL, cache or queue call with no timeout, on a context that provably has no deadline.",
			Clean:    "A context with a deadline; a client with a timeout of its own.",
			Cure:     "use the Context form of the call, with a deadline",
		},
		{
			Name: "exec", Severity: finding.Warning, Strict: true,
			Reported: "A subprocess that is run with no context, or with one that provably has no deadline.",
			Clean:    "`exec.CommandContext` with a deadline.",
			Cure:     "use exec.CommandContext with a deadline",
		},
	},
}

const bad = `package stock

import "net/http"

var client = &http.Client{}

func Levels(url string) (*http.Response, error) {
	return client.Get(url)
}
`

const good = `package stock

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Levels(url string) (*http.Response, error) {
	return client.Get(url)
}
`

const cured = `package stock

import (
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var policy = resilience.MustNew(resilience.Config{
	Name:    "stock",
	Timeout: 2 * time.Second,
})

var client = resiliencehttp.NewClient(policy)

func Levels(url string) (*http.Response, error) {
	return client.Get(url)
}
`
