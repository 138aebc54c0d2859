package rule

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Multiplying returns the layers, innermost first, that each start the one below afresh.
func Multiplying(retries []*trace.Retry) []*trace.Retry {
	var layers []*trace.Retry
	for _, retry := range retries {
		if retry.Shape != trace.Retrying {
			continue
		}
		if n := len(layers); n > 0 {
			inner := layers[n-1]
			shared := slices.ContainsFunc(inner.Counters, func(counter int32) bool { return slices.Contains(retry.Counters, counter) })
			fn := retry.At.Site.Func
			// A decorator whose inner value is out of sight may seem to wrap itself.
			shared = shared || inner.At.Place() == retry.At.Place() && retry.Attempts == 0 && retry.Library == "" && (fn.Traits&(ir.IsMethod|ir.IsClosure) != 0 || !slices.Contains(fn.Params, ir.Function))
			if inner.Sure&retry.Sure&^trace.Permanent == 0 || shared || startsOver(inner, retry) || retry.MayFailOver() || inner.Budgeted && !inner.Default || trace.Same(inner.At, retry.At) && inner.Library == retry.Library {
				continue
			}
		}
		layers = append(layers, retry)
	}
	return layers
}

// startsOver reports whether an attempt of a loop calls the function that set the loop going. That takes the place of the attempts that were left.
func startsOver(inner, outer *trace.Retry) bool {
	if inner.At.Place() != outer.At.Place() {
		return false
	}
	around := slices.Collect(outer.At.Outward())
	within := slices.Collect(inner.At.Outward())
	for _, step := range slices.Backward(within[:max(len(within)-len(around), 0)]) {
		fn := step.Site.Func
		if step.Parent != nil && fn.Traits&ir.IsClosure == 0 && slices.ContainsFunc(around, func(p *trace.Path) bool { return p.Site.Func == fn }) {
			return step.Parent.Call != nil && step.Parent.Call.Mode == ir.Static && !slices.Contains(fn.Params, ir.Function)
		}
	}
	return false
}
