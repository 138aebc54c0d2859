// Package rule is what the rules have in common: their description, and how
// they turn what the engine saw into occurrences.
package rule

import "github.com/resilvet/resilvet/internal/finding"

// Rule is one family of faults, with its manual.
type Rule struct {
	Name string
	// Title is one sentence; Text is Markdown that says why it matters.
	Title, Text string
	// Bad and Good are whole Go files. Cured is Good with the resilience package.
	Bad, Good, Cured string
	Kinds            []Kind
	Check            func(*Pass)
	// OneCure is set when a fault is mended at its cause alone, so that all packages that reach it share a finding.
	OneCure bool
}

// Kind is one fault of a rule, which settings can switch by itself.
type Kind struct {
	Name     string
	Severity finding.Severity
	// Strict kinds are policy, and off by default.
	Strict bool
	// Reported and Clean say, in Markdown, what is and is not this fault.
	Reported, Clean string
	Cure            string
}
