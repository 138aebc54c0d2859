package models

import (
	"go/token"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const k8sWaitPath = "k8s.io/apimachinery/pkg/util/wait"

var k8sBackoff = ir.Symbol{Package: k8sWaitPath, Name: "Backoff"}

func init() {
	All.Add(engine.Library{
		Paths: []string{k8sWaitPath},
		Values: table{
			"Jitter":       func(c *call) *val { return k8sJitter(c.Arg(0), orDefault(c.Arg(1), value.Number(1))) },
			"Backoff.Step": k8sStep,
			"Group.Wait":   await,
		},
		Acts: table{
			"ExponentialBackoff":            func(c *call) *val { return k8sCondition(c, k8sPolicy(c, c.Arg(0)), c.Arg(1)) },
			"ExponentialBackoffWithContext": func(c *call) *val { return k8sCondition(c, k8sPolicy(c, c.Arg(1)), c.Arg(2)) },
			`Poll PollImmediate PollInfinite PollImmediateInfinite PollUntil PollImmediateUntil PollWithContext PollImmediateWithContext
			PollInfiniteWithContext PollImmediateInfiniteWithContext PollUntilWithContext PollImmediateUntilWithContext
			PollUntilContextCancel PollUntilContextTimeout`: k8sPoll,
			`Forever Until UntilWithContext NonSlidingUntil NonSlidingUntilWithContext JitterUntil JitterUntilWithContext
			BackoffUntil BackoffUntilWithContext`: k8sPeriodic,
			"Group.Start Group.StartWithChannel Group.StartWithContext": func(c *call) *val {
				c.Go(true, nil, func() { c.CallFunc(c.Last(), c.Args[1:len(c.Args)-1]...) })
				return value.Zero
			},
		},
	})
	defaults := func(steps int, factor float64) engine.Model {
		return func(c *call) *val {
			backoff := c.New(k8sBackoff)
			c.Set(backoff, field(k8sBackoff, "Steps"), value.Number(steps))
			c.Set(backoff, field(k8sBackoff, "Duration"), duration(10*time.Millisecond))
			c.Set(backoff, field(k8sBackoff, "Factor"), value.Number(factor))
			c.Set(backoff, field(k8sBackoff, "Jitter"), value.Number(0.1))
			return c.Load(backoff, ir.Struct)
		}
	}
	// A retry on conflict is a compare-and-swap, and no retry of a failure.
	swap := func(c *call) *val { return c.CallFuncFor(justError, c.Last()) }
	All.Add(engine.Library{
		Paths:     []string{"k8s.io/client-go/util/retry"},
		Variables: table{"DefaultRetry": defaults(5, 1), "DefaultBackoff": defaults(4, 5)},
		Acts: table{
			"RetryOnConflict": swap,
			"OnError": func(c *call) *val {
				if retriable, _ := engine.SymbolOf(c.Arg(1)); retriable == (ir.Symbol{Package: "k8s.io/apimachinery/pkg/api/errors", Name: "IsConflict"}) {
					return swap(c)
				}
				policy := k8sPolicy(c, c.Arg(0))
				policy.Library, policy.Again = "client-go's retry", acceptsError(c, c.Arg(1))
				return retryFunc(c, policy, c.Arg(2))
			},
		},
	})
}

// k8sJitter adds up to a share of d to it.
func k8sJitter(d, share *val) *val {
	if share.Is(0) {
		return d
	}
	return scaled(d, value.Number(1), add(value.Number(1), share))
}

// k8sPolicy reads a wait.Backoff.
func k8sPolicy(c *call, backoff *val) engine.Policy {
	get := func(name string) *val { return setting(c, backoff, k8sBackoff, name, ir.Float) }
	first, factor, longest, share := get("Duration"), orDefault(get("Factor"), value.Number(1)), get("Cap"), get("Jitter")
	// OnError sleeps too, but has no form that takes a context.
	policy := engine.Policy{Attempts: value.Extreme(get("Steps"), value.Number(1), true), Deaf: c.Call.Method == "ExponentialBackoff"}
	policy.Wait = func(n int) *val { return k8sJitter(exponential(first, factor, n), share) }
	if longest.Is(0) || get("Factor").Is(0) {
		return policy
	}
	// The wait after which the next would pass Cap is followed by no attempt.
	const mostSteps = 1000
	for n := 1; n < mostSteps && !value.Compare(token.GEQ, value.Number(n), policy.Attempts).Is(1); n++ {
		if passes := value.Compare(token.GTR, exponential(first, factor, n), longest); passes.Is(1) {
			policy.Attempts = fewer(policy.Attempts, value.Number(n))
			break
		} else if !passes.Is(0) {
			policy.Attempts = value.Unknown(0)
			break
		}
	}
	return policy
}

// k8sStep changes the Backoff as the library does, since a loop of the user's own reads its Steps.
func k8sStep(c *call) *val {
	get := func(name string) *val { return c.Get(c.Arg(0), field(k8sBackoff, name), ir.Float) }
	wait, steps := get("Duration"), get("Steps")
	if !value.Compare(token.LSS, steps, value.Number(1)).Is(1) {
		following := exponential(wait, orDefault(get("Factor"), value.Number(1)), 1)
		steps = subtract(steps, value.Number(1))
		if longest := get("Cap"); !longest.Is(0) && !get("Factor").Is(0) {
			if value.Compare(token.GTR, following, longest).Is(1) {
				steps = value.Zero
			}
			following = capped(following, longest)
		}
		c.Set(c.Arg(0), field(k8sBackoff, "Duration"), following)
		c.Set(c.Arg(0), field(k8sBackoff, "Steps"), steps.With(c.Between(value.Counted)))
	}
	return k8sJitter(wait, get("Jitter"))
}

// k8sCondition calls a condition until it is done or gives an error.
func k8sCondition(c *call, policy engine.Policy, condition *val) *val {
	var args []*val
	if ctx := c.Param(ir.Context); ctx != nil {
		if policy.Context == nil {
			policy.Context = c.Context(ctx)
		}
		args = append(args, policy.Context.Value())
	}
	policy.Library = "wait"
	policy.Again = func(result *val) *val {
		again := both(value.Not(engine.Failed(result)), value.Not(result.Part(0)))
		// A condition that may stay unmet after a success is polling for a state.
		if failure, _ := c.Trying(); failure == 0 && !again.Is(0) {
			return value.True
		}
		return again.With(result.Part(1).Flags & value.Verdict)
	}
	result := c.Retry(policy, func() *val { return c.CallFuncFor([]ir.Class{ir.Bool, ir.Error}, condition, args...) })
	switch done, err := result.Part(0), result.Part(1); {
	case done.Is(1) || err.NotNil():
		return err
	case done.Is(0):
		return newError(nil).With(value.Verdict)
	}
	return c.Results(0)
}

func k8sPoll(c *call) *val {
	i := slices.Index(c.Call.Params, ir.Duration)
	interval := c.Arg(i)
	policy := engine.Policy{Attempts: engine.Unlimited, Wait: func(int) *val { return interval }}
	switch {
	case c.Call.Method == "PollUntilContextTimeout":
		policy.Context = c.Context(withLimit(c, c.Arg(0), c.Timeout(c.Arg(i+1))).Part(0))
	case c.Call.Params[i+1] == ir.Duration:
		if c.Timeout(c.Arg(i+1)).State != trace.None {
			policy.Within = c.Arg(i + 1)
		}
	case c.Param(ir.Chan) != nil:
		// A stop channel ends it as a context would.
		policy.Context = engine.NewContext(trace.OutOfSight, nil)
	}
	return k8sCondition(c, policy, c.Param(ir.Function))
}

func k8sPeriodic(c *call) *val {
	var args []*val
	if ctx := c.Param(ir.Context); ctx != nil {
		args = append(args, ctx)
	}
	policy := engine.Policy{
		Library: "wait", Attempts: engine.Unlimited, Context: engine.NewContext(trace.OutOfSight, nil),
		Again: func(*val) *val { return value.True }, Wait: unknownWait,
	}
	if period := c.Param(ir.Duration); period != nil {
		policy.Wait = func(int) *val { return k8sJitter(period, c.Param(ir.Float).OrZero()) }
	}
	c.Retry(policy, func() *val { return c.CallFuncFor(nil, c.Param(ir.Function), args...) })
	return value.Zero
}
