// Package settings holds what a team can configure.
package settings

import (
	"time"

	"github.com/resilvet/resilvet/internal/finding"
)

// Settings is the configuration that every driver shares.
type Settings struct {
	Strict bool
	// Tests and Generated ask for findings in test code and generated files.
	Tests, Generated bool
	// HopRatio is the largest share of its upstream deadline that a hop may take.
	HopRatio float64
	// MaxAttempts is the most attempts allowed on a request's path.
	MaxAttempts int
	// InboundDeadline is what a gateway gives every inbound request; 0 is none.
	InboundDeadline time.Duration
	// KeyHeaders are idempotency key headers beyond the well-known ones.
	KeyHeaders []string
	// IdempotentPaths are globs of URL paths that are safe to POST to twice.
	IdempotentPaths []string
	// RemoteCalls are functions to treat as remote calls, as in
	// example.com/queue.Publish or example.com/queue.Client.Publish.
	RemoteCalls []string
}

// Default returns the settings that apply where a team has stated none.
func Default() *Settings {
	return &Settings{HopRatio: 0.7, MaxAttempts: 5}
}

// Level says whether a kind of finding is reported, and with what severity.
func (s *Settings) Level(rule, kind string, strict bool, usual finding.Severity) (finding.Severity, bool) {
	return usual, s.Strict || !strict
}
