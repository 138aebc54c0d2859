package runtimecheck

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
)

// A Finding is one mistake at one call site.
type Finding struct {
	Rule        string `json:"rule"`
	Kind        string `json:"kind"`
	Severity    string `json:"severity"`
	File        string `json:"file"`
	Line        int    `json:"line"`
	Column      int    `json:"column"` // always 1: stacks have no columns
	Message     string `json:"message"`
	Fingerprint string `json:"fingerprint"`
}

func (f Finding) String() string {
	return fmt.Sprintf("%s:%d:%d: %s (%s/%s)", f.File, f.Line, f.Column, f.Message, f.Rule, f.Kind)
}

// A check is a rule and kind of the analyzer, with its severity.
type check struct{ rule, kind, severity string }

var (
	noKey    = check{"retrynonidempotent", "nokey", "warning"}
	freshKey = check{"retrynonidempotent", "freshkey", "error"}
	lockstep = check{"nojitter", "fixed", "warning"}
	noWait   = check{"unboundedretry", "nowait", "error"}
	exceeds  = check{"cascade", "exceeds", "warning"}
	dropped  = check{"cascade", "dropped", "error"}
)

func noTimeout(p Protocol) check      { return check{"notimeout", string(p), "error"} }
func retryPermanent(p Protocol) check { return check{"retrypermanent", string(p), "warning"} }

type findingKey struct {
	check
	site
}

// A suspicion is a finding before it has a site.
type suspicion struct {
	check
	message string
}

// raise must be called without the lock, so that report may use the checker.
func (c *Checker) raise(at site, s suspicion) {
	key := findingKey{s.check, at}
	c.mu.Lock()
	if _, known := c.findings[key]; known || len(c.findings) >= maxFindings {
		c.mu.Unlock()
		return
	}
	// The line is left out so that the fingerprint survives edits above it.
	sum := sha256.Sum256(fmt.Appendf(nil, "%s/%s %s", s.rule, s.kind, at.function))
	f := Finding{
		Rule: s.rule, Kind: s.kind, Severity: s.severity, Message: s.message,
		File: at.relativeFile(), Line: at.line, Column: 1, Fingerprint: fmt.Sprintf("%x", sum[:8]),
	}
	c.findings[key] = f
	c.mu.Unlock()
	if c.report != nil {
		c.report(f)
	}
}

// Findings returns the findings so far, in order of position.
func (c *Checker) Findings() []Finding {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.SortedFunc(maps.Values(c.findings), func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Kind, b.Kind))
	})
}

// WriteJSON writes the findings so far in the form of `resilvet -format json`.
func (c *Checker) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Version  int         `json:"version"`
		Findings []Finding   `json:"findings"`
		Errors   [0]struct{} `json:"errors"`
	}{Version: 1, Findings: append([]Finding{}, c.Findings()...)})
}
