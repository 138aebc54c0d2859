// Package retrypermanent reports retries of answers that cannot change.
package retrypermanent

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, retry := range p.Retries {
		call := retry.Call
		if call == nil || call.Probe != nil || retry.Shape != trace.Retrying || !retry.Chosen() {
			continue
		}
		report := func(kind string, failures trace.Failures, message string) {
			p.Add(rule.Fault{
				Kind: kind, Message: message, At: []*trace.Path{retry.At, retry.StatusTest, retry.Policy}, Via: call.At, Through: retry.At,
				Cause: retry.Site(), Key: rule.Key(retry.Site(), retry.StatusTest),
				Steps: append(rule.RetrySteps(retry, failures), rule.Step{At: retry.StatusTest, Message: "the status is tested here"}),
			})
		}
		switch futile := futile(retry); {
		case repeatsInner(retry), retry.MayFailOver():
		case futile != 0 && retry.StatusTest != nil && (call.Protocol != trace.GRPC || retry.On&trace.Answers != trace.Answers):
			report(string(call.Protocol), futile, fmt.Sprintf("%s is retried after %s, which will not change", call, futile.Describe(call.Protocol)))
		case futile != 0 && call.Protocol == trace.GRPC:
			report("anycode", futile, fmt.Sprintf("%s is retried on every error, with no look at its code", call))
		}
		if asked := retry.Sure & (trace.Throttled | trace.Unavailable); asked != 0 && call.Protocol == trace.HTTP && !retry.ReadsRetryAfter {
			report("retryafter", asked, fmt.Sprintf("%s is retried after %s without reading Retry-After", call, asked.Describe(call.Protocol)))
		}
	}
}

// futile returns the retried answers that a second try cannot improve.
func futile(retry *trace.Retry) trace.Failures {
	failures := retry.Sure & trace.Permanent
	if retry.Renewed {
		failures &^= trace.Unauthenticated
		// Some servers answer 403 for a token that has expired, or 404 for what needs one.
		if failures == trace.Forbidden || retry.Attempts == 2 {
			return 0
		}
	}
	// Code that picks out a status or two, to change something or to try once more, knows what its server means by them.
	if picked := bits.OnesCount16(uint16(retry.On&trace.Permanent)) <= 2; picked && (retry.Mends || retry.Attempts == 2 && retry.On&trace.ServerErrors == 0) {
		return 0
	}
	// Waiting for a resource to appear, or for a state to allow the call, is no mistake.
	// Some servers answer 403 too for what is not there yet.
	pending := failures == trace.NotFound || retry.On == trace.NotFound|trace.Forbidden
	if pending || retry.Call.Protocol == trace.GRPC && failures&^(trace.NotFound|trace.Unprocessable) == 0 {
		return 0
	}
	return failures
}

// repeatsInner reports whether a retry only goes on with what one under it has let through by the same test.
func repeatsInner(retry *trace.Retry) bool {
	return slices.ContainsFunc(retry.Call.Retries, func(inner *trace.Retry) bool {
		return inner.Order > retry.Order && inner.Shape == trace.Retrying && inner.Chosen() && futile(inner) != 0 &&
			inner.StatusTest != nil && inner.StatusTest.Place() == retry.StatusTest.Place()
	})
}
