package models

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	echoPath = "github.com/labstack/echo"
	// echoOuter holds the middleware of an Echo, which runs around all of its routes whenever they were added.
	echoOuter = "·outer"
)

func init() {
	on := func(names string) string { return methodsOf("Echo", names) + methodsOf("Group", names) }
	All.Add(engine.Library{
		Paths:     []string{echoPath},
		Exchanges: []string{"Context"},
		Values: table{
			"New NewWithConfig":  newEcho,
			"Context.Request":    func(c *call) *val { return c.Get(c.Arg(0), exchangeRequest, ir.Request) },
			"Context.SetRequest": setter(exchangeRequest),
			"WrapHandler": func(made *call) *val {
				return engine.NewFunc(func(c *call) *val {
					serveHTTP(c, made.Arg(0), value.Unknown(0), echoRequest(c, c.Arg(0)))
					return value.Zero
				})
			},
			"WrapMiddleware": wrapForEcho,
		},
		Acts: table{
			"Echo.Use Echo.Pre": func(c *call) *val {
				outer, _ := echoRouters(c, c.Arg(0))
				added := len(outer.middleware)
				addMiddleware(c, outer, elementsOf(c, c.Last()), echoLink(c))
				if c.Call.Method == "Pre" {
					outer.middleware = slices.Concat(outer.middleware[added:], outer.middleware[:added])
				}
				return value.Zero
			},
			"Group.Use": func(c *call) *val {
				addMiddleware(c, routesOf(c, c.Arg(0)), elementsOf(c, c.Last()), echoLink(c))
				return value.Zero
			},
			on("Group"): func(c *call) *val {
				group, _ := echoGroup(c, c.Arg(1).Pattern())
				return group
			},
			"Echo.Host": func(c *call) *val {
				group, _ := echoGroup(c, "")
				return group
			},
			on("GET POST PUT PATCH DELETE HEAD OPTIONS CONNECT TRACE QUERY"): func(c *call) *val {
				return echoRoute(c, c.Call.Method+" "+c.Arg(1).Pattern())
			},
			on("Any RouteNotFound"): func(c *call) *val { return echoRoute(c, c.Arg(1).Pattern()) },
			on("Match"):             func(c *call) *val { return echoRoute(c, c.Arg(2).Pattern()) },
			on("Add"):               func(c *call) *val { return echoRoute(c, c.Arg(1).Pattern()+" "+c.Arg(2).Pattern()) },
			"Echo.ServeHTTP": func(c *call) *val {
				outer, _ := echoRouters(c, c.Arg(0))
				return outer.serve(c, c.Arg(1), c.Arg(2))
			},
			"Echo.Start Echo.StartH2CServer": func(c *call) *val {
				if echoFive(c) {
					return startEcho(c, echoFiveServer(c), value.Zero)
				}
				return startEcho(c, echoField(c, "Server"), echoField(c, "Listener"))
			},
			"Echo.StartTLS Echo.StartAutoTLS": func(c *call) *val { return startEcho(c, echoField(c, "TLSServer"), echoField(c, "TLSListener")) },
			"Echo.StartServer":                func(c *call) *val { return startEcho(c, c.Arg(1), echoField(c, "Listener")) },
			"StartConfig.Start StartConfig.StartTLS": func(c *call) *val {
				server := echoFiveServer(c)
				c.Set(server, "net/http.Server.Handler", c.Arg(2))
				if before := c.Get(c.Arg(0), field(own(c, "StartConfig"), "BeforeServeFunc"), ir.Function); !before.IsNil() {
					c.CallFunc(before, server)
				}
				return startServer(c, "echo's server", server, nil)
			},
		},
		Rest: respond,
	})
	All.Add(engine.Library{
		Paths: []string{
			echoPath + "/middleware", "github.com/labstack/echo-jwt", "github.com/labstack/echo-otel", "github.com/labstack/echo-contrib/echoprometheus",
			"go.opentelemetry.io/contrib/instrumentation/github.com/labstack/echo/otelecho",
		},
		Acts: table{
			"ContextTimeout":           func(c *call) *val { return echoTimeout(c, c.Arg(0)) },
			"ContextTimeoutWithConfig": func(c *call) *val { return configuredEchoTimeout(c, "ContextTimeoutConfig") },
			"TimeoutWithConfig":        func(c *call) *val { return configuredEchoTimeout(c, "TimeoutConfig") },
		},
		Rest: passThrough,
	})
}

func echoFive(c *call) bool { return strings.HasSuffix(c.Call.Func.Package, "/v5") }

func echoField(c *call, name string) *val {
	return c.Get(c.Arg(0), field(own(c, "Echo"), name), ir.Pointer)
}

func newEcho(c *call) *val {
	echo := c.New(own(c, "Echo"))
	c.Set(echo, field(own(c, "Echo"), "Server"), c.New(httpType("Server")))
	c.Set(echo, field(own(c, "Echo"), "TLSServer"), c.New(httpType("Server")))
	routerOf(c, c.Address(echo, echoOuter))
	echoRouters(c, echo)
	return echo
}

// echoRouters returns the router that has an Echo's middleware, and the one under it that has its routes.
func echoRouters(c *call, echo *val) (outer, inner *router) {
	outer = routesOf(c, c.Address(echo, echoOuter))
	inner, ok := value.As[*router](c.Get(echo, routerField, ir.Pointer).Present())
	if !ok {
		inner = nestRouter(c, outer, "")
		c.Set(echo, routerField, value.Of(inner))
	}
	return outer, inner
}

// echoGroup returns a group under the receiver, with the middleware that ends the call's arguments.
func echoGroup(c *call, prefix string) (*val, *router) {
	if strings.HasPrefix(c.Call.Func.Name, "Echo.") {
		echoRouters(c, c.Arg(0))
	}
	group, r := routesOf(c, c.Arg(0)).group(c, own(c, "Group"), prefix)
	addMiddleware(c, r, elementsOf(c, c.Last()), echoLink(c))
	return group, r
}

// echoContextType returns echo.Context, also when the call is through the user's own interface.
func echoContextType(c *call) ir.Symbol {
	if typ := engine.TypeOf(c.Arg(0)); typ != nil && strings.HasPrefix(typ.Package, echoPath) {
		return ir.Symbol{Package: typ.Package, Name: "Context"}
	}
	return own(c, "Context")
}

func echoRoute(c *call, pattern string) *val {
	_, r := echoGroup(c, "")
	handler, typ := c.Arg(len(c.Args)-2), echoContextType(c)
	r.handle(c, pattern, handlerFunc(func(c *call, _, request *val) { c.CallFunc(handler, newExchange(c, typ, exchangeRequest, request)) }))
	return c.Results(0)
}

var echoRequestMethod = &ir.Call{
	Mode: ir.Invoke, Func: ir.Symbol{Package: echoPath, Name: "Context.Request"}, Method: "Request", Results: []ir.Class{ir.Request},
}

// echoRequest asks through the interface, as the user may have wrapped the context in a type of their own.
func echoRequest(c *call, exchange *val) *val { return c.CallMethod(echoRequestMethod, exchange) }

func echoLink(c *call) func(*val) *val {
	typ := echoContextType(c)
	return func(wrap *val) *val {
		return chainLink(func(c *call, request, rest *val) {
			next := engine.NewFunc(func(inner *call) *val { return inner.CallFunc(rest, echoRequest(inner, inner.Arg(0))) })
			c.CallFunc(c.CallFunc(wrap, next), newExchange(c, typ, exchangeRequest, request))
		})
	}
}

func wrapForEcho(made *call) *val {
	return middleware(func(next *val) *val {
		return engine.NewFunc(func(c *call) *val {
			exchange := c.Arg(0)
			serveHTTP(c, c.CallFunc(made.Arg(0), handlerFunc(func(inner *call, _, request *val) {
				inner.Set(exchange, exchangeRequest, request)
				inner.CallFunc(next, exchange)
			})), value.Unknown(0), echoRequest(c, exchange))
			return value.Unknown(0)
		})
	})
}

// echoFiveServer returns the server that v5 makes, which limits reading.
func echoFiveServer(c *call) *val {
	server := c.New(httpType("Server"))
	c.Set(server, "net/http.Server.ReadTimeout", duration(30*time.Second))
	return server
}

func startEcho(c *call, server, listener *val) *val {
	outer, _ := echoRouters(c, c.Arg(0))
	c.Set(server, "net/http.Server.Handler", handlerFunc(func(c *call, w, request *val) { outer.serve(c, w, request) }))
	return startServer(c, "echo's server", server, listener)
}

func echoTimeout(made *call, d *val) *val {
	limit := made.Timeout(d)
	return middleware(func(next *val) *val {
		return engine.NewFunc(func(c *call) *val {
			return underTimeout(c, made, c.Arg(0), exchangeRequest, limit, func() { c.CallFunc(next, c.Arg(0)) })
		})
	})
}

// configuredEchoTimeout is unknown if a Skipper chooses the routes that get the deadline.
func configuredEchoTimeout(c *call, config string) *val {
	skipper := c.Get(c.Arg(0), field(own(c, config), "Skipper"), ir.Function)
	if name, _ := engine.SymbolOf(skipper); !skipper.IsNil() && name != own(c, "DefaultSkipper") {
		return value.Unknown(0)
	}
	return echoTimeout(c, c.Get(c.Arg(0), field(own(c, config), "Timeout"), ir.Duration))
}
