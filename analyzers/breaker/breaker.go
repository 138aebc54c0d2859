// Package breaker reports circuit breakers that open at the wrong time, or never.
package breaker

import (
	"fmt"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

// leastVolume is the fewest calls over which a failure ratio means anything.
const leastVolume = 10

func check(p *rule.Pass) {
	for _, b := range p.Breakers {
		report := func(kind, message string, at *trace.Path, why string) {
			if b.Built.Site.Func.Own {
				p.Add(rule.Fault{
					Kind: kind, Message: message, At: []*trace.Path{b.Built}, Via: b.Built, Cause: b.Built, Key: rule.Key(b.Built, at),
					Steps: []rule.Step{{At: at, Message: why}},
				})
			}
		}
		switch {
		case b.Default != "":
			report("defaults", fmt.Sprintf("the breaker keeps %s's own trip condition: it opens on %s", b.Library, b.Default), nil, "")
		case b.Ratio != nil && b.Volume < leastVolume:
			report("volume", fmt.Sprintf("the breaker trips on a failure ratio after as few as %d calls", max(b.Volume, 1)), b.Ratio, "the ratio is set here")
		case b.Ratio != nil && b.NeverResets:
			report("noreset", "the breaker's failure ratio is over counts that never reset, so a long healthy run hides an outage", b.Ratio, "the ratio is set here")
		}
		if b.PerCall != nil && !b.Kept {
			report("percall", "the breaker is made anew for each call, so it never sees enough failures to open", b.PerCall, "it is used here, and then dropped")
		}
		if b.Unobserved {
			report("unobserved", "nothing is told when the breaker opens or closes", nil, "")
		}
		if b.IgnoresServerErrors != nil {
			report("status", "the breaker does not count a 5xx answer as a failure", b.IgnoresServerErrors, "the request is sent here")
		}
	}
	for _, retry := range p.Retries {
		if retry.Repeats() && retry.Sure&trace.BreakerOpen != 0 && retry.Order < retry.Call.Order && retry.Chosen() {
			p.Add(rule.Fault{
				Kind: "retried", At: []*trace.Path{retry.At}, Via: retry.Operation, Through: retry.At, Cause: retry.Site(), Key: rule.Key(retry.Site(), retry.Call.Breaker.Built),
				Message: fmt.Sprintf("retries of %s go on while its breaker is open", retry.Call),
				Steps:   append(rule.RetrySteps(retry, trace.BreakerOpen), rule.Step{At: retry.Call.Breaker.Built, Message: "the breaker is built here"}),
			})
		}
	}
}
