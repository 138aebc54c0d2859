package models

import (
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	ginPath     = "github.com/gin-gonic/gin"
	ginRequest  = ginPath + ".Context.Request"
	ginRoot     = ginPath + ".Engine.RouterGroup"
	ginFallback = ginPath + ".Engine.ContextWithFallback"
	// ginEngine is the engine that a group belongs to.
	ginEngine = "·engine"
)

func init() {
	on := func(names string) string {
		return methodsOf("Engine", names) + methodsOf("RouterGroup", names) + methodsOf("IRoutes", names) + methodsOf("IRouter", names)
	}
	All.Add(engine.Library{
		Paths:     []string{ginPath},
		Exchanges: []string{"Context"},
		Values: table{
			"New Default":                 newGin,
			"Engine.Handler Context.Copy": argument(0),
			"Engine.With":                 func(c *call) *val { return configureGin(c, c.Arg(0)) },
			"WrapF WrapH": func(made *call) *val {
				return engine.NewFunc(func(c *call) *val {
					return serveHTTP(c, made.Arg(0), value.Unknown(0), c.Get(c.Arg(0), ginRequest, ir.Request))
				})
			},
		},
		Acts: table{
			on("Use"): func(c *call) *val {
				group := ginGroupOf(c)
				addMiddleware(c, routesOf(c, group), elementsOf(c, c.Last()), ginLink(c, group))
				return c.Arg(0)
			},
			on("Group"): func(c *call) *val {
				group, _ := ginSubgroup(c, c.Arg(1).Pattern(), elementsOf(c, c.Last()))
				return group
			},
			on("GET POST PUT PATCH DELETE HEAD OPTIONS"): func(c *call) *val { return ginRoute(c, c.Call.Method+" "+c.Arg(1).Pattern()) },
			on("Handle"):                     func(c *call) *val { return ginRoute(c, c.Arg(1).Pattern()+" "+c.Arg(2).Pattern()) },
			on("Any"):                        func(c *call) *val { return ginRoute(c, c.Arg(1).Pattern()) },
			on("Match"):                      func(c *call) *val { return ginRoute(c, c.Arg(2).Pattern()) },
			"Engine.NoRoute Engine.NoMethod": func(c *call) *val { return ginRoute(c, "/*") },
			"Engine.ServeHTTP": func(c *call) *val {
				return routesOf(c, c.Address(c.Arg(0), ginRoot)).serve(c, c.Arg(1), c.Arg(2))
			},
			"Engine.Run Engine.RunTLS": func(c *call) *val { return runGin(c, nil) },
			"Engine.RunListener":       func(c *call) *val { return runGin(c, c.Arg(1)) },
			"Engine.RunUnix":           func(c *call) *val { return runGin(c, listen(c, value.Text("unix"))) },
			"Context.Stream":           func(c *call) *val { return c.CallFuncFor([]ir.Class{ir.Bool}, c.Arg(1), value.Unknown(0)) },
			"Context.Next":             func(c *call) *val { return ginNext(c, c.Arg(0)) },
		},
		Rest: func(c *call) *val {
			if handler := inertGinHandler(c); handler != nil {
				return handler
			}
			return respond(c)
		},
	})
	All.Add(engine.Library{
		Paths: []string{
			"github.com/gin-contrib/cors", "github.com/gin-contrib/gzip", "github.com/gin-contrib/requestid", "github.com/gin-contrib/zap",
			"go.opentelemetry.io/contrib/instrumentation/github.com/gin-gonic/gin/otelgin",
		},
		Rest: inertGinHandler,
	})
	All.Add(engine.Library{Paths: []string{ginPath + "/..."}})
	All.Add(engine.Library{
		Paths: []string{"github.com/gin-contrib/timeout"},
		Values: table{
			"WithTimeout":  optionOf(func(c *call, limit *trace.Limit) { *limit = c.Timeout(c.Arg(0)) }),
			"WithResponse": optionOf(func(*call, *trace.Limit) {}),
		},
		Acts: table{"New": ginTimeout},
	})
}

func newGin(c *call) *val {
	gin := c.New(own(c, "Engine"))
	root := c.Address(gin, ginRoot)
	routerOf(c, root)
	c.Set(root, ginEngine, gin)
	return configureGin(c, gin)
}

func configureGin(c *call, gin *val) *val {
	if len(c.Call.Params) > 0 {
		for _, option := range elementsOf(c, c.Last()) {
			c.CallFunc(option, gin)
		}
	}
	return gin
}

// ginGroupOf returns the group that a method is called on, which an engine embeds.
func ginGroupOf(c *call) *val {
	if typ := engine.TypeOf(c.Arg(0)); typ != nil && typ.Name == "Engine" || strings.HasPrefix(c.Call.Func.Name, "Engine.") {
		return c.Address(c.Arg(0), ginRoot)
	}
	return c.Arg(0)
}

func ginSubgroup(c *call, prefix string, middleware []*val) (*val, *router) {
	parent := ginGroupOf(c)
	group, r := routesOf(c, parent).group(c, ir.Symbol{Package: ginPath, Name: "RouterGroup"}, prefix)
	c.Set(group, ginEngine, c.Get(parent, ginEngine, ir.Pointer))
	addMiddleware(c, r, middleware, ginLink(c, parent))
	return group, r
}

// ginRoute gives a route a group of its own, as middleware that is added later does not apply to it.
func ginRoute(c *call, pattern string) *val {
	if handlers := elementsOf(c, c.Last()); len(handlers) > 0 {
		last := len(handlers) - 1
		group, r := ginSubgroup(c, "", handlers[:last])
		gin := c.Get(group, ginEngine, ir.Pointer)
		r.handle(c, pattern, handlerFunc(func(c *call, _, request *val) { c.CallFunc(handlers[last], newGinContext(c, gin, request)) }))
	}
	return c.Arg(0)
}

func newGinContext(c *call, gin, request *val) *val {
	exchange := newExchange(c, ir.Symbol{Package: ginPath, Name: "Context"}, ginRequest, request)
	if c.Get(gin, ginFallback, ir.Bool).Is(0) {
		return alsoContext(exchange, nil)
	}
	return exchange
}

// ginLink runs a middleware. Gin goes on to the next handler when one returns without calling Next.
func ginLink(c *call, group *val) func(*val) *val {
	gin := c.Get(group, ginEngine, ir.Pointer)
	return func(handler *val) *val {
		return chainLink(func(c *call, request, rest *val) {
			if !engine.Resolved(handler) {
				return
			}
			exchange, called := newGinContext(c, gin, request), false
			c.Set(exchange, exchangeNext, engine.NewFunc(func(inner *call) *val {
				called = called || inner.Recording()
				return inner.CallFunc(rest, inner.Arg(0))
			}))
			if c.CallFunc(handler, exchange); !called {
				ginNext(c, exchange)
			}
		})
	}
}

func ginNext(c *call, exchange *val) *val {
	callNext(c, exchange, ginRequest)
	return value.Zero
}

// inertGinHandler is the model of a function that returns middleware which sets no deadline.
func inertGinHandler(c *call) *val {
	if len(c.Call.Results) != 1 || c.Call.Results[0] != ir.Function {
		return nil
	}
	return engine.NewFunc(func(*call) *val { return value.Zero })
}

func runGin(c *call, listener *val) *val {
	r := routesOf(c, c.Address(c.Arg(0), ginRoot))
	return serveBare(c, listener, handlerFunc(func(c *call, w, request *val) { r.serve(c, w, request) }))
}

func ginTimeout(made *call) *val {
	limit := trace.Fixed(5 * time.Second)
	if !applyOptions(made, made.Last(), &limit) {
		return value.Unknown(0)
	}
	return engine.NewFunc(func(c *call) *val {
		return underTimeout(c, made, c.Arg(0), ginRequest, limit, func() { ginNext(c, c.Arg(0)) })
	})
}
