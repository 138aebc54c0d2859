package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const httputilPath = "net/http/httputil"

func init() {
	All.Add(engine.Library{
		Paths: []string{httputilPath},
		Values: table{
			"DumpRequest DumpRequestOut DumpResponse": nothing,
			"NewSingleHostReverseProxy":               func(c *call) *val { return c.New(own(c, "ReverseProxy")) },
		},
		Acts: table{"ReverseProxy.ServeHTTP": proxyRequest},
	})
}

// proxyRequest sends the inbound request on through a transport, with no client to limit it.
func proxyRequest(c *call) *val {
	get := func(name string, class ir.Class) *val {
		return c.Get(c.Arg(0), httputilPath+".ReverseProxy."+name, class)
	}
	out := cloneRequest(c, c.Arg(2), requestContext(c, c.Arg(2)).Value())
	if director := get("Director", ir.Function); !director.IsNil() {
		c.CallFunc(director, out)
	}
	if rewrite := get("Rewrite", ir.Function); !rewrite.IsNil() {
		typ := ir.Symbol{Package: httputilPath, Name: "ProxyRequest"}
		pair := c.New(typ)
		c.Set(pair, field(typ, "In"), c.Arg(2))
		c.Set(pair, field(typ, "Out"), out)
		c.CallFunc(rewrite, pair)
		out = c.Get(pair, field(typ, "Out"), ir.Request)
	}
	var client *trace.Client
	if built := builtAt(c, c.Arg(0)); built != nil {
		client = &trace.Client{Name: "the reverse proxy", Built: built, ByLibrary: true, Timeout: none}
	}
	c.Through(client, func() *val { return roundTrip(c, get("Transport", ir.Interface), out) })
	return value.Zero
}
