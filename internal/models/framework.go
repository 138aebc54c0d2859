package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// A web framework is modelled as a net/http router. Each of its handlers and
// middlewares is given an exchange, the framework's own context object, which is
// made anew around the request that the step before has passed on.

// The parts of an exchange.
const (
	exchangeRequest = "·request"
	// exchangeNext is a func that runs the rest of the chain with a request.
	exchangeNext = "·next"
)

func newExchange(c *call, typ ir.Symbol, requestField string, request *val) *val {
	exchange := c.New(typ)
	c.Fill(exchange, value.Input)
	c.Set(exchange, requestField, request)
	return exchange.With(value.Input)
}

// alsoContext lets an exchange be passed as a context.Context that never ends. At is where the user's code asks for it, or nil.
func alsoContext(exchange *val, at *trace.Path) *val {
	v := engine.NewContext(trace.Background, at).Value()
	v.Object, v.Flags = exchange.Object, exchange.Flags
	return v
}

// handlerFunc returns a func(http.ResponseWriter, *http.Request).
func handlerFunc(serve func(c *call, w, r *val)) *val {
	return engine.NewFunc(func(c *call) *val {
		serve(c, c.Arg(0), c.Arg(1))
		return value.Zero
	})
}

// chainLink turns a framework's middleware into that of net/http. Run calls it,
// and gives it rest, the func that hands a request on. If it never does so in
// sight, what it may have done to the request's context is unknown.
func chainLink(run func(c *call, r, rest *val)) *val {
	return middleware(func(next *val) *val {
		return handlerFunc(func(c *call, w, r *val) {
			reached := false
			run(c, r, engine.NewFunc(func(inner *call) *val {
				if inner.Recording() {
					reached = true
					request := inner.Arg(0)
					inner.HandOn(requestContext(inner, request), func() { serveHTTP(inner, next, w, request) })
				}
				return value.Unknown(0)
			}))
			if !reached {
				serveHTTP(c, obscured(c, next), w, r)
			}
		})
	})
}

// callNext is the model of an exchange's Next method.
func callNext(c *call, exchange *val, requestField string) *val {
	if rest := c.Get(exchange, exchangeNext, ir.Function).Present(); engine.Resolved(rest) {
		return c.CallFunc(rest, c.Get(exchange, requestField, ir.Request))
	}
	return value.Unknown(0)
}

// underTimeout runs work once the exchange's request has been given a deadline by the middleware made at a call.
func underTimeout(c, made *call, exchange *val, requestField string, limit trace.Limit, work func()) *val {
	request := c.Get(exchange, requestField, ir.Request)
	ctx := c.From(made.At).Bound(requestContext(c, request), trace.HandlerTimeout, limit)
	c.Set(exchange, requestField, withContext(c, request, ctx.Value()))
	c.Under(ctx, work)
	return value.Unknown(0)
}

// respond is the model of a framework's functions that have no other. It looks for a refusal, and
// keeps the result of writing a response from passing for an error that is provably nil.
func respond(c *call) *val {
	if status := c.Param(ir.Int); status != nil {
		answer(c, status)
	}
	if len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Error && !ir.Mentions(c.Call.Method, "bind", "parse", "body", "query") {
		return value.Unknown(0)
	}
	return nil
}

// routesOf is routerOf, but allows for the middleware that a router from out of sight may have.
func routesOf(c *call, mux *val) *router {
	_, inSight := value.As[*router](c.Get(mux, routerField, ir.Pointer).Present())
	r := routerOf(c, mux)
	if !inSight {
		r.use(c, c.NewSlice(value.Unknown(0)))
	}
	return r
}

// addMiddleware adds a list of middleware, each turned by link into that of net/http.
func addMiddleware(c *call, r *router, list []*val, link func(*val) *val) {
	// A trial runs the same code again on the same router.
	if _, trying := c.Trying(); trying {
		return
	}
	for _, each := range list {
		r.use(c, c.NewSlice(link(each)))
	}
}

func unchanged(v *val) *val { return v }

// elementsOf returns what a slice holds.
func elementsOf(c *call, list *val) []*val {
	elements, _ := c.Elements(list)
	return elements
}

// nestRouter returns a router under r. Unlike a group, it also runs the middleware that r is given later.
func nestRouter(c *call, r *router, prefix string) *router {
	inner := &router{routes: &routes{}, prefix: r.prefix + prefix}
	if c.Recording() {
		r.list = append(r.list, route{at: c.At, group: r, handler: handlerFunc(func(c *call, w, request *val) { inner.serve(c, w, request) })})
	}
	return inner
}

// serveRoutes is the model of a router's ServeHTTP.
func serveRoutes(c *call) *val { return routerOf(c, c.Arg(0)).serve(c, c.Arg(1), c.Arg(2)) }

// wrapping is the model of a function that wraps a handler and sets no deadline. Unlike argument, it keeps the dynamic type.
func wrapping(i int) engine.Model { return func(c *call) *val { return c.Arg(i) } }
