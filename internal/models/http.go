package models

import (
	"net/http"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func httpType(name string) ir.Symbol { return ir.Symbol{Package: "net/http", Name: name} }

func init() {
	acts := table{
		"Client.Do":              func(c *call) *val { return do(c, c.Arg(0), c.Arg(1)) },
		"Transport.RoundTrip":    func(c *call) *val { return transmit(c, c.Arg(0), c.Arg(1)) },
		"RoundTripper.RoundTrip": func(c *call) *val { return transmit(c, nil, c.Arg(1)) },

		"ListenAndServe":    func(c *call) *val { return serveBare(c, nil, c.Arg(1)) },
		"ListenAndServeTLS": func(c *call) *val { return serveBare(c, nil, c.Arg(3)) },
		"Serve ServeTLS":    func(c *call) *val { return serveBare(c, c.Arg(0), c.Arg(1)) },
		"Server.ListenAndServe Server.ListenAndServeTLS": func(c *call) *val { return serve(c, c.Arg(0), nil) },
		"Server.Serve Server.ServeTLS":                   func(c *call) *val { return serve(c, c.Arg(0), c.Arg(1)) },

		"Handle HandleFunc": func(c *call) *val {
			return routerOf(c, c.Variable(httpType("DefaultServeMux"), ir.Pointer)).handle(c, c.Arg(0).Pattern(), c.Arg(1))
		},
		"ServeMux.Handle ServeMux.HandleFunc": func(c *call) *val { return routerOf(c, c.Arg(0)).handle(c, c.Arg(1).Pattern(), c.Arg(2)) },
		"ServeMux.ServeHTTP":                  func(c *call) *val { return routerOf(c, c.Arg(0)).serve(c, c.Arg(1), c.Arg(2)) },
		"HandlerFunc.ServeHTTP":               func(c *call) *val { return serveHTTP(c, c.Arg(0), c.Arg(1), c.Arg(2)) },
		"TimeoutHandler":                      func(c *call) *val { return timeoutHandler(c, c.Arg(0), c.Timeout(c.Arg(1))) },

		"ResponseController.SetWriteDeadline ResponseController.Hijack Hijacker.Hijack": liftWriteTimeout,
	}
	for name, build := range shorthands {
		acts[name] = func(c *call) *val { return do(c, c.Variable(httpType("DefaultClient"), ir.Pointer), build(c, c.Args)) }
		acts["Client."+name] = func(c *call) *val { return do(c, c.Arg(0), build(c, c.Args[1:])) }
	}
	All.Add(engine.Library{
		Paths: []string{"net/http"},
		Acts:  acts,
		Values: table{
			"NewRequest": func(c *call) *val { return c.Return(newRequest(c, value.Zero, c.Arg(0), c.Arg(1), c.Arg(2))) },
			"NewRequestWithContext": func(c *call) *val {
				return c.Return(newRequest(c, givenContext(c.Arg(0)), c.Arg(1), c.Arg(2), c.Arg(3)))
			},
			"Request.Context":     func(c *call) *val { return requestContext(c, c.Arg(0)).Value() },
			"Request.WithContext": func(c *call) *val { return withContext(c, c.Arg(0), c.Arg(1)) },
			"Request.Clone":       func(c *call) *val { return cloneRequest(c, c.Arg(0), c.Arg(1)) },
			"Request.SetBasicAuth": func(c *call) *val {
				return setHeader(c, c.Get(c.Arg(0), requestHeader, ir.Map), value.Text("Authorization"), value.Concat(c.Arg(1), c.Arg(2)))
			},
			"Header.Set Header.Add": func(c *call) *val { return setHeader(c, c.Arg(0), c.Arg(1), c.Arg(2)) },
			"Header.Get":            getHeader,
			"Header.Values": func(c *call) *val {
				if getHeader(c).Pattern() == "" {
					return value.Zero
				}
				return c.Results(0)
			},
			"Header.Clone": func(c *call) *val { return c.Clone(c.Arg(0), ir.Symbol{}) },
			"ParseTime": func(c *call) *val {
				if c.Arg(0).Pattern() == "" {
					return value.Tuple(value.Zero, newError(nil))
				}
				return nil
			},
			"Transport.Clone":                      func(c *call) *val { return c.Clone(c.Arg(0), httpType("Transport")) },
			"NewServeMux":                          func(c *call) *val { return newRouter(c, httpType("ServeMux")) },
			"StripPrefix":                          argument(1),
			"MaxBytesHandler AllowQuerySemicolons": argument(0),
			"Client.CloseIdleConnections":          nothing,
			"Error":                                func(c *call) *val { return answer(c, c.Arg(2)) },
			"ResponseWriter.WriteHeader":           func(c *call) *val { return answer(c, c.Arg(1)) },
		},
		Variables: table{
			"DefaultClient": func(c *call) *val {
				client := c.New(httpType("Client"))
				c.Set(client, sharedName, value.Text("http.DefaultClient"))
				return client
			},
			"DefaultTransport": func(c *call) *val { return dialingTransport(c).Boxed(&transportType) },
			"DefaultServeMux":  func(c *call) *val { return c.New(httpType("ServeMux")) },
			"NoBody":           func(*call) *val { return value.Zero },
		},
	})
	All.Add(engine.Library{Paths: []string{"net/http/httptest"}, Values: table{"NewServer NewTLSServer NewUnstartedServer": nothing}})
	All.Add(engine.Library{Paths: []string{"net/http/httptrace"}, Values: table{"WithClientTrace": argument(0)}})
	All.Add(engine.Library{Paths: []string{"golang.org/x/net/http2/h2c"}, Values: table{"NewHandler": argument(0)}})
}

// shorthands build the request that Get, Head, Post and PostForm send.
var shorthands = map[string]func(c *call, args []*val) *val{
	"Get":  func(c *call, args []*val) *val { return shorthand(c, http.MethodGet, args, -1) },
	"Head": func(c *call, args []*val) *val { return shorthand(c, http.MethodHead, args, -1) },
	"Post": func(c *call, args []*val) *val { return shorthand(c, http.MethodPost, args, 2) },
	"PostForm": func(c *call, args []*val) *val {
		request := shorthand(c, http.MethodPost, args, -1)
		if len(args) > 1 {
			c.Set(request, requestPayload, value.Unknown(c.Flags(args[1])))
		}
		return request
	},
}

func shorthand(c *call, method string, args []*val, bodyIndex int) *val {
	target, body := value.Unknown(0), value.Zero
	if len(args) > 0 {
		target = args[0]
	}
	if bodyIndex >= 0 && bodyIndex < len(args) {
		body = args[bodyIndex]
	}
	return newRequest(c, value.Zero, value.Text(method), target, body)
}

// liftWriteTimeout is the model of a call after which the server's WriteTimeout no longer holds.
func liftWriteTimeout(c *call) *val {
	c.LiftWriteTimeout()
	return nil
}

// answer notes the status that a handler answers with.
func answer(c *call, status *val) *val {
	if status.Is(http.StatusUnauthorized) || status.Is(http.StatusForbidden) {
		c.Denies()
	}
	return value.Zero
}
