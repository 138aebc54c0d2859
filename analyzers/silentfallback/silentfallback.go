// Package silentfallback reports failures that are turned into normal-looking results.
package silentfallback

import (
	"fmt"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, fallback := range p.Fallbacks {
		call := fallback.Call
		f := rule.Fault{
			At: []*trace.Path{fallback.Outcome}, Via: call.At, Through: fallback.At, Cause: fallback.Outcome, Key: rule.Key(fallback.Outcome),
			Steps: []rule.Step{{At: fallback.At, Message: "the error comes from here"}, {At: fallback.Outcome, Message: "and is passed over here"}},
		}
		switch kind := fallback.Kind; {
		case kind == trace.ReturnsKept && !fallback.AgeChecked:
			f.Kind, f.Message = "stale", fmt.Sprintf("when %s fails, a kept value is returned with no check of its age", call)
		case (kind == trace.ReturnsKept || kind == trace.ReturnsDefault) && !fallback.Reported && !fallback.Probes():
			f.Kind, f.Message = "silent", fmt.Sprintf("when %s fails, a stand-in value is returned with a nil error, and nothing logs, counts or marks it", call)
		case (kind == trace.Discards || kind == trace.ReturnsNil) && call.Writes():
			f.Kind, f.Message = "lostwrite", fmt.Sprintf("when %s fails, the write is lost and the caller is not told", call)
		default:
			continue
		}
		p.Add(f)
	}
}
