// Package runtimecheck watches the traffic of any client or server, changes none
// of it, and reports timeout and retry mistakes under resilvet's rule names. It
// finds what source code does not show, such as a timeout read from configuration.
//
//	checker := runtimecheck.ForTest(t)
//	client = checker.Client(client)
//
// Memory is bounded. Of a request only the method and host are kept as text;
// paths, queries, bodies, keys and credentials are compared by randomly seeded hashes.
package runtimecheck

import (
	"hash/maphash"
	"log/slog"
	"sync"

	"github.com/resilvet/resilvet/resilience/internal/lru"
)

const (
	maxFindings   = 1024
	maxSites      = 1024
	maxOperations = 4096
)

// A Checker collects findings, each once per call site. It is safe for concurrent use.
type Checker struct {
	report func(Finding)
	seed   maphash.Seed

	mu       sync.Mutex
	findings map[findingKey]Finding
	serving  map[goroutineID]*inbound
	sites    *lru.Cache[site, *siteHistory]
	// Apart, so that healthy traffic cannot push a failure out before its retry.
	failures, successes *lru.Cache[operationID, finishedCall]
}

// New returns a checker that passes each new finding to report, unless that is
// nil. report runs on the goroutine of the call.
func New(report func(Finding)) *Checker {
	return &Checker{
		report:    report,
		seed:      maphash.MakeSeed(),
		findings:  map[findingKey]Finding{},
		serving:   map[goroutineID]*inbound{},
		sites:     lru.New[site, *siteHistory](maxSites),
		failures:  lru.New[operationID, finishedCall](maxOperations),
		successes: lru.New[operationID, finishedCall](maxOperations),
	}
}

// Logging returns a checker that logs each finding as a warning.
func Logging(logger *slog.Logger) *Checker {
	return New(func(f Finding) {
		logger.Warn(f.Message, "rule", f.Rule, "kind", f.Kind, "file", f.File, "line", f.Line)
	})
}

// TB is the part of [testing.TB] that [ForTest] needs.
type TB interface {
	Cleanup(func())
	Errorf(format string, args ...any)
}

// ForTest returns a checker that fails the test, as it ends, with every finding.
func ForTest(t TB) *Checker {
	c := New(nil)
	t.Cleanup(func() {
		for _, f := range c.Findings() {
			t.Errorf("%v", f)
		}
	})
	return c
}
