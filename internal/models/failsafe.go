package models

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const failsafePath = "github.com/failsafe-go/failsafe-go"

// The parts of an executor, and of the execution that it gives to an operation or a delay function.
const (
	failsafePolicies = "·policies"
	failsafeContext  = "·context"
	failsafeResult   = "·result"
	failsafeError    = "·error"
)

func failsafeType(pkg, name string) ir.Symbol {
	return ir.Symbol{Package: strings.TrimSuffix(failsafePath+"/"+pkg, "/"), Name: name}
}

func init() {
	execution := func(method string) string {
		return "Execution." + method + " ExecutionInfo." + method + " ExecutionAttempt." + method
	}
	part := func(name string, class ir.Class) engine.Model {
		return func(c *call) *val { return c.Get(c.Arg(0), name, class) }
	}
	All.Add(engine.Library{
		Paths: []string{failsafePath},
		Values: table{
			"With":    func(c *call) *val { return newExecutor(c, c.Arg(0)) },
			"WithAny": func(c *call) *val { return newExecutor(c, c.NewSlice(c.Arg(0))) },
			"Executor.Compose Executor.ComposeAny": func(c *call) *val {
				executor := c.Clone(c.Arg(0), failsafeType("", "Executor"))
				c.Set(executor, failsafePolicies, c.Append(c.Get(executor, failsafePolicies, ir.Slice), c.NewSlice(c.Arg(1))))
				return executor
			},
			"Executor.WithContext": func(c *call) *val {
				executor := c.Clone(c.Arg(0), failsafeType("", "Executor"))
				c.Set(executor, failsafeContext, c.Arg(1))
				return executor
			},
			methodsOf("Executor", "OnDone OnSuccess OnFailure"): argument(0),
			execution("Context") + " Executor.Context":          part(failsafeContext, ir.Context),
			execution("LastResult"):                             part(failsafeResult, ir.Other),
			execution("LastError"):                              part(failsafeError, ir.Error),
			methodsOf("ExecutionResult", "Get Result Error"):    await,
		},
		Acts: table{
			methodsOf("Executor", "Run RunWithExecution Get GetWithExecution"): failsafeRun,
			methodsOf("Executor", "RunAsync RunAsyncWithExecution GetAsync GetAsyncWithExecution"): func(c *call) *val {
				c.Go(true, nil, func() { failsafeRun(c) })
				return c.Results(0)
			},
		},
	})
	All.Add(engine.Library{Paths: []string{failsafePath + "/..."}})
}

func newExecutor(c *call, policies *val) *val {
	executor := c.New(failsafeType("", "Executor"))
	c.Set(executor, failsafePolicies, policies)
	c.Set(executor, failsafeContext, engine.NewContext(trace.Background, c.At).Value())
	return executor
}

func newExecution(c *call, ctx *engine.Context, last *val) *val {
	execution := c.New(failsafeType("", "Execution"))
	c.Set(execution, failsafeContext, ctx.Value())
	c.Set(execution, failsafeResult, last.Part(0))
	c.Set(execution, failsafeError, last.Part(1))
	return execution
}

func failsafeRun(c *call) *val {
	classes := dataAndError
	if strings.HasPrefix(c.Call.Method, "Run") {
		classes = justError
	}
	result := failsafeExecute(c, c.Arg(0), c.Context(c.Get(c.Arg(0), failsafeContext, ir.Context)), func(ctx *engine.Context) *val {
		var args []*val
		if strings.HasSuffix(c.Call.Method, "WithExecution") {
			args = append(args, newExecution(c, ctx, value.Unknown(0)))
		}
		result := c.Attempt(c.Arg(1), classes, args...)
		if len(classes) == 1 {
			return value.Tuple(value.Zero, result)
		}
		return result
	})
	if len(classes) == 1 {
		return result.Part(1)
	}
	return result
}

// guardedWork is an operation as a policy sees it. It gives a result and an error.
type guardedWork func(ctx *engine.Context) *val

// failsafeExecute runs work under an executor's policies, of which the first is the outermost.
func failsafeExecute(c *call, executor *val, ctx *engine.Context, work guardedWork) *val {
	policies, exact := c.Elements(c.Get(executor, failsafePolicies, ir.Slice))
	if !exact {
		policies = []*val{value.Unknown(0)}
	}
	for _, policy := range slices.Backward(policies) {
		inner := work
		work = func(ctx *engine.Context) *val { return applyFailsafePolicy(c, policy.Present(), ctx, inner) }
	}
	return work(ctx)
}
