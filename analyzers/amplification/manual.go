package amplification

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "amplification",
	Title: "A retry wraps a call that retries by itself.",
	Text: "Layers of retries multiply. Three attempts around a client that makes five send fifteen requests to a " +
		"dependency that is already failing. The inner layer is easy to miss, since it is often a library's default or " +
		"lies in another package.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "layers", Severity: finding.Warning,
			Reported: "A retry repeats a call that has itself retried the same failure, in your code or in a library. The message " +
				"gives each layer and the product. See `uncounted` for layers with no limit.",
			Clean: "An inner layer that is turned off, or whose count is out of sight; a recursion with no count; a shared counter or budget; layers that retry different failures; failover; the " +
				"replays of `net/http` and `database/sql`.",
			Cure: "retry in one layer only, or share one retry budget between them",
		},
		{
			Name: "uncounted", Severity: finding.Warning, Strict: true,
			Reported: "The outer layer is a loop with no attempt limit, or the inner one ends only by a clock or a context. " +
				"Such a loop often restarts a worker, and does not repeat the call.",
			Clean: "As for `layers`.",
			Cure:  "retry in one layer only, or share one retry budget between them",
		},
		{
			Name: "default", Severity: finding.Warning, Strict: true,
			Reported: "The inner layer is a library's untouched default that has its own budget or waits under a second, such as the " +
				"AWS SDK's or go-redis's.",
			Clean: "The library's retries turned off.",
			Cure:  "turn the library's own retries off, or drop the outer loop",
		},
	},
}

const bad = `package stock

import (
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/hashicorp/go-retryablehttp"
)

var client = newClient()

func newClient() *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.HTTPClient.Timeout = 2 * time.Second
	c.Backoff = retryablehttp.LinearJitterBackoff
	return c
}

func Levels(url string) (*http.Response, error) {
	return backoff.RetryWithData(func() (*http.Response, error) {
		return client.Get(url)
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
}
`

const good = `package stock

import (
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/hashicorp/go-retryablehttp"
)

var client = newClient()

func newClient() *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.HTTPClient.Timeout = 2 * time.Second
	c.Backoff = retryablehttp.LinearJitterBackoff
	c.RetryMax = 0
	return c
}

func Levels(url string) (*http.Response, error) {
	return backoff.RetryWithData(func() (*http.Response, error) {
		return client.Get(url)
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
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
	Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond},
})

var client = resiliencehttp.NewClient(policy)

func Levels(url string) (*http.Response, error) {
	return client.Get(url)
}
`
