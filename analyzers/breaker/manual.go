package breaker

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "breaker",
	Title: "A circuit breaker opens at the wrong time, or never.",
	Text: "A breaker helps only if it opens during an outage and stays closed otherwise. A library's default knows " +
		"nothing of your traffic, a ratio over a few calls trips on noise, and a breaker that is rebuilt for each call " +
		"forgets every failure.",
	Bad: bad, Good: good, Cured: cured,
	Check:   check,
	OneCure: true,
	Kinds: []rule.Kind{
		{
			Name: "defaults", Severity: finding.Warning,
			Reported: "The trip condition is left at the library's default.",
			Clean:    "Any stated condition; settings from code out of sight.",
			Cure:     "state a failure ratio and a minimum volume that suit this dependency",
		},
		{
			Name: "volume", Severity: finding.Warning,
			Reported: "A failure ratio with no minimum number of calls, or a minimum under 10.",
			Clean:    "A minimum of 10 or more; a count of failures instead of a ratio.",
			Cure:     "require at least 10 calls before the ratio counts",
		},
		{
			Name: "percall", Severity: finding.Error,
			Reported: "A breaker is built, used for a call and dropped.",
			Clean:    "One kept in a variable, a field, a map or a closure.",
			Cure:     "build one breaker for each dependency, and keep it",
		},
		{
			Name: "retried", Severity: finding.Warning,
			Reported: "A retry around a breaker goes on after the breaker's open error.",
			Clean:    "A retry that stops on that error; a retry inside the breaker.",
			Cure:     "stop retrying when the error says that the breaker is open",
		},
		{
			Name: "unobserved", Severity: finding.Warning, Strict: true,
			Reported: "The breaker has no hook for changes of state.",
			Clean:    "A hook such as `OnStateChange`.",
			Cure:     "log or count each change of state",
		},
		{
			Name: "noreset", Severity: finding.Warning, Strict: true,
			Reported: "A failure ratio over counts that never reset while the breaker is closed.",
			Clean:    "A window, such as gobreaker's `Interval`.",
			Cure:     "count over a window of time",
		},
		{
			Name: "status", Severity: finding.Warning, Strict: true,
			Reported: "The function under the breaker returns a nil error for a 5xx answer.",
			Clean:    "A 5xx turned into an error.",
			Cure:     "return an error for a 5xx from the function that the breaker runs",
		},
	},
}

const bad = `package stock

import (
	"errors"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: 2 * time.Second}

var guard = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{Name: "stock"})

func Levels(url string) (*http.Response, error) {
	return guard.Execute(func() (*http.Response, error) {
		resp, err := client.Get(url)
		if err == nil && resp.StatusCode >= 500 {
			resp.Body.Close()
			return nil, errors.New(resp.Status)
		}
		return resp, err
	})
}
`

const good = `package stock

import (
	"errors"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: 2 * time.Second}

var guard = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{
	Name:     "stock",
	Interval: 10 * time.Second,
	ReadyToTrip: func(c gobreaker.Counts) bool {
		return c.Requests >= 20 && float64(c.TotalFailures)/float64(c.Requests) >= 0.5
	},
})

func Levels(url string) (*http.Response, error) {
	return guard.Execute(func() (*http.Response, error) {
		resp, err := client.Get(url)
		if err == nil && resp.StatusCode >= 500 {
			resp.Body.Close()
			return nil, errors.New(resp.Status)
		}
		return resp, err
	})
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
	Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 20, Window: 10 * time.Second, OpenFor: 30 * time.Second},
})

var client = resiliencehttp.NewClient(policy)

func Levels(url string) (*http.Response, error) {
	return client.Get(url)
}
`
