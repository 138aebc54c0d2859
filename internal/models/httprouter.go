package models

import "github.com/resilvet/resilvet/internal/engine"

func init() {
	add := func(c *call, method, path string) *val {
		return routerOf(c, c.Arg(0)).handle(c, method+" "+path, c.Last())
	}
	All.Add(engine.Library{
		Paths:  []string{"github.com/julienschmidt/httprouter"},
		Values: table{"New": func(c *call) *val { return newRouter(c, own(c, "Router")) }},
		Acts: table{
			methodsOf("Router", "GET POST PUT PATCH DELETE HEAD OPTIONS"): func(c *call) *val { return add(c, c.Call.Method, c.Arg(1).Pattern()) },
			methodsOf("Router", "Handle Handler HandlerFunc"):             func(c *call) *val { return add(c, c.Arg(1).Pattern(), c.Arg(2).Pattern()) },
			"Router.ServeHTTP": serveRoutes,
		},
	})
}
