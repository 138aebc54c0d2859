package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const concPath = "github.com/sourcegraph/conc"

// concContext is where a pool keeps the context that it gives to its tasks.
const concContext = "·context"

func init() {
	pools := func(methods string) (names string) {
		for typ := range strings.FieldsSeq("Pool ErrorPool ContextPool ResultPool ResultErrorPool ResultContextPool Stream") {
			names += methodsOf(typ, methods)
		}
		return names
	}
	All.Add(engine.Library{
		Paths:  []string{concPath},
		Values: table{"NewWaitGroup": func(c *call) *val { return c.New(own(c, "WaitGroup")) }, "WaitGroup.Wait WaitGroup.WaitAndRecover": await},
		Acts:   table{"WaitGroup.Go": goroutine(1)},
	})
	// Each kind of pool is made from another and shares its limit, so one object stands for all.
	All.Add(engine.Library{
		Paths: []string{concPath + "/pool", concPath + "/stream"},
		Values: table{
			"New NewWithResults":       func(c *call) *val { return c.New(own(c, "Pool")) },
			pools("WithMaxGoroutines"): func(c *call) *val { return limitTo(c, c.Arg(0), "conc pool", c.Arg(1)) },
			pools("WithContext"): func(c *call) *val {
				ctx, _ := c.Cancellable(c.Context(c.Arg(1)))
				c.Set(c.Arg(0), concContext, ctx.Value())
				return c.Arg(0)
			},
			pools("WithErrors WithFirstError WithCancelOnError WithCollectErrored WithFailFast"): argument(0),
			pools("Wait"): await,
		},
		Acts: table{pools("Go"): func(c *call) *val {
			var args []*val
			if strings.Contains(c.Call.Func.Name, "ContextPool") {
				args = append(args, c.Get(c.Arg(0), concContext, ir.Context))
			}
			c.Go(true, guardOf(c, c.Arg(0)), func() { c.CallFunc(c.Arg(1), args...) })
			return value.Zero
		}},
	})
	All.Add(engine.Library{Paths: []string{concPath + "/iter"}, Acts: table{
		"ForEach ForEachIdx Map MapErr Iterator.ForEach Iterator.ForEachIdx Mapper.Map Mapper.MapErr": func(c *call) *val {
			// What the func captures serves any number of calls.
			c.Hand(c.Last())
			c.Go(true, &trace.Guard{Name: "conc iterator", Built: c.At}, func() { c.CallFunc(c.Last()) })
			return await(c)
		},
	}})
}
