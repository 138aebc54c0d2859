package models

import (
	"encoding/json"
	"go/token"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const grpcPath = "google.golang.org/grpc"

func init() {
	dialOption := optionOf[*grpcConn]
	All.Add(engine.Library{
		Paths: []string{grpcPath},
		Values: table{
			"NewClient Dial":       func(c *call) *val { return newConn(c, c.Arg(0)) },
			"DialContext":          func(c *call) *val { return newConn(c, c.Arg(1)) },
			"WithUnaryInterceptor": dialOption(func(c *call, conn *grpcConn) { conn.interceptors = slices.Insert(conn.interceptors, 0, c.Arg(0)) }),
			"WithChainUnaryInterceptor": dialOption(func(c *call, conn *grpcConn) {
				list, _ := c.Elements(c.Arg(0))
				conn.interceptors = append(conn.interceptors, list...)
			}),
			"WithDefaultServiceConfig": dialOption(func(c *call, conn *grpcConn) { conn.configure(c) }),
			"WithDisableRetry":         dialOption(func(_ *call, conn *grpcConn) { conn.noRetry = true }),
			"NewServer":                newGRPCServer,
			"UnaryInterceptor":         optionOf(func(c *call, s *grpcServer) { s.interceptors = slices.Insert(s.interceptors, 0, c.Arg(0)) }),
			"ChainUnaryInterceptor": optionOf(func(c *call, s *grpcServer) {
				list, _ := c.Elements(c.Arg(0))
				s.interceptors = append(s.interceptors, list...)
			}),
		},
		Acts: table{
			"ClientConn.Invoke ClientConnInterface.Invoke": func(c *call) *val {
				name := c.Arg(2).Pattern()
				return failed(unaryCall(c, c.Arg(0), c.Arg(1), name[strings.LastIndexByte(name, '.')+1:], c.Arg(3)))
			},
		},
		Rest: func(c *call) *val {
			if strings.HasPrefix(c.Call.Method, "With") && len(c.Call.Results) == 1 {
				return dialOption(func(*call, *grpcConn) {})(c)
			}
			return nil
		},
	})
	statusOf := func(c *call) *val { return c.Arg(0) }
	All.Add(engine.Library{Paths: []string{grpcPath + "/status", grpcPath + "/internal/status"}, Values: table{
		"Code Status.Code":   func(c *call) *val { return grpcCode(c, c.Arg(0)) },
		"Convert Status.Err": statusOf,
		"FromError":          func(c *call) *val { return value.Tuple(c.Arg(0), value.True) },
		"Error Errorf": func(c *call) *val {
			if c.Arg(0).Is(float64(trace.Unauthenticated.Code())) || c.Arg(0).Is(float64(trace.Forbidden.Code())) {
				c.Denies()
			}
			return value.Of(&errorValue{code: c.Arg(0)}).With(c.Flags(c.Args...))
		},
	}})
	All.Add(engine.Library{Paths: []string{grpcPath + "/..."}})
}

func grpcCode(c *call, err *val) *val {
	c.Inspected()
	const codeUnknown = 2
	return err.Map(func(e *val) *val {
		for range wrapDepth {
			known, ok := value.As[*errorValue](e)
			switch {
			case e.IsNil():
				return value.Zero
			case !ok || known.failure != 0 && known.protocol == "":
				return value.Unknown(e.Flags & value.Inherited)
			case known.code != nil:
				return known.code
			case len(known.wraps) == 0:
				return value.Number(codeUnknown)
			}
			e = known.wraps[0]
		}
		return value.Unknown(0)
	})
}

// grpcConn is a connection, and also every stub that is made from it.
type grpcConn struct {
	value.IsNative
	at           *trace.Path
	target       *val
	interceptors []*val
	config       serviceConfig
	configAt     *trace.Path
	noRetry      bool
	// obscure is set when an option or the service config is out of sight.
	obscure bool
}

type serviceConfig struct {
	MethodConfig    []methodConfig
	RetryThrottling *struct{}
}

type methodConfig struct {
	Name        []struct{ Service, Method string }
	Timeout     string
	RetryPolicy *struct {
		MaxAttempts                int
		InitialBackoff, MaxBackoff string
		BackoffMultiplier          float64
		RetryableStatusCodes       []json.RawMessage
	}
}

func newConn(c *call, target *val) *val {
	conn := &grpcConn{at: c.At, target: target}
	conn.obscure = !applyOptions(c, c.Last(), conn) || conn.obscure
	return c.Return(value.Of(conn))
}

func (conn *grpcConn) configure(c *call) {
	text, known := c.Arg(0).Literal()
	conn.configAt = c.At
	conn.obscure = conn.obscure || !known || json.Unmarshal([]byte(text), &conn.config) != nil
}

// configFor returns the entry that fits "Service/Method" most closely.
func (conn *grpcConn) configFor(fullName string) methodConfig {
	service, method, _ := strings.Cut(fullName, "/")
	var best methodConfig
	closest := -1
	for _, config := range conn.config.MethodConfig {
		for _, name := range config.Name {
			fits := (name.Service == "" || strings.EqualFold(ir.LastName(name.Service), service)) && (name.Method == "" || name.Method == method)
			if closeness := min(len(name.Service), 1) + min(len(name.Method), 1); fits && closeness > closest {
				best, closest = config, closeness
			}
		}
	}
	return best
}

func generatedRPC(c *call) *val {
	switch c.Call.RPC {
	case ir.NewStub:
		return c.Arg(0).Unboxed()
	case ir.RegisterService:
		return registerService(c)
	}
	service, _, _ := strings.Cut(c.Call.Func.Name, ".")
	name := strings.TrimSuffix(service, "Client") + "/" + c.Call.Method
	if c.Call.RPC == ir.StreamRPC {
		return results(c, c.Send(engine.Remote{Protocol: trace.GRPC, Method: name, Context: c.Context(c.Arg(1)), Stream: true, Payload: c.Arg(2)}))
	}
	return results(c, unaryCall(c, c.Arg(0), c.Arg(1), name, c.Arg(2)))
}

// unaryCall runs the connection's interceptors, and then makes the call.
func unaryCall(c *call, stub, ctx *val, name string, request *val) engine.Ending {
	conn, ok := value.As[*grpcConn](stub.Present())
	if !ok {
		return c.Send(engine.Remote{Protocol: trace.GRPC, Method: name, Context: c.Context(ctx), Payload: request})
	}
	obscure := conn.obscure
	var last engine.Ending
	var next func(i int, c *call, ctx *val) *val
	next = func(i int, inner *call, ctx *val) *val {
		if i == len(conn.interceptors) {
			return conn.send(inner, c.Context(ctx), name, request, obscure, &last)
		}
		reached := false
		invoker := engine.NewFunc(func(invoked *call) *val {
			reached = true
			return next(i+1, invoked, invoked.Arg(0))
		})
		result := inner.CallFunc(conn.interceptors[i], ctx, value.Text("/"+name), request, value.Unknown(0), stub, invoker, c.Last())
		if !reached {
			obscure = true
			return next(i+1, inner, ctx)
		}
		return result
	}
	if err := next(0, c, ctx); err.IsNil() {
		last.Failure = 0
	}
	return last
}

func (conn *grpcConn) send(c *call, ctx *engine.Context, name string, request *val, obscure bool, last *engine.Ending) *val {
	config := conn.configFor(name)
	client := &trace.Client{Name: "the gRPC connection", Built: conn.at, Timeout: none, Header: none}
	if d, err := time.ParseDuration(config.Timeout); err == nil {
		client.Timeout = trace.Fixed(d)
		client.Timeout.Written, client.Timeout.Set = conn.configAt, conn.configAt
		ctx = c.Bound(ctx, trace.ClientTimeout, client.Timeout)
	} else if obscure {
		client = nil
	}
	return c.Retry(conn.retryPolicy(c, config, ctx), func() *val {
		*last = c.Send(engine.Remote{Protocol: trace.GRPC, Method: name, Target: conn.target, Context: ctx, Client: client, Payload: request})
		return failed(*last)
	})
}

// grpcCodes are the names of the codes in a service config, by number.
var grpcCodes = strings.Fields(`OK CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS PERMISSION_DENIED
	RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL UNAVAILABLE DATA_LOSS UNAUTHENTICATED`)

func (conn *grpcConn) retryPolicy(c *call, config methodConfig, ctx *engine.Context) engine.Policy {
	policy := config.RetryPolicy
	if policy == nil || conn.noRetry {
		return engine.Policy{Attempts: value.Number(1)}
	}
	const mostAttempts = 5
	initial, _ := time.ParseDuration(policy.InitialBackoff)
	longest, _ := time.ParseDuration(policy.MaxBackoff)
	return engine.Policy{
		Library: "gRPC's retry policy", At: conn.configAt, Attempts: value.Number(min(policy.MaxAttempts, mostAttempts)),
		Context: ctx, Budgeted: conn.config.RetryThrottling != nil,
		Wait: func(n int) *val {
			return scattered(capped(exponential(duration(initial), value.Number(policy.BackoffMultiplier), n), duration(longest)), value.Number(0.2))
		},
		Again: func(err *val) *val {
			again := value.False
			for _, listed := range policy.RetryableStatusCodes {
				code := slices.Index(grpcCodes, strings.Trim(string(listed), `"`))
				if code < 0 && json.Unmarshal(listed, &code) != nil {
					continue
				}
				again = either(again, value.Compare(token.EQL, grpcCode(c, err), value.Number(code)))
			}
			if !err.IsNil() {
				c.From(conn.configAt).TestsStatus()
			}
			return again
		},
	}
}

// grpcServer is a server, with the interceptors that its handlers run under.
type grpcServer struct {
	value.IsNative
	interceptors []*val
}

func newGRPCServer(c *call) *val {
	server := &grpcServer{}
	applyOptions(c, c.Last(), server)
	return value.Of(server)
}

func registerService(c *call) *val {
	var interceptors []*val
	if server, ok := value.As[*grpcServer](c.Arg(0)); ok {
		interceptors = server.interceptors
	}
	service, implementation := strings.TrimSuffix(strings.TrimPrefix(c.Call.Method, "Register"), "Server"), c.Arg(1)
	c.Later(func() {
		for _, method := range c.Methods(implementation) {
			params := c.Params(method.Func)
			if len(params) != 3 || params[1] != ir.Context || !token.IsExported(method.Name) || strings.HasPrefix(method.Func.Name, "Unimplemented") {
				continue
			}
			handle := &ir.Call{Mode: ir.Invoke, Method: method.Name, Params: params[1:], Results: []ir.Class{ir.Pointer, ir.Error}}
			c.Serve(&trace.Inbound{Protocol: trace.GRPC, Route: service + "/" + method.Name, At: c.At, Served: true}, none, func() {
				intercept(c, interceptors, inboundContext(c, trace.RPCInbound).Value(), func(c *call, ctx *val) *val {
					return c.CallMethod(handle, implementation, ctx, value.Unknown(value.Input))
				})
			})
		}
	})
	return value.Zero
}

// intercept runs a handler under a server's interceptors, passing over those that are out of sight.
func intercept(c *call, interceptors []*val, ctx *val, handle func(c *call, ctx *val) *val) (result *val) {
	if len(interceptors) == 0 {
		c.Under(c.Context(ctx), func() { result = handle(c, ctx) })
		return result
	}
	reached := false
	result = c.CallFunc(interceptors[0], ctx, value.Unknown(value.Input), value.Unknown(0), engine.NewFunc(func(inner *call) *val {
		reached = true
		return intercept(inner, interceptors[1:], inner.Arg(0), handle)
	}))
	if !reached {
		return intercept(c, interceptors[1:], ctx, handle)
	}
	return result
}
