package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
)

func init() {
	send := func(c *call, request *val) *val {
		client := c.Arg(1)
		if client.IsNil() {
			client = c.Variable(httpType("DefaultClient"), ir.Pointer)
		}
		return do(c, client, withContext(c, request, c.Arg(0)))
	}
	acts := table{"Do": func(c *call) *val { return send(c, c.Arg(2)) }}
	for name, build := range shorthands {
		acts[name] = func(c *call) *val { return send(c, build(c, c.Args[2:])) }
	}
	All.Add(engine.Library{Paths: []string{"golang.org/x/net/context/ctxhttp"}, Acts: acts})
}
