// Package amplification reports retries around calls that retry by themselves.
package amplification

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, call := range p.Calls {
		if call.Probe != nil {
			continue
		}
		layers := rule.Multiplying(call.Retries)
		if len(layers) > 0 && layers[0].MayTryOnce() {
			layers = layers[1:]
		}
		// A recursion with no count may be a mere cycle in the calls.
		layers = slices.DeleteFunc(layers, func(r *trace.Retry) bool { return r.Library == "" && r.At.Call != nil && r.Attempts == 0 })
		if len(layers) < 2 || !layers[len(layers)-1].Chosen() {
			continue
		}
		outer := layers[len(layers)-1]
		f := rule.Fault{Kind: "layers", At: []*trace.Path{outer.At}, Via: call.At, Through: outer.At, Cause: outer.Site(), Key: rule.Key(outer.Site(), layers[0].Site())}
		if outer.At.Place() == layers[0].At.Place() && outer.At.Parent != nil {
			// One helper at two levels is not itself at fault.
			f.At, f.Cause, f.Key = []*trace.Path{outer.At.Parent}, outer.At.Parent, rule.Key(outer.At.Parent, layers[0].At.Parent)
		}
		if len(layers) == 2 && (layers[0].Default || builtIn(layers[0])) {
			f.Kind = "default"
		} else if uncounted(outer, layers[0]) {
			f.Kind = "uncounted"
		}
		var counts, names []string
		product := 1
		for _, layer := range slices.Backward(layers) {
			product *= layer.Attempts
			counts, names = append(counts, count(layer)), append(names, fmt.Sprintf("%s tries %s", name(layer), rule.Times(layer)))
			f.Steps = append(f.Steps, rule.RetrySteps(layer, layer.On)...)
		}
		total := strings.Join(counts, " × ")
		if product > 0 {
			total += " = " + strconv.Itoa(product)
		}
		f.Message = fmt.Sprintf("retries of %s multiply, %s: %s", call, total, strings.Join(names, ", and under it "))
		p.Add(f)
	}
}

// builtIn reports whether a layer is a dependency's own loop, and is soon over.
func builtIn(layer *trace.Retry) bool {
	total, known := layer.TotalWait()
	return !layer.Chosen() && layer.Library == "" && known && total < time.Second
}

// uncounted reports whether the outer layer is a loop with no limit, or the inner one ends only by a clock or a context.
func uncounted(outer, inner *trace.Retry) bool {
	return outer.Attempts == 0 && outer.Library == "" && outer.Unlimited || inner.Attempts == 0 && (inner.Unlimited || inner.Timed)
}

func count(layer *trace.Retry) string {
	switch {
	case layer.Attempts > 0:
		return strconv.Itoa(layer.Attempts)
	case layer.Unlimited:
		return "no limit"
	}
	return "several"
}

func name(layer *trace.Retry) string {
	switch fn := layer.At.Site.Func; {
	case !fn.Own && layer.Library != "":
		return "the client of " + fn.Symbol.Package
	case layer.Library != "":
		return layer.Library
	default:
		return fn.Symbol.Short()
	}
}
