package models

import (
	"slices"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const eapachePath = "github.com/eapache/go-resiliency"

// The parts of a retrier.
const (
	eapacheWaits      = "·waits"
	eapacheClassifier = "·classifier"
	eapacheJitter     = "·jitter"
	eapacheInfinite   = "·infinite"
)

// The actions of a classifier.
const (
	eapacheSucceed = iota
	eapacheFail
	eapacheRetry
)

func init() {
	waits := func(wait func(c *call, n int) *val) engine.Model {
		return func(c *call) *val {
			policy := engine.Policy{Attempts: retriesPlusOne(c.Arg(0)), Wait: func(n int) *val { return wait(c, n) }}
			return newSchedule(c, policy, func(*call, *schedule) *val { return nil })
		}
	}
	doubling := func(c *call, n int) *val { return exponential(c.Arg(1), value.Number(2), n) }
	All.Add(engine.Library{
		Paths: []string{eapachePath + "/retrier"},
		Values: table{
			"ConstantBackoff":           waits(func(c *call, _ int) *val { return c.Arg(1) }),
			"ExponentialBackoff":        waits(doubling),
			"LimitedExponentialBackoff": waits(func(c *call, n int) *val { return capped(doubling(c, n), c.Arg(2)) }),
			"New": func(c *call) *val {
				retrier := c.New(own(c, "Retrier"))
				c.Set(retrier, eapacheWaits, c.Arg(0))
				c.Set(retrier, eapacheClassifier, c.Arg(1))
				return retrier
			},
			"Retrier.WithInfiniteRetry": func(c *call) *val {
				c.Set(c.Arg(0), eapacheInfinite, value.True)
				return c.Arg(0)
			},
			"Retrier.WithSurfaceWorkErrors": argument(0),
			"Retrier.SetJitter": func(c *call) *val {
				if share, known := c.Arg(1).Exact(); !known || share >= 0 && share <= 1 {
					c.Set(c.Arg(0), eapacheJitter, c.Arg(1))
				}
				return value.Zero
			},
			"DefaultClassifier.Classify":   eapacheClassify(eapacheRetry, eapacheRetry),
			"WhitelistClassifier.Classify": eapacheClassify(eapacheRetry, eapacheFail),
			"BlacklistClassifier.Classify": eapacheClassify(eapacheFail, eapacheRetry),
		},
		Acts: table{
			"Retrier.Run":    func(c *call) *val { return retryFunc(c, eapachePolicy(c), c.Arg(1)) },
			"Retrier.RunCtx": func(c *call) *val { return retryFunc(c, eapachePolicy(c), c.Arg(2), c.Arg(1)) },
			"Retrier.RunFn":  func(c *call) *val { return retryFunc(c, eapachePolicy(c), c.Arg(2), c.Arg(1), value.Unknown(0)) },
		},
	})
	All.Add(engine.Library{
		Paths:     []string{eapachePath + "/breaker"},
		Variables: openError(eapachePath+"/breaker", "ErrBreakerOpen", "circuit breaker is open"),
		Values:    table{"Breaker.GetState": breakerState},
		Acts: table{
			"New": func(c *call) *val {
				breaker := &trace.Breaker{Library: "go-resiliency"}
				tripsOnCount(breaker, c.Arg(0))
				return c.NewBreaker(c.New(own(c, "Breaker")), breaker)
			},
			"Breaker.Run": eapacheRun,
			"Breaker.Go": func(c *call) *val {
				c.Go(false, nil, func() { eapacheRun(c) })
				return c.Results(0)
			},
		},
	})
}

func eapacheRun(c *call) *val {
	return underBreaker(c, c.UseBreaker(c.Arg(0)), own(c, "ErrBreakerOpen"), engine.Failed, c.Arg(1))
}

// eapacheClassify is the model of a classifier that is a list of errors, with the action for those on it and for others.
func eapacheClassify(listed, other int) engine.Model {
	return func(c *call) *val {
		if c.Arg(1).IsNil() {
			return value.Number(eapacheSucceed)
		}
		if listed == other {
			return value.Number(other)
		}
		switch found := isAnyOf(c, c.Arg(1), c.Arg(0)); {
		case found.Is(1):
			return value.Number(listed)
		case found.Is(0):
			return value.Number(other)
		}
		return value.Unknown(value.Verdict)
	}
}

var classifyMethod = &ir.Call{Mode: ir.Invoke, Method: "Classify", Params: []ir.Class{ir.Error}, Results: []ir.Class{ir.Int}}

func eapachePolicy(c *call) engine.Policy {
	get := func(name string, class ir.Class) *val { return c.Get(c.Arg(0), name, class) }
	policy := eapacheSchedule(c, get(eapacheWaits, ir.Slice))
	listed, count := policy.Wait, policy.Attempts
	policy.Library, policy.At = "go-resiliency", builtAt(c, c.Arg(0))
	policy.Wait = func(n int) *val {
		if attempts, known := count.Exact(); known {
			n = max(min(n, int(attempts)-2), 0)
		}
		return jittered(listed(n), get(eapacheJitter, ir.Float))
	}
	if infinite := get(eapacheInfinite, ir.Bool); infinite.Is(1) {
		policy.Attempts = engine.Unlimited
	} else if !infinite.Is(0) {
		policy.Attempts = value.Unknown(0)
	}
	if ctx := c.Param(ir.Context); ctx != nil {
		policy.Context = c.Context(ctx)
	}
	if classifier := get(eapacheClassifier, ir.Interface); !classifier.IsNil() {
		policy.Again = func(err *val) *val {
			return both(engine.Failed(err), equals(c.CallMethod(classifyMethod, classifier, err).With(verdictOfMethod(classifier)), value.Number(eapacheRetry)))
		}
	}
	return policy
}

// eapacheSchedule reads the slice of waits that a retrier is given.
func eapacheSchedule(c *call, waits *val) engine.Policy {
	if s, ok := value.As[*schedule](waits); ok {
		return s.Policy
	}
	listed, exact := c.Elements(waits)
	if !exact {
		return engine.Policy{Attempts: value.Unknown(0), Wait: unknownWait}
	}
	policy := engine.Policy{Attempts: value.Number(len(listed) + 1), Wait: unknownWait}
	// A slice that is all zeros so far was made to be filled in by code that the engine has not followed.
	if slices.ContainsFunc(listed, func(wait *val) bool { return !wait.Is(0) }) {
		policy.Wait = func(n int) *val { return listed[n] }
	}
	return policy
}
