package models

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// served marks a server that has been started.
const served = "·served"

func serveBare(c *call, listener, handler *val) *val {
	server := c.New(httpType("Server"))
	c.Set(server, "net/http.Server.Handler", handler)
	return startServer(c, c.At.Callee(), server, listener)
}

func serve(c *call, server, listener *val) *val {
	return startServer(c, "the http.Server", server, listener)
}

func serverLimit(c *call, server *val, name string) trace.Limit {
	return engine.Limit(c.Get(server, field(httpType("Server"), name), ir.Duration))
}

// startServer records a server, and runs its handlers. A nil listener is TCP.
func startServer(c *call, name string, server, listener *val) *val {
	c.Starts(&trace.Server{
		Name: name, At: c.At, Built: builtAt(c, server),
		ReadHeader: serverLimit(c, server, "ReadHeaderTimeout"), Read: serverLimit(c, server, "ReadTimeout"),
		Local: listener != nil && all(c.Get(listener, connNetwork, ir.String), func(network *val) bool { return strings.HasPrefix(network.Pattern(), "unix") }),
	})
	if c.Get(server, served, ir.Bool).Kind != value.KindNumber {
		c.Set(server, served, value.True)
		runHandlers(c, server, true)
	}
	c.Touches()
	return c.Results(0)
}

// serverLeft runs the handlers of a server that is started out of sight.
func serverLeft(c *call, server *val, _ bool) {
	if c.Get(server, served, ir.Bool).Is(0) && !c.Get(server, "net/http.Server.Handler", ir.Interface).IsNil() {
		runHandlers(c, server, false)
	}
}

func runHandlers(c *call, server *val, started bool) {
	handler := c.Get(server, "net/http.Server.Handler", ir.Interface)
	if handler.IsNil() {
		handler = c.Variable(httpType("DefaultServeMux"), ir.Pointer)
	}
	started = started && c.Get(server, "net/http.Server.BaseContext", ir.Function).IsNil() && c.Get(server, "net/http.Server.ConnContext", ir.Function).IsNil()
	receive(c, started, serverLimit(c, server, "WriteTimeout"), func(w, r *val) { serveHTTP(c, handler, w, r) })
}

// receive makes up an inbound request for handle. Unless the server is in
// sight, so that no wrapper can be missed, the request's context is unknown.
func receive(c *call, serverInSight bool, write trace.Limit, handle func(w, r *val)) {
	c.Serve(&trace.Inbound{Protocol: trace.HTTP, At: c.At, Served: serverInSight}, write, func() {
		origin := trace.OutOfSight
		if serverInSight {
			origin = trace.HTTPInbound
		}
		ctx := inboundContext(c, origin)
		request := c.New(httpType("Request"))
		c.Fill(request, value.Input)
		c.Set(request, requestCtx, ctx.Value())
		c.Under(ctx, func() { handle(value.Unknown(0), request) })
	})
}

// inboundContext returns the context of a request that has come through the team's gateway.
func inboundContext(c *call, origin trace.Origin) *engine.Context {
	ctx := engine.NewContext(origin, c.At)
	if d := c.Settings().InboundDeadline; d > 0 {
		return c.Bound(ctx, trace.InboundSetting, trace.Fixed(d))
	}
	return ctx
}

var serveHTTPMethod = &ir.Call{
	Mode: ir.Invoke, Func: httpType("Handler.ServeHTTP"), Interface: httpType("Handler"), Method: "ServeHTTP",
	Params: []ir.Class{ir.Writer, ir.Request},
}

// serveHTTP gives a request to an http.Handler or a handler func.
func serveHTTP(c *call, h, w, r *val) *val {
	choices := h.Present().Choices()
	return c.Branch(len(choices), func(i int) *val {
		choice := choices[i]
		if _, isHandler := value.As[*handler](choice); !isHandler && choice.Kind == value.KindNative && (choice.Type == nil || *choice.Type == httpType("HandlerFunc")) {
			return c.CallFunc(choice, w, r)
		}
		if choice.Type != nil && *choice.Type == httpType("HandlerFunc") {
			choice = choice.Unboxed()
		}
		return c.CallMethod(serveHTTPMethod, choice, w, r)
	})
}

// handler is a library's http.Handler.
type handler struct {
	value.IsNative
	serve  func(c *call, w, r *val)
	served bool
}

// newHandler returns a handler. If nothing in sight serves it, it is run all the same.
func newHandler(c *call, serve func(c *call, w, r *val)) *val {
	h := &handler{serve: serve}
	c.Later(func() {
		if !h.served {
			receive(c, false, none, func(w, r *val) { serve(c, w, r) })
		}
	})
	return value.Of(h)
}

func (h *handler) Invoke(c *call) *val {
	h.served = true
	h.serve(c, c.Arg(1), c.Arg(2))
	return value.Zero
}

// timeoutHandler returns a handler that gives next a deadline.
func timeoutHandler(made *call, next *val, limit trace.Limit) *val {
	return newHandler(made, func(c *call, w, r *val) {
		ctx := c.From(made.At).Bound(requestContext(c, r), trace.HandlerTimeout, limit)
		c.Under(ctx, func() { serveHTTP(c.From(made.At), next, w, withContext(c, r, ctx.Value())) })
	})
}

// middleware returns a func(http.Handler) http.Handler.
func middleware(wrap func(next *val) *val) *val {
	return engine.NewFunc(func(c *call) *val { return wrap(c.Last()) })
}

// passThrough is the model of a package of middleware that sets no deadline:
// a function that takes a handler returns it, and one that returns middleware returns such a function.
func passThrough(c *call) *val {
	switch {
	case len(c.Call.Results) != 1:
	case c.Call.Results[0] == ir.Function:
		return middleware(func(next *val) *val { return next })
	case c.Call.Results[0] == ir.Other && len(c.Args) == 1:
		return c.Arg(0)
	case c.Call.Results[0] == ir.Interface && c.Param(ir.Interface) != nil:
		return c.Param(ir.Interface)
	}
	return nil
}

// router is a set of routes, each with the middleware that was in use when it was added.
type router struct {
	value.IsNative
	*routes
	prefix     string
	middleware []*val
}

type routes struct {
	list   []route
	served bool
	// serving guards against a router that is mounted in itself.
	serving bool
}

type route struct {
	pattern string
	at      *trace.Path
	handler *val
	group   *router
}

const routerField = "·router"

func newRouter(c *call, typ ir.Symbol) *val {
	v := c.New(typ)
	routerOf(c, v)
	return v
}

// routerOf returns the routes of a mux, which need not have been built in sight.
func routerOf(c *call, mux *val) *router {
	if r, ok := value.As[*router](c.Get(mux, routerField, ir.Pointer).Present()); ok {
		return r
	}
	r := &router{routes: &routes{}}
	c.Set(mux, routerField, value.Of(r))
	c.Later(func() {
		if !r.served {
			receive(c, false, none, func(w, request *val) { r.serve(c, w, request) })
		}
	})
	return r
}

// group returns a router that adds to the same routes, with middleware of its own.
func (r *router) group(c *call, typ ir.Symbol, prefix string) (*val, *router) {
	inner := &router{routes: r.routes, prefix: r.prefix + strings.TrimSuffix(prefix, "/"), middleware: slices.Clone(r.middleware)}
	v := c.New(typ)
	c.Set(v, routerField, value.Of(inner))
	return v, inner
}

func (r *router) use(c *call, list *val) {
	elements, _ := c.Elements(list)
	r.middleware = append(r.middleware, elements...)
}

// handle adds a route. Its pattern may start with a method and a space.
func (r *router) handle(c *call, pattern string, h *val) *val {
	if method, path, found := strings.Cut(pattern, " "); found {
		pattern = method + " " + r.prefix + path
	} else {
		pattern = r.prefix + pattern
	}
	if c.Recording() {
		r.list = append(r.list, route{strings.ReplaceAll(pattern, trace.Hole, "*"), c.At, h, r})
	}
	return value.Zero
}

func (r *router) serve(c *call, w, request *val) *val {
	if r.serving {
		return value.Zero
	}
	r.served, r.serving = true, true
	for _, route := range r.list {
		c := c.From(route.at)
		c.Route(route.pattern, func() {
			h := route.handler
			for _, wrap := range slices.Backward(route.group.middleware) {
				if wrapped := c.CallFunc(wrap, h); wrapped.Kind != value.KindUnknown {
					h = wrapped
				} else {
					h = obscured(c, h)
				}
			}
			serveHTTP(c, h, w, request)
		})
	}
	r.serving = false
	return value.Zero
}

// obscured stands for middleware that is out of sight, and so may have set a deadline.
func obscured(c *call, next *val) *val {
	return newHandler(c, func(c *call, w, r *val) {
		ctx := requestContext(c, r).Derive()
		ctx.Origin = trace.OutOfSight
		serveHTTP(c, next, w, withContext(c, r, ctx.Value()))
	})
}
