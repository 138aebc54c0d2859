package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// antsTask is where a pool keeps the func that it runs for each argument.
const antsTask = "·task"

func init() {
	newPool := func(sizeIndex int) engine.Model {
		return func(c *call) *val {
			pool := c.New(own(c, strings.TrimPrefix(c.Call.Method, "New")))
			c.Set(pool, antsTask, c.Param(ir.Function).OrZero())
			return c.Return(limitIfPositive(c, pool, "ants pool", c.Arg(sizeIndex)))
		}
	}
	start := func(c *call, guard *trace.Guard, task *val, args ...*val) *val {
		c.Go(false, guard, func() { c.CallFunc(task, args...) })
		return c.Results(0)
	}
	All.Add(engine.Library{
		Paths: []string{"github.com/panjf2000/ants"},
		Values: table{
			"NewPool NewPoolWithFunc NewPoolWithFuncGeneric":                newPool(0),
			"NewMultiPool NewMultiPoolWithFunc NewMultiPoolWithFuncGeneric": newPool(1),
		},
		Acts: table{
			"Submit":                       func(c *call) *val { return start(c, nil, c.Arg(0)) },
			"Pool.Submit MultiPool.Submit": func(c *call) *val { return start(c, guardOf(c, c.Arg(0)), c.Arg(1)) },
			"PoolWithFunc.Invoke PoolWithFuncGeneric.Invoke MultiPoolWithFunc.Invoke MultiPoolWithFuncGeneric.Invoke": func(c *call) *val {
				return start(c, guardOf(c, c.Arg(0)), c.Get(c.Arg(0), antsTask, ir.Function), c.Arg(1))
			},
		},
	})
}

// limitIfPositive is limitTo for a library in which a size of zero is no limit either.
func limitIfPositive(c *call, group *val, name string, size *val) *val {
	if size.Is(0) {
		return group
	}
	return limitTo(c, group, name, size)
}
