package models

import (
	"go/token"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const grpcMiddlewarePath = "github.com/grpc-ecosystem/go-grpc-middleware"

func init() {
	set := optionOf[*grpcRetry]
	backoff := func(wait func(made *call, retry int) *val) engine.Model {
		return func(made *call) *val {
			return engine.NewFunc(func(c *call) *val {
				if attempt, known := c.Last().Exact(); known {
					return wait(made, max(int(attempt)-1, 0))
				}
				return c.Results(value.Opaque)
			})
		}
	}
	doubling := func(c *call, n int) *val { return exponential(c.Arg(0), value.Number(2), n) }
	All.Add(engine.Library{
		Paths: []string{grpcMiddlewarePath + "/retry", grpcMiddlewarePath + "/interceptors/retry"},
		Values: table{
			"WithMax":             set(func(c *call, r *grpcRetry) { r.attempts = c.Arg(0) }),
			"Disable":             set(func(_ *call, r *grpcRetry) { r.attempts = value.Zero }),
			"WithPerRetryTimeout": set(func(c *call, r *grpcRetry) { r.perAttempt = c.Timeout(c.Arg(0)) }),
			"WithCodes":           set(func(c *call, r *grpcRetry) { r.codes, r.chosen, r.retriable = elementsOf(c, c.Last()), c, nil }),
			"WithRetriable":       set(func(c *call, r *grpcRetry) { r.retriable = c.Arg(0) }),
			"WithOnRetryCallback": set(func(*call, *grpcRetry) {}),
			"WithBackoff WithBackoffContext": set(func(c *call, r *grpcRetry) {
				r.backoff, r.backoffTakesContext = c.Arg(0), c.Call.Method != "WithBackoff" || strings.Contains(c.Call.Func.Package, "/interceptors/")
			}),
			"BackoffLinear":                backoff(func(c *call, _ int) *val { return c.Arg(0) }),
			"BackoffLinearWithJitter":      backoff(func(c *call, _ int) *val { return scattered(c.Arg(0), c.Arg(1)) }),
			"BackoffExponential":           backoff(doubling),
			"BackoffExponentialWithJitter": backoff(func(c *call, n int) *val { return scattered(doubling(c, n), c.Arg(1)) }),
			"BackoffExponentialWithJitterBounded": backoff(func(c *call, n int) *val {
				return capped(scattered(doubling(c, n), c.Arg(1)), c.Arg(2))
			}),
		},
		Acts: table{"UnaryClientInterceptor": newGRPCRetry},
	})
	All.Add(engine.Library{
		Paths: []string{grpcMiddlewarePath + "/interceptors/timeout"},
		Acts: table{"UnaryClientInterceptor": func(made *call) *val {
			limit := made.Timeout(made.Arg(0))
			return engine.NewFunc(func(c *call) *val {
				return invokeNext(c, c.From(made.At).Bound(c.Context(c.Arg(0)), trace.ClientTimeout, limit).Value())
			})
		}},
	})
	All.Add(engine.Library{
		Paths: []string{grpcMiddlewarePath},
		Values: table{
			"ChainUnaryClient": func(made *call) *val {
				list := elementsOf(made, made.Last())
				return engine.NewFunc(func(c *call) *val {
					return interceptCall(c, list, c.Args[:invokerIndex], c.Last(), c.Arg(invokerIndex))
				})
			},
			"ChainUnaryServer": func(made *call) *val {
				list := elementsOf(made, made.Last())
				return engine.NewFunc(func(c *call) *val {
					return intercept(c, list, c.Arg(0), func(inner *call, ctx *val) *val { return inner.CallFunc(c.Last(), ctx, c.Arg(1)) })
				})
			},
			"WithUnaryServerChain": optionOf(chainServerInterceptors),
		},
	})
	// These only look on. The selector is left unknown, as it may or may not apply a timeout.
	onlooker := func(*call) *val { return engine.NewFunc(func(c *call) *val { return invokeNext(c, c.Arg(0)) }) }
	All.Add(engine.Library{
		Paths: []string{
			grpcMiddlewarePath + "/...", "github.com/grpc-ecosystem/go-grpc-prometheus",
			"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc/...",
		},
		Values:    table{"UnaryClientInterceptor PayloadUnaryClientInterceptor ClientMetrics.UnaryClientInterceptor": onlooker},
		Variables: table{"UnaryClientInterceptor": onlooker},
	})
	All.Add(engine.Library{Paths: []string{grpcMiddlewarePath + "/interceptors/selector"}})
}

// grpcRetry is the settings of the retry interceptor.
type grpcRetry struct {
	attempts, backoff, retriable *val
	backoffTakesContext          bool
	perAttempt                   trace.Limit
	codes                        []*val
	// chosen is the call that lists the codes, unless they are the default.
	chosen *call
}

func newGRPCRetry(made *call) *val {
	defaults := grpcRetry{
		attempts: value.Zero, perAttempt: none, codes: []*val{value.Number(trace.Unavailable.Code()), value.Number(trace.Throttled.Code())},
	}
	if !applyOptions(made, made.Last(), &defaults) {
		return value.Unknown(0)
	}
	return engine.NewFunc(func(c *call) *val {
		r := defaults
		applyOptions(c, c.Last(), &r)
		if r.attempts.Is(0) {
			return invokeNext(c, c.Arg(0))
		}
		ctx := c.Context(c.Arg(0))
		return c.Retry(engine.Policy{
			Library: "the gRPC retry interceptor", At: made.At, Attempts: r.attempts, Context: ctx,
			Wait:  func(n int) *val { return r.wait(c, n) },
			Again: func(err *val) *val { return r.again(c, err) },
		}, func() *val { return invokeNext(c, c.Bound(ctx, trace.ClientTimeout, r.perAttempt).Value()) })
	})
}

func (r *grpcRetry) wait(c *call, n int) *val {
	if r.backoff == nil {
		return scattered(duration(50*time.Millisecond), value.Number(0.1))
	}
	args := []*val{value.Number(n + 1)}
	if r.backoffTakesContext {
		args = slices.Insert(args, 0, c.Arg(0))
	}
	return c.CallFuncFor([]ir.Class{ir.Duration}, r.backoff, args...)
}

func (r *grpcRetry) again(c *call, err *val) *val {
	if err.IsNil() {
		return value.False
	}
	code := grpcCode(c, err)
	timedOut := value.Compare(token.EQL, code, value.Number(trace.Timeout.Code()))
	if timedOut.Is(1) && r.perAttempt.State != trace.None {
		return value.True
	}
	if r.retriable != nil {
		return c.CallFuncFor([]ir.Class{ir.Bool}, r.retriable, err).With(verdictOn(r.retriable))
	}
	listed := value.False
	for _, each := range r.codes {
		listed = either(listed, value.Compare(token.EQL, code, each))
	}
	if r.chosen != nil {
		r.chosen.TestsStatus()
	}
	// A timeout is never retried for its code alone.
	return both(listed, value.Not(timedOut))
}
