package models

import (
	"go/token"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	set := optionOf[*gaxCall]
	All.Add(engine.Library{
		Paths: []string{"github.com/googleapis/gax-go"},
		Values: table{
			"WithRetry":   set(func(c *call, g *gaxCall) { g.newRetryer = c.Arg(0) }),
			"WithTimeout": set(func(c *call, g *gaxCall) { g.timeout = c.Timeout(c.Arg(0)) }),
			"WithGRPCOptions WithPath WithClientMetrics WithClientTracing WithClientLogging": set(func(*call, *gaxCall) {}),
			"OnErrorFunc": func(made *call) *val {
				return newGaxRetryer(made, made.Arg(0), func(c *call, err *val) *val { return ask(c, made.Arg(1), err) })
			},
			"OnCodes": func(made *call) *val {
				return newGaxRetryer(made, made.Arg(1), func(c *call, err *val) *val { return gaxListed(made, grpcCode(c, err), made.Arg(0)) })
			},
			"OnHTTPCodes": func(made *call) *val {
				return newGaxRetryer(made, made.Arg(0), func(c *call, err *val) *val {
					typ := ir.Symbol{Package: "google.golang.org/api/googleapi", Name: "Error"}
					held, ok := find(c, err, typ, false)
					return both(ok, gaxListed(made, c.Get(held, field(typ, "Code"), ir.Int), made.Arg(1)))
				})
			},
			"Backoff.Pause": func(c *call) *val {
				wait, _ := next(c, gaxPolicy(c, c.Arg(0)), c.Arg(0))
				return wait
			},
		},
		Acts: table{
			"Invoke": gaxInvoke,
			"Sleep": func(c *call) *val {
				c.Wait(c.Arg(1), false)
				return c.CallMethod(contextErrMethod, c.Arg(0))
			},
		},
	})
}

// gaxCall holds the options of Invoke.
type gaxCall struct {
	newRetryer *val
	timeout    trace.Limit
}

// gaxRetryer is one of the stock retryers, none of which counts attempts.
type gaxRetryer struct {
	value.IsNative
	engine.Policy
	accepts func(c *call, err *val) *val
}

func newGaxRetryer(c *call, backoff *val, accepts func(c *call, err *val) *val) *val {
	return value.Of(&gaxRetryer{Policy: gaxPolicy(c, backoff), accepts: accepts})
}

// Invoke serves a retryer of the user's own that wraps a stock one.
func (r *gaxRetryer) Invoke(c *call) *val {
	if c.Call.Method != "Retry" {
		return nil
	}
	return value.Tuple(value.Unknown(value.Random), r.accepts(c, c.Arg(1)))
}

func gaxListed(made *call, code, list *val) *val {
	codes, _ := made.Elements(list)
	found := value.False
	for _, listed := range codes {
		found = either(found, equals(code, listed))
	}
	made.TestsStatus()
	if _, known := found.Truth(); !known {
		return found.With(value.Verdict)
	}
	return found
}

func gaxPolicy(c *call, backoff *val) engine.Policy {
	get := func(name string, class ir.Class) *val { return setting(c, backoff, own(c, "Backoff"), name, class) }
	initial, longest := orDefault(get("Initial", ir.Duration), duration(time.Second)), orDefault(get("Max", ir.Duration), duration(30*time.Second))
	multiplier := get("Multiplier", ir.Float)
	if value.Compare(token.LSS, multiplier, value.Number(1)).Is(1) {
		multiplier = value.Number(2)
	}
	return engine.Policy{Attempts: engine.Unlimited, At: c.At, Wait: func(n int) *val {
		return between(value.Zero, growing(initial, multiplier, longest, n))
	}}
}

var gaxRetryMethod = &ir.Call{Mode: ir.Invoke, Method: "Retry", Params: justError, Results: []ir.Class{ir.Duration, ir.Bool}}

func gaxInvoke(c *call) *val {
	options := &gaxCall{newRetryer: value.Zero, timeout: none}
	if !applyOptions(c, c.Last(), options) {
		options.newRetryer, options.timeout = value.Zero, trace.Limit{}
	}
	ctx := c.Context(c.Arg(0))
	// The timeout holds only for a context that has no deadline.
	if ctx.Deadline == nil {
		ctx = c.Bound(ctx, trace.PolicyTimeout, options.timeout)
	}
	policy, retryer := engine.Policy{Attempts: value.Number(1)}, value.Zero
	if !options.newRetryer.IsNil() {
		retryer = c.CallFunc(options.newRetryer)
	}
	if stock, ok := value.As[*gaxRetryer](retryer); ok {
		policy = stock.Policy
		policy.Again = acceptsError(c, engine.NewFunc(func(c *call) *val { return stock.accepts(c, c.Arg(0)) }))
	} else if !retryer.IsNil() {
		last := value.Unknown(value.Opaque)
		policy = engine.Policy{Attempts: value.Unknown(0), Wait: func(int) *val { return last.Part(0) }}
		policy.Again = acceptsError(c, engine.NewFunc(func(c *call) *val {
			last = c.CallMethod(gaxRetryMethod, retryer, c.Arg(0))
			return last.Part(1).With(verdictOfMethod(retryer))
		}))
	}
	policy.Library, policy.Context = "gax", ctx
	return retryFunc(c, policy, c.Arg(1), ctx.Value(), value.Unknown(0))
}
