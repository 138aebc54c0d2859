package models

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const resiliencePath = "github.com/resilvet/resilvet/resilience"

func resilienceName(name string) ir.Symbol { return ir.Symbol{Package: resiliencePath, Name: name} }

// resilienceConfig is where a Policy keeps its Config.
const resilienceConfig = "·config"

func init() {
	set := optionOf[*resilienceCall]
	All.Add(engine.Library{
		Paths: []string{resiliencePath},
		Values: table{
			"Idempotent": set(func(_ *call, r *resilienceCall) { r.idempotent = true }),
			"WithKey":    set(func(c *call, r *resilienceCall) { r.key = c.Arg(0) }),
			"Once":       set(func(_ *call, r *resilienceCall) { r.once = true }),
			"KeepOpen":   set(func(*call, *resilienceCall) {}),
			"NewKey":     func(c *call) *val { return value.Unknown(c.Between(value.Fresh)) },
			"Key": func(c *call) *val {
				if key, _ := c.Context(c.Arg(0)).Find(isKey(resilienceKey)); key != nil {
					return key
				}
				return c.Results(0)
			},
			"Mark":                            markClass,
			"Classify":                        func(c *call) *val { return failureClass(c, c.Arg(0)) },
			"Policy.State":                    breakerState,
			"Policy.Observe Fallback.Resolve": nothing,
		},
		Gates: table{
			"Shedder.Admit": func(c *call) *val {
				c.Acquire(&trace.Guard{Name: "shedder"})
				return c.Results(0)
			},
		},
		Acts: table{
			"New MustNew": newResiliencePolicy,
			"Do": func(c *call) *val {
				r := &resilienceCall{policy: c.Arg(1)}
				// An option that is out of sight may be any, and none of them makes a retry unsafe.
				r.idempotent = !applyOptions(c, c.Last(), r) || r.idempotent
				r.transient = func(result *val) *val { return r.transientError(c, result.Part(1)) }
				return r.run(c, c.Context(c.Arg(0)), func(ctx *engine.Context) *val { return c.Attempt(c.Arg(2), dataAndError, ctx.Value()) })
			},
			"Hop": func(c *call) *val {
				parent, limit := c.Context(c.Arg(0)), c.Timeout(c.Arg(1))
				limit.Derived = limit.Derived || parent.Deadline != nil || !parent.Origin.Endless()
				return withLimit(c, c.Arg(0), limit)
			},
		},
	})
}

// The keys under which an attempt's context holds its idempotency key, and says that a policy retries it.
var resilienceKey, resilienceRetried = &contextKey{}, &contextKey{}

func isKey(wanted *contextKey) func(*val) bool {
	return func(key *val) bool { return key.Native == wanted }
}

func withItem(ctx *engine.Context, key *contextKey, item *val) *engine.Context {
	ctx = ctx.Derive()
	ctx.Key, ctx.Item = value.Of(key), item
	return ctx
}

// resilienceSetting reads a field of a policy's Config. Its path is as in "Retry.Budget.Unlimited".
func resilienceSetting(c *call, policy *val, path string, class ir.Class) *val {
	holder, owner := c.Get(policy, resilienceConfig, ir.Pointer).Map(func(held *val) *val {
		if config, ok := value.As[*frozenConfig](held); ok {
			return config.fields
		}
		return value.Unknown(0)
	}), "Config"
	names := strings.Split(path, ".")
	for _, name := range names[:len(names)-1] {
		holder, owner = setting(c, holder, resilienceName(owner), name, ir.Struct), name
	}
	return setting(c, holder, resilienceName(owner), names[len(names)-1], class)
}

// frozenConfig is a policy's own copy of its Config, which nothing that gets the policy can change.
type frozenConfig struct {
	value.IsNative
	fields *val
}

func newResiliencePolicy(c *call) *val {
	policy := c.New(resilienceName("Policy"))
	c.Set(policy, resilienceConfig, value.Of(&frozenConfig{fields: c.Arg(0)}))
	if rate := resilienceSetting(c, policy, "Breaker.FailureRate", ir.Float); !rate.Is(0) {
		breaker := &trace.Breaker{Library: "resilience"}
		tripsOnRatio(breaker, c.At, resilienceSetting(c, policy, "Breaker.MinCalls", ir.Int))
		c.NewBreaker(policy, breaker)
		// With a rate that is out of sight, there may be no breaker to find fault with.
		if _, known := rate.Exact(); !known {
			breaker.Kept, breaker.Ratio = true, nil
		}
	}
	if size := resilienceSetting(c, policy, "Bulkhead.MaxConcurrent", ir.Int); !size.Is(0) {
		limitTo(c, policy, "bulkhead", size)
	}
	// Set shows whoever looks into a transport that this part of it limits time.
	if r := (&resilienceCall{policy: policy}); r.timeout(c).State != trace.None || r.total(c).State != trace.None {
		policy.Set = c.At
	}
	return c.Return(policy)
}

// resilienceCall is one call under a policy.
type resilienceCall struct {
	policy           *val
	idempotent, once bool
	key              *val
	// transient says whether the result of an attempt is worth another.
	transient func(result *val) *val
}

func (r *resilienceCall) timeout(c *call) trace.Limit {
	return engine.Limit(orDefault(resilienceSetting(c, r.policy, "Timeout", ir.Duration), duration(10*time.Second)))
}

func (r *resilienceCall) total(c *call) trace.Limit {
	return engine.Limit(resilienceSetting(c, r.policy, "Total", ir.Duration))
}

// run applies the guards from the outside in: total time, retry, breaker, bulkhead, timeout.
func (r *resilienceCall) run(c *call, ctx *engine.Context, work guardedWork) *val {
	declared := r.idempotent || !resilienceSetting(c, r.policy, "Idempotent", ir.Bool).Is(0)
	retry := r.retry(c, declared || r.key != nil)
	total := r.total(c)
	ctx = c.Bound(ctx, trace.PolicyTimeout, total)
	if !retry.Attempts.Is(1) {
		// Total is there to cut the retries short: they get what remains of it.
		total.Derived = true
		ctx = c.Bound(ctx, trace.PolicyTimeout, total)
		nested, _ := ctx.Find(isKey(resilienceRetried))
		retry.Budgeted = retry.Budgeted || nested != nil
		ctx = withItem(ctx, resilienceRetried, value.True)
	}
	if r.key != nil {
		ctx = withItem(ctx, resilienceKey, r.key)
	}
	retry.Context = ctx
	breaker := c.UseBreaker(r.policy)
	attempt := func() *val {
		return c.Limited(guardOf(c, r.policy), func() *val { return work(c.Bound(ctx, trace.PolicyTimeout, r.timeout(c))) })
	}
	guarded := func() *val {
		if breaker == nil {
			return attempt()
		}
		if result, ran := c.Guarded(breaker, attempt); ran {
			return result
		}
		return failing(dataAndError, resilienceRejection(c))
	}
	return amendCalls(c, func() *val { return c.Retry(retry, guarded) }, func(made *trace.Call) {
		// Where an HTTP request carries the key can be seen, and must be.
		made.Request.Keyed = made.Request.Keyed || declared || r.key != nil && made.Protocol != trace.HTTP
	})
}

// amendCalls runs work, and changes what the trace says of the remote calls that it makes.
func amendCalls(c *call, work func() *val, amend func(*trace.Call)) *val {
	out := c.Trace()
	first := len(out.Calls)
	result := work()
	for _, made := range out.Calls[first:] {
		amend(made)
	}
	return result
}

func resilienceRejection(c *call) *val {
	typ := resilienceName("Error")
	err := c.New(typ)
	c.Set(err, field(typ, "Reason"), value.Text("circuit_open"))
	c.Set(err, "·matches", rejection(c, resilienceName("ErrRejected")))
	return err.Boxed(&typ).With(value.Verdict)
}

// resilienceJitter holds the least and greatest factor of FullJitter, EqualJitter, ProportionalJitter and NoJitter.
var resilienceJitter = [...][2]float64{{0, 1}, {0.5, 1}, {0.5, 1.5}, {1, 1}}

func (r *resilienceCall) retry(c *call, safe bool) engine.Policy {
	get := func(name string, class ir.Class) *val { return resilienceSetting(c, r.policy, "Retry."+name, class) }
	policy := engine.Policy{
		Library: "resilience", At: builtAt(c, r.policy), Attempts: orDefault(get("Attempts", ir.Int), value.Number(1)),
		Again: r.transient, Budgeted: !get("Budget.Unlimited", ir.Bool).Is(1), ReadsRetryAfter: true,
	}
	if r.once || !safe {
		policy.Attempts = value.Number(1)
	}
	policy.Wait = func(n int) *val {
		const doubling, linear = 0, 1
		jitter, known := get("Jitter", ir.Int).Exact()
		if !known || jitter < 0 || int(jitter) >= len(resilienceJitter) {
			return unknownWait(n)
		}
		first := orDefault(get("Wait", ir.Duration), duration(100*time.Millisecond))
		wait := first
		switch backoff := get("Backoff", ir.Int); {
		case backoff.Is(doubling):
			wait = exponential(first, value.Number(2), n)
		case backoff.Is(linear):
			wait = exponential(first, value.Number(n+1), 1)
		}
		low, high := resilienceJitter[int(jitter)][0], resilienceJitter[int(jitter)][1]
		longest := orDefault(get("MaxWait", ir.Duration), value.Extreme(duration(10*time.Second), add(first, first), true))
		if wait = capped(wait, divide(longest, value.Number(high))); low == high {
			return wait
		}
		return scaled(wait, value.Number(low), value.Number(high))
	}
	return policy
}

// The classes of an error.
const (
	unknownClass = iota
	transientClass
	permanentClass
)

// classMarks are the errors that a classed error wraps, by class.
var classMarks = [...]*val{newError(nil), newError(nil), newError(nil)}

func markClass(c *call) *val {
	class, known := c.Arg(1).Exact()
	switch {
	case c.Arg(0).IsNil():
		return value.Zero
	case !known || class < 0 || int(class) >= len(classMarks):
		return value.Unknown(value.Verdict | value.NonNil)
	}
	return value.Of(&errorValue{wraps: []*val{c.Arg(0), classMarks[int(class)]}}).With(c.Flags(c.Arg(0)))
}

var failureClassMethod = &ir.Call{Mode: ir.Invoke, Method: "FailureClass", Results: []ir.Class{ir.Int}}

// failureClass is resilience.Classify.
func failureClass(c *call, err *val) *val {
	if slices.ContainsFunc(c.Methods(err), func(m ir.Method) bool { return m.Name == failureClassMethod.Method }) {
		return c.CallMethod(failureClassMethod, err)
	}
	for _, class := range [...]int{permanentClass, unknownClass, transientClass} {
		if search(c, err, wrapDepth, func(e *val) *val { return value.Bool(e.Native == classMarks[class].Native) }).Is(1) {
			return value.Number(class)
		}
	}
	switch broken := endsIn(c, err, trace.Transport); {
	case broken.Is(1):
		return value.Number(transientClass)
	case broken.Is(0):
		return value.Number(unknownClass)
	}
	return value.Unknown(value.Verdict)
}

func (r *resilienceCall) transientError(c *call, err *val) *val {
	if failed := engine.Failed(err); !failed.Is(1) {
		return failed
	}
	class := value.Number(unknownClass)
	if classify := resilienceSetting(c, r.policy, "Classify", ir.Function); !classify.IsNil() {
		class = c.CallFuncFor(failureClassMethod.Results, classify, err).With(verdictOn(classify))
	}
	if class.Is(unknownClass) {
		class = failureClass(c, err)
	}
	return equals(class, value.Number(transientClass))
}
