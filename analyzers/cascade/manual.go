package cascade

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "cascade",
	Title: "Work is given more time than its caller will wait.",
	Text: "Time limits must shrink on the way down. When a downstream limit is the longer one, the caller gives up first: " +
		"the error handling and retries below never run, or the work goes on for a response that nobody will read.\n\n" +
		"An upstream deadline is a caller's `WithTimeout` or `WithDeadline`, `http.TimeoutHandler`, a router's timeout " +
		"middleware, a server's `WriteTimeout`, a client's `Timeout` around a retrying transport, or the " +
		"`inbound-deadline` setting. Durations are worked out from constants, arithmetic, parameters, flag defaults, " +
		"and variables and fields that are never reassigned.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "exceeds", Severity: finding.Warning,
			Reported: "A nested context, a client's `Timeout` or a dial timeout is at least as long as the deadline above it.",
			Clean: "A shorter limit; one derived from the time that remains; work under `WithoutCancel`, or after a hijack or an upgrade; a library's default; a " +
				"`backstop`.",
			Cure: "make the downstream timeout shorter than the deadline above it, about 0.7 of it",
		},
		{
			Name: "retries", Severity: finding.Warning,
			Reported: "Attempts × the timeout of one, plus the waits, come to more than the deadline.",
			Clean:    "A schedule that fits, or that its own time limit cuts short; retries with no attempt limit, which the deadline is there to end.",
			Cure:     "lower the attempts, the waits or the timeout of each attempt until they fit",
		},
		{
			Name: "dropped", Severity: finding.Error,
			Reported: "A context with a known deadline is at hand, and a synchronous remote call does not carry it.",
			Clean: "A shorter timeout on the call; a goroutine that outlives the request; deferred clean-up; `WithoutCancel` with " +
				"a timeout of its own; `WriteTimeout`, which makes no context; a deadline that was made for an earlier step.",
			Cure: "pass the context on to the call",
		},
		{
			Name: "hop", Severity: finding.Warning, Strict: true,
			Reported: "A downstream limit is shorter than its deadline, but takes more of it than `hop-ratio`, 0.7 by default.",
			Clean:    "A limit within that share.",
			Cure:     "leave the caller time to handle a failure: shorten the downstream timeout",
		},
		{
			Name: "sum", Severity: finding.Warning, Strict: true,
			Reported: "Calls in a row each fit the deadline, but their timeouts add up to more.",
			Clean:    "Calls on different branches, or side by side.",
			Cure:     "shorten the timeouts, or derive each from the time that remains",
		},
		{
			Name: "backstop", Severity: finding.Warning, Strict: true,
			Reported: "The deadline reaches the request, and the client's `Timeout` is no shorter: one function made the two equal, " +
				"or the client also serves calls that can reach its `Timeout`. Likewise a timeout that a client keeps in a field and puts on every context, and two limits that are read from one variable. " +
				"So is an equal `Timeout` from another package, that of a client which is tried and then returned, and a library's default in its own examples.",
			Clean: "A client whose `Timeout` is the shorter.",
			Cure:  "give this call a client, or a context, with a shorter timeout",
		},
	},
}

const bad = `package shop

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 30 * time.Second}

func Handler() http.Handler {
	return http.TimeoutHandler(http.HandlerFunc(checkout), 5*time.Second, "too slow")
}

func checkout(w http.ResponseWriter, r *http.Request) {
	if err := reserve(r.Context()); err != nil {
		http.Error(w, "try again later", http.StatusBadGateway)
	}
}

func reserve(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, "https://stock.example/hold", nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
`

const good = `package shop

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 3 * time.Second}

func Handler() http.Handler {
	return http.TimeoutHandler(http.HandlerFunc(checkout), 5*time.Second, "too slow")
}

func checkout(w http.ResponseWriter, r *http.Request) {
	if err := reserve(r.Context()); err != nil {
		http.Error(w, "try again later", http.StatusBadGateway)
	}
}

func reserve(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, "https://stock.example/hold", nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
`

const cured = `package shop

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var policy = resilience.MustNew(resilience.Config{
	Name:    "stock",
	Timeout: 3 * time.Second,
})

var client = resiliencehttp.NewClient(policy)

func Handler() http.Handler {
	return resiliencehttp.Deadline(http.HandlerFunc(checkout), 5*time.Second)
}

func checkout(w http.ResponseWriter, r *http.Request) {
	if err := reserve(r.Context()); err != nil {
		http.Error(w, "try again later", http.StatusBadGateway)
	}
}

func reserve(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, "https://stock.example/hold", nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
`
