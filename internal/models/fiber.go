package models

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	fiberPath = "github.com/gofiber/fiber"
	// The parts of an app: its fasthttp.Server, and the network that it listens on.
	fiberServer  = "·server"
	fiberNetwork = "·network"
	fiberUses    = "·uses"
)

func init() {
	on := func(names string) string {
		return methodsOf("App", names) + methodsOf("Group", names) + methodsOf("Router", names)
	}
	ctx := func(names string) string { return methodsOf("Ctx", names) + methodsOf("DefaultCtx", names) }
	userContext := func(c *call) *val { return requestContext(c, c.Get(c.Arg(0), exchangeRequest, ir.Request)).Value() }
	All.Add(engine.Library{
		Paths:     []string{fiberPath},
		Exchanges: []string{"Ctx", "DefaultCtx"},
		Values: table{
			"New NewWithCustomCtx": newFiber,
			"App.Server":           func(c *call) *val { return c.Get(c.Arg(0), fiberServer, ir.Pointer) },
			ctx("UserContext"):     userContext,
			ctx("RequestCtx"):      func(c *call) *val { return newRequestCtx(c, c.At) },
			ctx("Context"): func(c *call) *val {
				// Version 3 gave this name to the context that middleware can replace.
				if c.Call.Results[0] == ir.Context {
					return userContext(c)
				}
				return newRequestCtx(c, c.At)
			},
			ctx("SetUserContext SetContext"): func(c *call) *val {
				c.Set(c.Arg(0), exchangeRequest, withContext(c, c.Get(c.Arg(0), exchangeRequest, ir.Request), c.Arg(1)))
				return value.Zero
			},
		},
		Acts: table{
			on("Use"): fiberUse,
			on("Group"): func(c *call) *val {
				group := fiberGroup(c, c.Arg(1).Pattern())
				fiberUsesOf(c, group).add(c, routerOf(c, group).prefix, elementsOf(c, c.Last()))
				return group
			},
			on("Route"): func(c *call) *val {
				group := fiberGroup(c, c.Arg(1).Pattern())
				c.CallFunc(c.Arg(2), group)
				return group
			},
			on("Get Post Put Patch Delete Head Options Connect Trace Query"): func(c *call) *val {
				return fiberRoute(c, strings.ToUpper(c.Call.Method)+" ", 1)
			},
			on("All"):   func(c *call) *val { return fiberRoute(c, "", 1) },
			on("Add"):   func(c *call) *val { return fiberRoute(c, "", 2) },
			on("Mount"): func(c *call) *val { return mountFiber(c, c.Arg(1).Pattern(), c.Arg(2)) },
			on("Name"):  argument(0),
			methodsOf("App", "Listen ListenTLS ListenTLSWithCertificate ListenMutualTLS ListenMutualTLSWithCertificate"): func(c *call) *val {
				network := c.Get(c.Arg(0), fiberNetwork, ir.String)
				if c.Call.Params[len(c.Call.Params)-1] == ir.Slice {
					for _, config := range elementsOf(c, c.Last()) {
						network = setting(c, config, own(c, "ListenConfig"), "ListenerNetwork", ir.String)
					}
				}
				return startFiber(c, listen(c, network))
			},
			"App.Listener": func(c *call) *val { return startFiber(c, c.Arg(1)) },
			ctx("Next"):    fiberNext,
		},
		Rest: respond,
	})
	All.Add(engine.Library{
		Paths: []string{fiberPath + "/middleware/timeout"},
		Acts: table{
			"NewWithContext": func(c *call) *val { return fiberTimeout(c, c.Arg(1)) },
			"New": func(c *call) *val {
				// In version 2 this answers on time, and sets no deadline.
				if c.Param(ir.Duration) != nil {
					c.Timeout(c.Arg(1))
					return c.Arg(0)
				}
				configs := elementsOf(c, c.Last())
				if len(configs) == 0 {
					return c.Arg(0)
				}
				if !setting(c, configs[0], own(c, "Config"), "Next", ir.Function).IsNil() {
					return value.Unknown(0)
				}
				return fiberTimeout(c, setting(c, configs[0], own(c, "Config"), "Timeout", ir.Duration))
			},
		},
	})
	All.Add(engine.Library{
		Paths: []string{fiberPath + "/middleware/...", "github.com/gofiber/contrib/otelfiber", "github.com/gofiber/contrib/jwt"},
		Rest: func(c *call) *val {
			if len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Function {
				return engine.NewFunc(fiberNext)
			}
			return nil
		},
	})
	// What the adaptor wraps may set a deadline.
	All.Add(engine.Library{Paths: []string{fiberPath + "/...", fiberPath + "/middleware/adaptor"}})
}

func fiberNext(c *call) *val { return callNext(c, c.Arg(0), exchangeRequest) }

func newFiber(c *call) *val {
	app, server := newRouter(c, own(c, "App")), c.New(fasthttpType("Server"))
	for _, config := range elementsOf(c, c.Last()) {
		c.Set(server, fasthttpReadTimeout, setting(c, config, own(c, "Config"), "ReadTimeout", ir.Duration))
		c.Set(app, fiberNetwork, setting(c, config, own(c, "Config"), "Network", ir.String))
	}
	c.Set(app, fiberServer, server)
	return app
}

// fiberMiddleware is the middleware of an app. Each applies to the routes that are
// added after it and whose path begins with its prefix, whichever group adds them.
type fiberMiddleware struct {
	value.IsNative
	context  ir.Symbol
	prefixes []string
	handlers []*val
}

func fiberUsesOf(c *call, holder *val) *fiberMiddleware {
	uses, ok := value.As[*fiberMiddleware](c.Get(holder, fiberUses, ir.Pointer).Present())
	if !ok {
		uses = &fiberMiddleware{context: own(c, "Ctx")}
		c.Set(holder, fiberUses, value.Of(uses))
	}
	return uses
}

func (m *fiberMiddleware) add(c *call, prefix string, handlers []*val) {
	if _, trying := c.Trying(); trying {
		return
	}
	for _, handler := range handlers {
		m.prefixes, m.handlers = append(m.prefixes, prefix), append(m.handlers, handler)
	}
}

// under returns the middleware that a request for a path meets. What may or may not match is unknown.
func (m *fiberMiddleware) under(path string) []*val {
	var met []*val
	for i, prefix := range m.prefixes {
		if fixed, _, open := strings.Cut(prefix, hole().Pattern()); open && strings.HasPrefix(path, fixed) || prefix != "" && strings.HasPrefix(path, hole().Pattern()) {
			met = append(met, value.Unknown(0))
		} else if strings.HasPrefix(path, strings.TrimRight(prefix, "/*")) {
			met = append(met, m.handlers[i])
		}
	}
	return met
}

func (m *fiberMiddleware) link(handler *val) *val {
	return chainLink(func(c *call, request, rest *val) {
		exchange := newExchange(c, m.context, exchangeRequest, request)
		c.Set(exchange, exchangeNext, rest)
		c.CallFunc(handler, exchange)
	})
}

func fiberGroup(c *call, prefix string) *val {
	uses := fiberUsesOf(c, c.Arg(0))
	group, _ := routesOf(c, c.Arg(0)).group(c, ir.Symbol{Package: uses.context.Package, Name: "Group"}, prefix)
	c.Set(group, fiberUses, value.Of(uses))
	return group
}

// fiberUse takes a prefix, handlers and, in version 3, an app to mount, in any order.
func fiberUse(c *call) *val {
	prefix, handlers := "", []*val(nil)
	for _, arg := range elementsOf(c, c.Last()) {
		switch typ := engine.TypeOf(arg); {
		case arg.Kind == value.KindSlice:
			prefix = hole().Pattern()
		case typ != nil && typ.Name == "string":
			prefix = arg.Pattern()
		case typ != nil && typ.Name == "App":
			mountFiber(c, prefix, arg)
		default:
			handlers = append(handlers, arg)
		}
	}
	fiberUsesOf(c, c.Arg(0)).add(c, routesOf(c, c.Arg(0)).prefix+prefix, handlers)
	return c.Arg(0)
}

// addFiberRoute adds a net/http handler after the middleware that applies to its path, and its own.
func addFiberRoute(c *call, method, path string, middleware []*val, handler *val) *val {
	uses, r := fiberUsesOf(c, c.Arg(0)), routerOf(c, fiberGroup(c, ""))
	addMiddleware(c, r, slices.Concat(uses.under(r.prefix+path), middleware), uses.link)
	r.handle(c, method+path, handler)
	return c.Arg(0)
}

// fiberRoute adds a route whose handlers follow its path: a list, which version 3 puts one more before.
func fiberRoute(c *call, method string, pathIndex int) *val {
	handlers := slices.Concat(c.Args[pathIndex+1:len(c.Args)-1], elementsOf(c, c.Last()))
	if len(handlers) == 0 {
		return c.Arg(0)
	}
	last, typ := len(handlers)-1, fiberUsesOf(c, c.Arg(0)).context
	return addFiberRoute(c, method, c.Arg(pathIndex).Pattern(), handlers[:last], handlerFunc(func(c *call, _, request *val) {
		c.CallFunc(handlers[last], newExchange(c, typ, exchangeRequest, request))
	}))
}

func fiberHandler(c *call, app *val) *val {
	r := routesOf(c, app)
	return handlerFunc(func(c *call, w, request *val) { r.serve(c, w, request) })
}

func mountFiber(c *call, prefix string, app *val) *val {
	return addFiberRoute(c, "", strings.TrimSuffix(prefix, "/")+"/*", nil, fiberHandler(c, app))
}

func startFiber(c *call, listener *val) *val {
	return startFasthttp(c, "fiber's server", c.Get(c.Arg(0), fiberServer, ir.Pointer), fiberHandler(c, c.Arg(0)), listener)
}

func fiberTimeout(made *call, d *val) *val {
	limit := made.Timeout(d)
	return engine.NewFunc(func(c *call) *val {
		return underTimeout(c, made, c.Arg(0), exchangeRequest, limit, func() { c.CallFunc(made.Arg(0), c.Arg(0)) })
	})
}
