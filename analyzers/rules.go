// Package analyzers lists resilvet's rules and presents them as go/analysis analyzers.
package analyzers

import (
	"github.com/resilvet/resilvet/analyzers/amplification"
	"github.com/resilvet/resilvet/analyzers/breaker"
	"github.com/resilvet/resilvet/analyzers/cascade"
	"github.com/resilvet/resilvet/analyzers/failopen"
	"github.com/resilvet/resilvet/analyzers/nobulkhead"
	"github.com/resilvet/resilvet/analyzers/nojitter"
	"github.com/resilvet/resilvet/analyzers/notimeout"
	"github.com/resilvet/resilvet/analyzers/retrynonidempotent"
	"github.com/resilvet/resilvet/analyzers/retrypermanent"
	"github.com/resilvet/resilvet/analyzers/silentfallback"
	"github.com/resilvet/resilvet/analyzers/unboundedretry"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rules is every rule, in the order of the manual.
var Rules = []*rule.Rule{
	notimeout.Rule,
	retrynonidempotent.Rule,
	nojitter.Rule,
	cascade.Rule,
	unboundedretry.Rule,
	retrypermanent.Rule,
	amplification.Rule,
	breaker.Rule,
	nobulkhead.Rule,
	failopen.Rule,
	silentfallback.Rule,
}
