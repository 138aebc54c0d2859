// Package settings holds what a team can configure.
package settings

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/bmatcuk/doublestar/v4"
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
	// Rules holds what is stated for a rule, or for one kind as "rule/kind".
	Rules map[string]Switch
	// Exclude holds globs, relative to Dir, of files whose findings are dropped.
	// Neither changes the analysis, so neither is part of a cache key.
	Exclude []string `json:"-"`
	Dir     string   `json:"-"`
	// Dependencies and Links bear only on the map. Later entries override earlier ones.
	Dependencies []Dependency `json:"-"`
	Links        []Link       `json:"-"`
}

// Default returns the settings that apply where a team has stated none.
func Default() *Settings {
	return &Settings{HopRatio: 0.7, MaxAttempts: 5}
}

// Excludes reports whether a file, or a directory above it, is excluded.
func (s *Settings) Excludes(file string) bool {
	relative, err := filepath.Rel(s.Dir, file)
	if err != nil {
		return false
	}
	relative = filepath.ToSlash(relative)
	return slices.ContainsFunc(s.Exclude, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, relative) || doublestar.MatchUnvalidated(glob+"/**", relative)
	})
}
