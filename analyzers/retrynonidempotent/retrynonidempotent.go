// Package retrynonidempotent reports retries that can apply a write twice, or send a broken one.
package retrynonidempotent

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	named := map[uint64]bool{}
	for _, probes := range [...]bool{false, true} {
		for _, call := range p.Calls {
			if (call.Probe != nil) == probes {
				checkCall(p, call, named)
			}
		}
	}
}

// checkCall reports a call once. Named holds the retries that a finding has named.
func checkCall(p *rule.Pass, call *trace.Call, named map[uint64]bool) {
	for _, retry := range call.Retries {
		layer := retry.Site().Place()
		if call.Probe != nil && named[layer] || byDesign(call, retry) || !retry.Chosen() && (call.Optional || retry.MayTryOnce()) {
			continue
		}
		applied := retry.Sure & trace.MaybeApplied
		f := rule.Fault{
			At: []*trace.Path{retry.At, call.At}, Via: call.At, Cause: retry.Site(), Through: cmp.Or(call.Request.Chosen, call.Request.Built),
			Key: rule.Key(retry.Site(), cmp.Or(call.Request.Chosen, call.At)),
			Steps: append(rule.RetrySteps(retry, applied),
				rule.Step{At: call.Request.Built, Message: "the request is built here"}, rule.Step{At: call.At, Message: "it is sent here"}),
		}
		if !retry.Chosen() {
			f.Kin = retry.At
		}
		if retry.Drained != nil && (retry.Chosen() || retry.Drained.Site.Func.Own) && retry.Sure != 0 && (retry.Repeats() || retry.Shape == trace.Failover) {
			named[layer] = true
			p.Add(drained(f, call, retry))
		}
		if retry.Shape != trace.Retrying || applied == 0 || !writes(call) || call.Request.Keyed && retry.FreshKey == nil ||
			p.Declared(directive.Idempotent, call.At, call.Request.Built) {
			continue
		}
		switch {
		case call.Request.Keyed:
			f.Kind, f.Message = "freshkey", fmt.Sprintf("%s is tried %s with a new idempotency key each time, so the server cannot tell a repeat", call, times(call, retry))
		case call.Probe != nil:
			f.Kind, f.Through, f.Key = "anymethod", nil, rule.Key(retry.Site(), call.Probe)
			f.Message = fmt.Sprintf("%s retries any request after %s, a POST with no idempotency key included",
				retrier(call, retry), applied.Describe(call.Protocol))
			f.Steps = append(rule.RetrySteps(retry, applied), rule.Step{At: call.Probe, Message: "the request comes from any caller"})
		case call.Protocol == trace.GRPC:
			f.Kind, f.Message = "grpc", fmt.Sprintf("%s is tried %s, and is not declared idempotent", call, times(call, retry))
		case call.Protocol == trace.SQL:
			f.Kind, f.Message = "insert", fmt.Sprintf("the INSERT is tried %s outside a transaction", times(call, retry))
		default:
			f.Kind, f.Message = "nokey", fmt.Sprintf("%s is tried %s with no idempotency key", call, times(call, retry))
		}
		// A package that shares its retry between its own requests has named it for its importers too.
		named[layer] = true
		if chosenHere := p.Here(call.Request.Chosen) || p.Here(call.At); chosenHere || !p.Told(f.Kind+" layer", layer) {
			p.Add(f)
			if p.Here(retry.Site()) {
				p.Tell(f.Kind+" layer", layer)
			}
		}
		return
	}
}

// byDesign reports whether a dependency repeats a request of its own in a loop of its own.
// It knows its protocol, as a library that retries anything does not.
func byDesign(call *trace.Call, retry *trace.Retry) bool {
	built := call.Request.Built
	return !retry.Chosen() && retry.Library == "" && built != nil && !built.Site.Func.Own && (retry.Drained == nil || !retry.Drained.Site.Func.Own)
}

// retrier names the function that takes any request: the one that retries it, unless that is a general helper.
func retrier(call *trace.Call, retry *trace.Retry) string {
	if fn := retry.Site().Site.Func; slices.Contains(fn.Params, ir.Request) {
		return fn.Symbol.Short()
	}
	return call.Probe.Site.Func.Symbol.Short()
}

// times says how often a call is tried. One layer's count is not that of several,
// and a dependency may make an attempt before its loop.
func times(call *trace.Call, retry *trace.Retry) string {
	if len(rule.Multiplying(call.Retries)) > 1 || retry.Library == "" && !retry.Chosen() {
		return "more than once"
	}
	return rule.Times(retry)
}

func writes(call *trace.Call) bool {
	return call.Unsafe() || call.Protocol == trace.GRPC && !call.Stream || call.Protocol == trace.SQL && call.Method == "INSERT"
}

func drained(f rule.Fault, call *trace.Call, retry *trace.Retry) rule.Fault {
	f.Kind, f.Message = "body", fmt.Sprintf("%s is sent again with a body that the first attempt has already read", call)
	// A DELETE seldom has a body, and only shares its code with the requests that do.
	if call.Method == "DELETE" {
		f.Message = "a request is sent again with a body that the first attempt has already read"
	}
	if call.Probe != nil {
		f.Message = retrier(call, retry) + " sends a request again with a body that the first attempt has already read"
	}
	// A request that callers give to a retrying helper is the helper's to rewind.
	f.Key = rule.Key(retry.Site(), call.At)
	f.Steps = append(rule.RetrySteps(retry, retry.On), append(f.Steps[2:], rule.Step{At: retry.Drained, Message: "the body is made here, once"})...)
	return f
}
