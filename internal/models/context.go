package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{"context", "golang.org/x/net/context"},
		Values: table{
			"Background TODO":            func(c *call) *val { return engine.NewContext(trace.Background, c.At).Value() },
			"WithCancel WithCancelCause": withCancel,
			"WithoutCancel":              func(c *call) *val { return c.Context(c.Arg(0)).Detach(c.At).Value() },
			"WithValue": func(c *call) *val {
				ctx := c.Context(c.Arg(0)).Derive()
				ctx.Key, ctx.Item = c.Arg(1), c.Arg(2)
				return ctx.Value()
			},
			"Context.Done Context.Err Context.Deadline": func(c *call) *val { return c.Context(c.Arg(0)).Invoke(c) },
			"Context.Value": nothing,
		},
		Acts: table{
			"WithTimeout WithTimeoutCause":   func(c *call) *val { return withLimit(c, c.Arg(0), c.Timeout(c.Arg(1))) },
			"WithDeadline WithDeadlineCause": func(c *call) *val { return withLimit(c, c.Arg(0), c.Timeout(until(c.Arg(1)))) },
			"AfterFunc": func(c *call) *val {
				c.Schedule(func() { c.CallFunc(c.Arg(1)) })
				return c.Results(0)
			},
		},
	})
	All.Add(engine.Library{Paths: []string{"os/signal"}, Values: table{"NotifyContext": withCancel}})
}

func withCancel(c *call) *val {
	ctx, cancel := c.Cancellable(c.Context(c.Arg(0)))
	return value.Tuple(ctx.Value(), cancel)
}

func withLimit(c *call, parent *val, limit trace.Limit) *val {
	// A context with a timeout of zero has a deadline all the same.
	if limit.State == trace.None || limit.State == trace.Partial {
		limit.State = trace.Unknown
	}
	ctx, cancel := c.Cancellable(c.Bound(c.Context(parent), trace.ContextDeadline, limit))
	return value.Tuple(ctx.Value(), cancel)
}
