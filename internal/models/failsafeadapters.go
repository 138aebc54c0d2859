package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	executorOf := func(c *call) *val {
		if strings.HasSuffix(c.Call.Method, "WithExecutor") {
			return c.Last()
		}
		return newExecutor(c, c.Last())
	}
	// What holds the executor is a func or a transport that the engine cannot see into.
	lasting := func(c *call) *val {
		executor := executorOf(c)
		c.Keep(executor)
		return executor
	}
	const request, client, executor = "·request", "·client", "·executor"
	All.Add(engine.Library{
		Paths: []string{failsafePath + "/failsafehttp"},
		Values: table{
			"NewRetryPolicyBuilder": func(c *call) *val {
				builder := newNarrowedRetry(c, func(c *call) *val { return retryableDefault(c, c.Arg(0), c.Arg(1)) })
				setBuilderPart(c, builder, "WithDelayFunc", c.Func(own(c, "DelayFunc")))
				return builder
			},
			"DelayFunc": func(c *call) *val {
				obeysRetryAfter(c)
				return value.Number(-1)
			},
			"NewRoundTripper NewRoundTripperWithExecutor": func(made *call) *val {
				executor := lasting(made)
				return newRoundTripper(func(c *call, request *val) *val {
					return failsafeSend(c, executor, request, func(attempt *val) *val { return roundTrip(c, made.Arg(0), attempt) })
				})
			},
			"NewRoundTripperWithLevel": func(made *call) *val {
				return newRoundTripper(func(c *call, request *val) *val { return roundTrip(c, made.Arg(0), request) })
			},
			"NewRequest NewRequestWithExecutor": func(c *call) *val {
				wrapper := c.New(own(c, "Request"))
				c.Set(wrapper, request, c.Arg(0))
				c.Set(wrapper, client, c.Arg(1))
				c.Set(wrapper, executor, executorOf(c))
				return wrapper
			},
		},
		Acts: table{"Request.Do": func(c *call) *val {
			get := func(name string) *val { return c.Get(c.Arg(0), name, ir.Pointer) }
			return failsafeSend(c, get(executor), get(request), func(attempt *val) *val { return do(c, get(client), attempt) })
		}},
	})
	All.Add(engine.Library{
		Paths: []string{failsafePath + "/failsafegrpc"},
		Values: table{
			"NewRetryPolicyBuilder": func(c *call) *val {
				return newNarrowedRetry(c, func(c *call) *val { return hasCodeOf(c, c.Arg(1), trace.Unavailable|trace.Timeout|trace.Throttled) })
			},
			"NewUnaryClientInterceptor NewUnaryClientInterceptorWithExecutor": func(made *call) *val {
				executor := lasting(made)
				return engine.NewFunc(func(c *call) *val {
					return failsafeExecute(c, executor, mergedContext(c, executor, c.Context(c.Arg(0))), func(ctx *engine.Context) *val {
						return value.Tuple(value.Unknown(0), invokeNext(c, ctx.Value()))
					}).Part(1)
				})
			},
		},
	})
}

// newNarrowedRetry returns a retry builder for which only what handles accepts is a failure.
func newNarrowedRetry(c *call, handles engine.Model) *val {
	builder := newRetryBuilder(c)
	setBuilderPart(c, builder, failsafeNarrowed, value.True)
	addCondition(c, builder, failsafeHandles, engine.NewFunc(handles))
	return builder
}

// mergedContext returns a call's context, bounded also by whatever its executor was given.
func mergedContext(c *call, executor *val, ctx *engine.Context) *engine.Context {
	if other := c.Context(c.Get(executor, failsafeContext, ir.Context)); other.Deadline != nil || !other.Origin.Endless() {
		return c.Bound(ctx, trace.PolicyTimeout, trace.Limit{})
	}
	return ctx
}

func failsafeSend(c *call, executor, request *val, send func(attempt *val) *val) *val {
	return failsafeExecute(c, executor, mergedContext(c, executor, requestContext(c, request)), func(ctx *engine.Context) *val {
		return send(withContext(c, resent(c, request), ctx.Value()))
	})
}
