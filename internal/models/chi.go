package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	on := func(names string) string { return methodsOf("Mux", names) + methodsOf("Router", names) }
	add := func(c *call, pattern string) *val { return routesOf(c, c.Arg(0)).handle(c, pattern, c.Last()) }
	All.Add(engine.Library{
		Paths:  []string{"github.com/go-chi/chi"},
		Values: table{"NewRouter NewMux": func(c *call) *val { return newRouter(c, own(c, "Mux")) }},
		Acts: table{
			on("Use"): func(c *call) *val {
				addMiddleware(c, routesOf(c, c.Arg(0)), elementsOf(c, c.Arg(1)), unchanged)
				return value.Zero
			},
			on("With"): func(c *call) *val {
				v, group := routesOf(c, c.Arg(0)).group(c, own(c, "Mux"), "")
				addMiddleware(c, group, elementsOf(c, c.Arg(1)), unchanged)
				return v
			},
			on("Group"): func(c *call) *val { return chiGroup(c, "") },
			on("Route"): func(c *call) *val { return chiGroup(c, c.Arg(1).Pattern()) },
			on("Get Post Put Patch Delete Head Options Connect Trace Query"): func(c *call) *val {
				return add(c, strings.ToUpper(c.Call.Method)+" "+c.Arg(1).Pattern())
			},
			on("Method MethodFunc"):         func(c *call) *val { return add(c, c.Arg(1).Pattern()+" "+c.Arg(2).Pattern()) },
			on("Handle HandleFunc"):         func(c *call) *val { return add(c, c.Arg(1).Pattern()) },
			on("Mount"):                     func(c *call) *val { return add(c, strings.TrimSuffix(c.Arg(1).Pattern(), "/")+"/*") },
			on("NotFound MethodNotAllowed"): func(c *call) *val { return add(c, "/*") },
			on("ServeHTTP"):                 serveRoutes,
		},
	})
	All.Add(engine.Library{
		Paths: []string{"github.com/go-chi/chi/middleware", "github.com/go-chi/cors"},
		Acts: table{"Timeout": func(c *call) *val {
			limit := c.Timeout(c.Arg(0))
			return middleware(func(next *val) *val { return timeoutHandler(c, next, limit) })
		}},
		Values: table{"New": func(c *call) *val {
			if strings.HasSuffix(c.Call.Func.Package, "/cors") {
				return c.Results(0)
			}
			// This one puts a handler in the place of the rest of the chain.
			return middleware(func(*val) *val { return c.Arg(0) })
		}},
		Rest: passThrough,
	})
}

func chiGroup(c *call, prefix string) *val {
	group, _ := routesOf(c, c.Arg(0)).group(c, own(c, "Mux"), prefix)
	if !c.Last().IsNil() {
		c.CallFunc(c.Last(), group)
	}
	return group
}
