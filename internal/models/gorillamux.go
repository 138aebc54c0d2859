package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const matchers = "Methods Host Headers HeadersRegexp Queries Schemes MatcherFunc Name NewRoute BuildVarsFunc"
	on := func(names string) string { return methodsOf("Router", names) + methodsOf("Route", names) }
	All.Add(engine.Library{
		Paths: []string{"github.com/gorilla/mux"},
		Values: table{
			"NewRouter": func(c *call) *val { return newRouter(c, own(c, "Router")) },
			methodsOf("Router", "StrictSlash SkipClean UseEncodedPath"): argument(0),
			"CORSMethodMiddleware": passThrough,
		},
		Acts: table{
			"Router.Use": func(c *call) *val {
				addMiddleware(c, routesOf(c, c.Arg(0)), elementsOf(c, c.Last()), unchanged)
				return value.Zero
			},
			"Router.Handle Router.HandleFunc": func(c *call) *val {
				r := muxRouteOf(c)
				r.path = c.Arg(1).Pattern()
				return r.add(c, c.Arg(2))
			},
			"Route.Handler Route.HandlerFunc": func(c *call) *val { return muxRouteOf(c).add(c, c.Arg(1)) },
			on("Path PathPrefix"): func(c *call) *val {
				r := muxRouteOf(c)
				r.path = strings.TrimSuffix(r.path, "/") + c.Arg(1).Pattern()
				return value.Of(r)
			},
			on(matchers): func(c *call) *val { return value.Of(muxRouteOf(c)) },
			"Route.Subrouter": func(c *call) *val {
				r, sub := muxRouteOf(c), c.New(own(c, "Router"))
				c.Set(sub, routerField, value.Of(nestRouter(c, r.router, strings.TrimSuffix(r.path, "/"))))
				return sub
			},
			"Router.ServeHTTP": serveRoutes,
		},
	})
	All.Add(engine.Library{
		Paths: []string{"github.com/gorilla/handlers"},
		Values: table{
			"LoggingHandler CombinedLoggingHandler CustomLoggingHandler":                                     wrapping(1),
			"CORS RecoveryHandler CanonicalHost":                                                             passThrough,
			"CompressHandler CompressHandlerLevel ContentTypeHandler HTTPMethodOverrideHandler ProxyHeaders": wrapping(0),
		},
	})
	All.Add(engine.Library{
		Paths:  []string{"go.opentelemetry.io/contrib/instrumentation/github.com/gorilla/mux/otelmux"},
		Values: table{"Middleware": passThrough},
	})
}

// muxRoute is a route that is being described.
type muxRoute struct {
	value.IsNative
	router *router
	path   string
}

// muxRouteOf returns a copy of the route that a method is called on, or a new route of a router.
func muxRouteOf(c *call) *muxRoute {
	if r, ok := value.As[*muxRoute](c.Arg(0)); ok {
		return &muxRoute{router: r.router, path: r.path}
	}
	holder := c.Arg(0)
	if strings.HasPrefix(c.Call.Func.Name, "Route.") {
		holder = c.New(ir.Symbol{})
	}
	return &muxRoute{router: routesOf(c, holder)}
}

func (r *muxRoute) add(c *call, handler *val) *val {
	r.router.handle(c, r.path, handler)
	return value.Of(r)
}
