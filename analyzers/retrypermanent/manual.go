package retrypermanent

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "retrypermanent",
	Title: "An answer that cannot change is retried.",
	Text: "A bad request, a missing permission or a wrong token gets the same answer every time. Retrying it delays the " +
		"error, multiplies the load, and can lock an account.",
	Bad: bad, Good: good, Cured: cured,
	Check:   check,
	OneCure: true,
	Kinds: []rule.Kind{
		{
			Name: "http", Severity: finding.Warning,
			Reported: "A retry's status test lets through a 4xx other than 408, 409, 423, 425 and 429, as `!= 200` and `>= 400` do. " +
				"The test may be in a helper that turns the status into a plain error.",
			Clean: "A 401 or 403 followed by fresh credentials; one or two statuses that are picked out for a single further try, or for one after something has changed; a wait on 404, alone or with 403, for a resource to appear; a second call with another language, model or option; failover to another " +
				"address.",
			Cure: "retry only 5xx, 408, 429 and transport errors",
		},
		{
			Name: "grpc", Severity: finding.Warning,
			Reported: "A retry's test of the code lets through `InvalidArgument`, `Unauthenticated`, `PermissionDenied` or the like.",
			Clean:    "A retry of transient codes; a wait on `NotFound` or `FailedPrecondition` alone.",
			Cure:     "retry only Unavailable, ResourceExhausted and Aborted",
		},
		{
			Name: "anycode", Severity: finding.Warning, Strict: true,
			Reported: "Every gRPC error is retried, whatever its code.",
			Clean:    "A test of the code that stops some.",
			Cure:     "look at status.Code(err) before trying again",
		},
		{
			Name: "retryafter", Severity: finding.Warning, Strict: true,
			Reported: "A 429 or 503 is retried without reading `Retry-After`.",
			Clean:    "Code or a library that reads the header.",
			Cure:     "wait at least as long as Retry-After asks, up to a cap",
		},
	},
}

const bad = `package stock

import (
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Check(url string) error {
	return backoff.Retry(func() error {
		resp, err := client.Get(url)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return errors.New(resp.Status)
		}
		return nil
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
}
`

const good = `package stock

import (
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Check(url string) error {
	return backoff.Retry(func() error {
		resp, err := client.Get(url)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if code := resp.StatusCode; code/100 == 4 && code != http.StatusTooManyRequests {
			return backoff.Permanent(errors.New(resp.Status))
		}
		if resp.StatusCode != http.StatusOK {
			return errors.New(resp.Status)
		}
		return nil
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
}
`

const cured = `package stock

import (
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var policy = resilience.MustNew(resilience.Config{
	Name:    "stock",
	Timeout: 2 * time.Second,
	Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond},
})

var client = resiliencehttp.NewClient(policy)

func Check(url string) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return resiliencehttp.CheckStatus(resp)
}
`
