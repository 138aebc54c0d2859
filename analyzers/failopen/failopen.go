// Package failopen reports access checks that say yes when their dependency is down.
package failopen

import (
	"fmt"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, fallback := range p.Fallbacks {
		kind, outcome := "allowed", ""
		switch {
		case !fallback.Guards():
			continue
		case fallback.Kind == trace.RunsHandler:
			kind, outcome = "handler", "the protected handler runs"
		case fallback.Kind == trace.ReturnsTrue && !fallback.Inverted():
			outcome = "the answer is true"
		case fallback.Kind == trace.ReturnsFalse && fallback.Inverted():
			outcome = "the answer is false"
		case fallback.Kind == trace.ReturnsNil:
			outcome = "the error is nil"
		default:
			continue
		}
		if p.Declared(directive.FailOpen, fallback.Outcome, fallback.Call.At) {
			continue
		}
		p.Add(rule.Fault{
			Kind: kind, At: []*trace.Path{fallback.Outcome}, Via: fallback.Call.At, Through: fallback.At, Cause: fallback.Outcome, Key: rule.Key(fallback.At),
			Message: fmt.Sprintf("%s fails open: when %s fails, %s", fallback.At.Site.Func.Symbol.Short(), fallback.Call, outcome),
			Steps:   []rule.Step{{At: fallback.At, Message: "the check is made here"}, {At: fallback.Outcome, Message: outcome + " here"}},
		})
	}
}
