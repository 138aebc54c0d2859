package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	on := func(names string) string { return methodsOf("Mux", names) + methodsOf("Router", names) }
	All.Add(engine.Library{
		Paths:  []string{"github.com/go-chi/chi"},
		Values: table{"NewRouter NewMux": func(c *call) *val { return newRouter(c, own(c, "Mux")) }},
		Acts: table{
			on("Use"): func(c *call) *val {
				routerOf(c, c.Arg(0)).use(c, c.Arg(1))
				return value.Zero
			},
			on("With"): func(c *call) *val {
				v, group := routerOf(c, c.Arg(0)).group(c, own(c, "Mux"), "")
				group.use(c, c.Arg(1))
				return v
			},
			on("Group"): func(c *call) *val { return chiGroup(c, "") },
			on("Route"): func(c *call) *val { return chiGroup(c, c.Arg(1).Pattern()) },
			on("Get Post Put Patch Delete Head Options Connect Trace"): func(c *call) *val {
				return routerOf(c, c.Arg(0)).handle(c, strings.ToUpper(c.Call.Method)+" "+c.Arg(1).Pattern(), c.Arg(2))
			},
			on("Method MethodFunc"): func(c *call) *val {
				return routerOf(c, c.Arg(0)).handle(c, c.Arg(1).Pattern()+" "+c.Arg(2).Pattern(), c.Arg(3))
			},
			on("Handle HandleFunc"): func(c *call) *val { return routerOf(c, c.Arg(0)).handle(c, c.Arg(1).Pattern(), c.Arg(2)) },
			on("Mount"): func(c *call) *val {
				return routerOf(c, c.Arg(0)).handle(c, strings.TrimSuffix(c.Arg(1).Pattern(), "/")+"/*", c.Arg(2))
			},
			on("ServeHTTP"): func(c *call) *val { return routerOf(c, c.Arg(0)).serve(c, c.Arg(1), c.Arg(2)) },
		},
	})
	All.Add(engine.Library{
		Paths: []string{"github.com/go-chi/chi/middleware", "github.com/go-chi/cors"},
		Acts: table{"Timeout": func(c *call) *val {
			limit := c.Timeout(c.Arg(0))
			return middleware(func(next *val) *val { return timeoutHandler(c, next, limit) })
		}},
		Rest: passThrough,
	})
}

func chiGroup(c *call, prefix string) *val {
	group, _ := routerOf(c, c.Arg(0)).group(c, own(c, "Mux"), prefix)
	c.CallFunc(c.Last(), group)
	return group
}
