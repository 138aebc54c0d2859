package models

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// The parts of a builder that several methods set. Any other method keeps its call under its own name.
const (
	failsafeHandles = "Handles"
	failsafeAborts  = "Aborts"
	// failsafeNarrowed is set once not every error is a failure.
	failsafeNarrowed = "Narrowed"
	failsafeAttempts = "Attempts"
	failsafeDelay    = "Delay"
	failsafeLimit    = "TimeLimit"
)

// builderField names a part like an exported field, so that a func out of sight that is given the builder may change it.
func builderField(builder *val, part string) string {
	return field(failsafeType(failsafeKind(builder), "Builder"), part)
}

func builderPart(c *call, builder *val, part string, class ir.Class) *val {
	return c.Get(builder, builderField(builder, part), class)
}

func setBuilderPart(c *call, builder *val, part string, v *val) {
	c.Set(builder, builderField(builder, part), v)
}

// failsafeCalled reports whether any of a builder's methods may have been called.
func failsafeCalled(c *call, builder *val, methods ...string) bool {
	return slices.ContainsFunc(methods, func(method string) bool { return !builderPart(c, builder, method, ir.Pointer).IsNil() })
}

func init() {
	policy := func(pkg string, constructors table) {
		library := engine.Library{Paths: []string{failsafePath + "/" + pkg}, Acts: constructors, Rest: failsafeMethod}
		if pkg == "circuitbreaker" {
			library.Variables = openError(library.Paths[0], "ErrOpen", "circuit breaker open")
		}
		All.Add(library)
	}
	policy("retrypolicy", table{"NewBuilder NewWithDefaults": newRetryBuilder})
	policy("circuitbreaker", table{
		"NewBuilder":      func(c *call) *val { return c.New(own(c, "Builder")) },
		"NewWithDefaults": func(c *call) *val { return buildFailsafeBreaker(c, c.New(own(c, "Builder"))) },
		methodsOf("CircuitBreaker", "IsOpen IsClosed IsHalfOpen State RemainingDelay TryAcquirePermit"): breakerState,
	})
	policy("timeout", table{"New NewBuilder": func(c *call) *val {
		timeout, limit := c.New(own(c, "Builder")), c.Arg(0).Copy()
		limit.Set = c.Timeout(limit).Set
		setBuilderPart(c, timeout, failsafeLimit, limit)
		return timeout
	}})
	policy("bulkhead", table{
		"New NewBuilder": func(c *call) *val { return limitTo(c, c.New(own(c, "Builder")), "bulkhead", c.Arg(0)) },
	})
	policy("fallback", table{
		"NewWithResult NewBuilderWithResult": func(c *call) *val { return newFallbackBuilder(c, value.Zero) },
		"NewWithError NewBuilderWithError":   func(c *call) *val { return newFallbackBuilder(c, c.Arg(0)) },
		"NewWithFunc NewBuilderWithFunc":     func(c *call) *val { return newFallbackBuilder(c, value.Unknown(value.Verdict)) },
	})
}

// newFallbackBuilder returns the builder of a fallback that answers a failure with err.
func newFallbackBuilder(c *call, err *val) *val {
	builder := c.New(own(c, "Builder"))
	c.Set(builder, failsafeError, err)
	return builder
}

func newRetryBuilder(c *call) *val {
	builder := c.New(failsafeType("retrypolicy", "Builder"))
	setBuilderPart(c, builder, failsafeAttempts, value.Number(3))
	return builder
}

// failsafeMethod is the model of every method of a builder.
func failsafeMethod(c *call) *val {
	builder, method := c.Arg(0), c.Call.Method
	if len(c.Args) == len(c.Call.Params) {
		return nil
	}
	switch {
	case method == "Build" && failsafeKind(builder) == "circuitbreaker":
		return buildFailsafeBreaker(c, builder)
	case method == "Build" && failsafeKind(builder) == "":
		return c.Results(0)
	case method == "Build":
		return c.Clone(builder, failsafeType(failsafeKind(builder), "Builder"))
	case strings.Contains(method, "AcquirePermit"):
		c.Acquire(guardOf(c, builder))
		return c.Results(0)
	case strings.HasPrefix(method, "Handle"):
		if method != "HandleResult" {
			setBuilderPart(c, builder, failsafeNarrowed, value.True)
		}
		addCondition(c, builder, failsafeHandles, failsafeCondition(c))
	case strings.HasPrefix(method, "Abort"):
		addCondition(c, builder, failsafeAborts, failsafeCondition(c))
	case method == "WithMaxAttempts":
		setBuilderPart(c, builder, failsafeAttempts, c.Arg(1))
	case method == "WithMaxRetries":
		setBuilderPart(c, builder, failsafeAttempts, add(c.Arg(1), value.Number(1)))
	case method == "WithDelay" || strings.HasPrefix(method, "WithBackoff") || method == "WithRandomDelay":
		setBuilderPart(c, builder, failsafeDelay, failsafeDelays(c))
	case strings.HasPrefix(method, "With") || strings.HasPrefix(method, "On") || method == "ReturnLastFailure":
		setBuilderPart(c, builder, method, value.Of(&builderCall{call: c}))
	default:
		return nil
	}
	return builder
}

// builderCall is one call of a builder's method.
type builderCall struct {
	value.IsNative
	*call
}

// failsafeArg returns an argument of a builder's method, counting from 1; zero if the method was not called.
func failsafeArg(c *call, builder *val, method string, i int) *val {
	return builderPart(c, builder, method, ir.Pointer).Map(func(each *val) *val {
		if made, ok := value.As[*builderCall](each); ok {
			return made.Arg(i)
		}
		return each
	})
}

// failsafeKind returns the package of a policy or builder, or "" if that is out of sight.
func failsafeKind(policy *val) string {
	if typ := engine.TypeOf(policy.Present()); typ != nil {
		if kind, ok := strings.CutPrefix(typ.Package, failsafePath+"/"); ok {
			return kind
		}
	}
	return ""
}

func addCondition(c *call, builder *val, list string, condition *val) {
	setBuilderPart(c, builder, list, c.Append(builderPart(c, builder, list, ir.Slice), c.NewSlice(condition)))
}

// failsafeCondition returns the test of a result and an error that a Handle or Abort method adds.
func failsafeCondition(made *call) *val {
	if strings.HasSuffix(made.Call.Method, "If") {
		return made.Arg(1)
	}
	return engine.NewFunc(func(c *call) *val {
		switch method := made.Call.Method; {
		case strings.HasSuffix(method, "Errors"):
			return isAnyOf(c, c.Arg(1), made.Arg(1))
		case strings.HasSuffix(method, "Types") && c.Arg(1).IsNil():
			return value.False
		}
		return value.Unknown(value.Verdict)
	})
}

// failsafeDelays returns a func from the count of earlier waits to the next.
func failsafeDelays(made *call) *val {
	return engine.NewFunc(func(c *call) *val {
		n, _ := c.Arg(0).Exact()
		factor := made.Arg(3)
		switch made.Call.Method {
		case "WithDelay":
			return made.Arg(1)
		case "WithRandomDelay":
			return between(made.Arg(1), made.Arg(2))
		case "WithBackoff":
			factor = value.Number(2)
		}
		if n == 0 || made.Arg(2).Is(0) {
			return made.Arg(1)
		}
		return capped(exponential(made.Arg(1), factor, int(n)), made.Arg(2))
	})
}

func buildFailsafeBreaker(c *call, builder *val) *val {
	breaker := &trace.Breaker{Library: "failsafe-go", Unobserved: !failsafeCalled(c, builder, "OnStateChanged", "OnOpen", "OnClose", "OnHalfOpen")}
	switch {
	case failsafeCalled(c, builder, "WithFailureRateThreshold"):
		tripsOnRatio(breaker, c.At, failsafeArg(c, builder, "WithFailureRateThreshold", 2))
	case !failsafeCalled(c, builder, "WithFailureThreshold", "WithFailureThresholdRatio", "WithFailureThresholdPeriod"):
		breaker.Default = "the first failure"
		breaker.Threshold = breaker.Default
	}
	return c.NewBreaker(c.Clone(builder, failsafeType("circuitbreaker", "CircuitBreaker")), breaker)
}

// meetsAny reports whether a result meets any of a policy's conditions.
func meetsAny(c *call, policy *val, list string, result *val) *val {
	conditions, _ := c.Elements(builderPart(c, policy, list, ir.Slice))
	met := value.False
	for _, condition := range conditions {
		met = either(met, ask(c, condition, result.Part(0), result.Part(1)))
	}
	return met
}

func failsafeFailure(c *call, policy, result *val) *val {
	failed := engine.Failed(result)
	if _, known := failed.Truth(); !known {
		failed = failed.With(result.Part(1).Flags & value.Verdict)
	}
	anyError := both(failed, value.Not(builderPart(c, policy, failsafeNarrowed, ir.Bool)))
	return either(anyError, meetsAny(c, policy, failsafeHandles, result))
}

func applyFailsafePolicy(c *call, policy *val, ctx *engine.Context, work guardedWork) *val {
	run := func() *val { return work(ctx) }
	switch failsafeKind(policy) {
	case "retrypolicy":
		return c.Retry(failsafeRetry(c, policy, ctx), run)
	case "circuitbreaker":
		breaker := c.UseBreaker(policy)
		if breaker == nil {
			return run()
		}
		if result, ran := c.Counted(breaker, func(result *val) *val { return failsafeFailure(c, policy, result) }, run); ran {
			return result
		}
		return failing(dataAndError, rejection(c, failsafeType("circuitbreaker", "ErrOpen")))
	case "timeout":
		return work(c.Bound(ctx, trace.PolicyTimeout, engine.Limit(builderPart(c, policy, failsafeLimit, ir.Duration))))
	case "bulkhead":
		return c.Limited(guardOf(c, policy), run)
	case "fallback":
		if result := run(); failsafeFailure(c, policy, result).Is(0) {
			return result
		}
		return value.Tuple(value.Unknown(value.Verdict), c.Get(policy, failsafeError, ir.Error))
	}
	// A policy that is out of sight may be a timeout or a limiter.
	return c.Limited(&trace.Guard{Name: "limit"}, func() *val { return work(c.Bound(ctx, trace.PolicyTimeout, trace.Limit{})) })
}

func failsafeRetry(c *call, policy *val, ctx *engine.Context) engine.Policy {
	first := func(method string) *val { return failsafeArg(c, policy, method, 1) }
	last := value.Unknown(0)
	delay := func(n int) *val {
		if compute := first("WithDelayFunc"); !compute.IsNil() {
			if computed := c.CallFuncFor(justDuration, compute, newExecution(c, ctx, last)); !computed.Is(-1) {
				return computed
			}
		}
		if delays := builderPart(c, policy, failsafeDelay, ir.Function); !delays.IsNil() {
			return c.CallFuncFor(justDuration, delays, value.Number(n))
		}
		return value.Zero
	}
	return engine.Policy{
		Library: "failsafe-go", At: builtAt(c, policy), Attempts: builderPart(c, policy, failsafeAttempts, ir.Int), Context: ctx,
		Within: first("WithMaxDuration"), Budgeted: failsafeCalled(c, policy, "WithBudget"),
		Again: func(result *val) *val {
			last = result
			return both(failsafeFailure(c, policy, result), value.Not(meetsAny(c, policy, failsafeAborts, result)))
		},
		Wait: func(n int) *val {
			switch wait, jitter := delay(n), first("WithJitter"); {
			case wait.Is(0):
				return wait
			case !jitter.Is(0):
				return giveOrTake(wait, jitter)
			default:
				return jittered(wait, first("WithJitterFactor"))
			}
		},
	}
}
