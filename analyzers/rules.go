// Package analyzers lists resilvet's rules and presents them as go/analysis analyzers.
package analyzers

import "github.com/resilvet/resilvet/internal/rule"

// Rules is every rule, in the order of the manual.
var Rules = []*rule.Rule{}
