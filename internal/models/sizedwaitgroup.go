package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
)

func init() {
	All.Add(engine.Library{Paths: []string{"github.com/remeh/sizedwaitgroup"}, Values: table{
		"New": func(c *call) *val {
			return c.Load(limitIfPositive(c, c.New(own(c, "SizedWaitGroup")), "sized wait group", c.Arg(0)), ir.Struct)
		},
		"SizedWaitGroup.Done": nothing,
		"SizedWaitGroup.Wait": await,
	}, Gates: table{
		"SizedWaitGroup.Add SizedWaitGroup.AddWithContext": func(c *call) *val {
			if guard := guardOf(c, c.Arg(0)); guard != nil {
				c.Acquire(guard)
			}
			return c.Results(0)
		},
	}})
}
