// Package empty is the benchmark's yardstick: what a host costs by itself once an analyzer has facts.
package empty

import "golang.org/x/tools/go/analysis"

// Analyzer does nothing, but its fact makes a host run it on every dependency.
var Analyzer = &analysis.Analyzer{
	Name:      "empty",
	Doc:       "do nothing, in every package",
	FactTypes: []analysis.Fact{new(fact)},
	Run:       func(*analysis.Pass) (any, error) { return nil, nil },
}

type fact struct{}

func (*fact) AFact() {}
