package nobulkhead

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "nobulkhead",
	Title: "Goroutines that call a dependency are started with no limit.",
	Text: "When the input decides how many goroutines start, a large batch or a slow dependency decides how many sockets " +
		"and how much memory the process holds. A limit keeps one dependency's trouble from using up what the rest " +
		"need.",
	Bad: bad, Good: good, Cured: cured,
	Check:   check,
	OneCure: true,
	Kinds: []rule.Kind{
		{
			Name: "element", Severity: finding.Warning,
			Reported: "A goroutine that makes a remote call starts for each element of a parameter, a decoded body or a channel. " +
				"It is given the element, and starts in the loop or within two calls of it. In an `internal` package, it is the callers that show what a parameter holds.",
			Clean: "A semaphore that the goroutines share, narrower than the input; `SetLimit`; a pool of workers; a cap on connections, or a cache's or database's pool that may have one in another package; a constant " +
				"list, one from configuration, a cluster's nodes, or one in a field of a struct from out of sight; a batch, or a list from a store, if the goroutines are waited for; " +
				"a loop that stops at a constant count; one that acknowledges its message, or starts only for some messages of a channel; a worker that lasts; a func given to `time.AfterFunc`, or a goroutine that first sleeps for 30 s or more.",
			Cure: "limit them with errgroup's SetLimit, a semaphore or a pool of workers",
		},
		{
			Name: "request", Severity: finding.Warning,
			Reported: "A handler starts a goroutine that makes a remote call, and does not wait for it.",
			Clean:    "A goroutine that is waited for, also through an `io.Pipe` or a channel that is returned, or admitted by a semaphore, a busy flag or state, or a count against a field such as `MaxConcurrent`; work handed to a queue; the start of a service.",
			Cure:     "hand the work to a bounded queue, or admit it with a semaphore",
		},
	},
}

const bad = `package hooks

import (
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Notify(urls []string) error {
	var group errgroup.Group
	for _, url := range urls {
		group.Go(func() error {
			resp, err := client.Post(url, "text/plain", nil)
			if err != nil {
				return err
			}
			return resp.Body.Close()
		})
	}
	return group.Wait()
}
`

const good = `package hooks

import (
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Notify(urls []string) error {
	var group errgroup.Group
	group.SetLimit(16)
	for _, url := range urls {
		group.Go(func() error {
			resp, err := client.Post(url, "text/plain", nil)
			if err != nil {
				return err
			}
			return resp.Body.Close()
		})
	}
	return group.Wait()
}
`

const cured = `package hooks

import (
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
	"golang.org/x/sync/errgroup"
)

var policy = resilience.MustNew(resilience.Config{
	Name:     "hooks",
	Timeout:  2 * time.Second,
	Bulkhead: resilience.Bulkhead{MaxConcurrent: 16, MaxQueue: 1000, MaxWait: 10 * time.Second},
})

var client = resiliencehttp.NewClient(policy)

func Notify(urls []string) error {
	var group errgroup.Group
	for _, url := range urls {
		group.Go(func() error {
			resp, err := client.Post(url, "text/plain", nil)
			if err != nil {
				return err
			}
			return resp.Body.Close()
		})
	}
	return group.Wait()
}
`
