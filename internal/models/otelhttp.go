package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	otelhttpPath = "go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	otelhttpBase = otelhttpPath + ".Transport.rt"
)

func init() {
	acts := table{"Transport.RoundTrip": func(c *call) *val { return roundTrip(c, c.Get(c.Arg(0), otelhttpBase, ir.Interface), c.Arg(1)) }}
	for name, build := range shorthands {
		acts[name] = func(c *call) *val {
			return do(c, c.Variable(own(c, "DefaultClient"), ir.Pointer), withContext(c, build(c, c.Args[1:]), c.Arg(0)))
		}
	}
	All.Add(engine.Library{
		Paths: []string{otelhttpPath},
		Acts:  acts,
		Values: table{
			"NewHandler":    wrapping(0),
			"WithRouteTag":  wrapping(1),
			"NewMiddleware": passThrough,
			"NewTransport": func(c *call) *val {
				transport := c.New(own(c, "Transport"))
				c.Set(transport, otelhttpBase, c.Arg(0))
				return transport
			},
		},
		Variables: table{"DefaultClient": func(c *call) *val {
			client := c.New(httpType("Client"))
			c.Set(client, sharedName, value.Text("otelhttp.DefaultClient"))
			return client
		}},
	})
}
