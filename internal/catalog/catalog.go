// Package catalog lists all that can be reported, for settings, output and the manual.
package catalog

import (
	"slices"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/suppress"
)

// Rules returns the analyzers' rules and the one about directives.
func Rules() []*rule.Rule { return append(slices.Clip(analyzers.Rules), suppress.Rule) }

// Names returns every rule, each followed by its kinds as "rule/kind".
func Names() []string {
	var names []string
	for _, r := range Rules() {
		names = append(names, r.Name)
		for _, kind := range r.Kinds {
			names = append(names, r.Name+"/"+kind.Name)
		}
	}
	return names
}
