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
			"WithUnaryInterceptor": dialOption(func(c *call, conn *grpcConn) { conn.outermost = c.Args[:1] }),
			"WithChainUnaryInterceptor": dialOption(func(c *call, conn *grpcConn) {
				conn.interceptors = append(conn.interceptors, elementsOf(c, c.Arg(0))...)
			}),
			"WithDefaultCallOptions": dialOption(func(c *call, conn *grpcConn) { conn.callOptions = append(conn.callOptions, elementsOf(c, c.Arg(0))...) }),
			"WithMaxCallAttempts":    dialOption(func(c *call, conn *grpcConn) { conn.mostAttempts = c.Arg(0) }),
			// A resolver of the user's own may bring a service config.
			"WithResolvers":            dialOption(func(_ *call, conn *grpcConn) { conn.obscure = true }),
			"WithDefaultServiceConfig": dialOption(func(c *call, conn *grpcConn) { conn.configure(c) }),
			"WithDisableRetry":         dialOption(func(_ *call, conn *grpcConn) { conn.noRetry = true }),
			"NewServer":                newGRPCServer,
			"UnaryInterceptor":         optionOf(func(c *call, s *grpcServer) { s.interceptors = slices.Insert(s.interceptors, 0, c.Arg(0)) }),
			"ChainUnaryInterceptor":    optionOf(chainServerInterceptors),
		},
		Acts: table{
			"ClientConn.Invoke ClientConnInterface.Invoke": func(c *call) *val {
				name := c.Arg(2).Pattern()
				return failed(unaryCall(c, c.Arg(0), c.Arg(1), strings.TrimPrefix(name[strings.LastIndexByte(name, '.')+1:], "/"), c.Arg(3)))
			},
			"ClientConn.NewStream ClientConnInterface.NewStream": func(c *call) *val { return results(c, sendPlain(c, trace.GRPC, true)) },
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
		"FromError": func(c *call) *val {
			if err, ok := value.As[*errorValue](c.Arg(0)); c.Arg(0).IsNil() || ok && err.code != nil {
				return value.Tuple(c.Arg(0), value.True)
			}
			return value.Tuple(c.Arg(0), value.Unknown(c.Arg(0).Flags&value.Inherited))
		},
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
	at     *trace.Path
	target *val
	// outermost holds the interceptor, if any, that runs before the chained ones.
	outermost, interceptors, callOptions []*val
	mostAttempts                         *val
	config                               serviceConfig
	configAt                             *trace.Path
	noRetry                              bool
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
	conn := &grpcConn{at: c.At, target: target, mostAttempts: value.Number(5)}
	conn.obscure = !applyOptions(c, c.Last(), conn) || conn.obscure || strings.HasPrefix(target.Pattern(), "xds:")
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
	var last *engine.Ending
	recording := c.Recording()
	invoker := engine.NewFunc(func(inner *call) *val {
		ending := conn.send(inner, inner.Context(inner.Arg(0)), name, request)
		// An interceptor that retries is put on trial before it returns, and those runs do not count.
		if last == nil || inner.Recording() == recording {
			last = &ending
		}
		return failed(ending)
	})
	// The proto package, which begins the method's full name, is not known.
	args := []*val{ctx, value.Text("/" + trace.Hole + name), request, value.Unknown(0), stub}
	options := c.Append(c.NewSlice(conn.callOptions...), c.Last())
	err := interceptCall(c, slices.Concat(conn.outermost, conn.interceptors), args, options, invoker)
	if last == nil {
		return engine.Ending{}
	}
	if err.IsNil() {
		last.Failure = 0
	}
	return *last
}

// invokerIndex is the place of the invoker among the arguments of a client interceptor.
const invokerIndex = 5

// invokeNext is how a client interceptor hands its call on.
func invokeNext(c *call, ctx *val) *val {
	return c.CallFuncFor(justError, c.Arg(invokerIndex), slices.Concat([]*val{ctx}, c.Args[1:invokerIndex], []*val{c.Last()})...)
}

// interceptCall runs client interceptors around an invoker. Args are those that come
// before the invoker. An interceptor that does not call it in sight may set a deadline.
func interceptCall(c *call, interceptors, args []*val, options, invoker *val) *val {
	if len(interceptors) == 0 {
		return c.CallFuncFor(justError, invoker, append(slices.Clip(args), options)...)
	}
	reached := false
	next := engine.NewFunc(func(inner *call) *val {
		reached = true
		return interceptCall(inner, interceptors[1:], slices.Concat([]*val{inner.Arg(0)}, args[1:]), inner.Last(), invoker)
	})
	result := c.CallFuncFor(justError, interceptors[0], append(slices.Clip(args), next, options)...)
	if reached {
		return result
	}
	ctx := c.Bound(c.Context(args[0]), trace.ClientTimeout, trace.Limit{})
	return interceptCall(c, interceptors[1:], slices.Concat([]*val{ctx.Value()}, args[1:]), options, invoker)
}

func (conn *grpcConn) send(c *call, ctx *engine.Context, name string, request *val) engine.Ending {
	config := conn.configFor(name)
	client := &trace.Client{Name: "the gRPC connection", Built: conn.at, Timeout: none, Header: none}
	if d, err := time.ParseDuration(config.Timeout); err == nil {
		client.Timeout = trace.Fixed(d)
		client.Timeout.Written, client.Timeout.Set = conn.configAt, conn.configAt
		ctx = c.Bound(ctx, trace.ClientTimeout, client.Timeout)
	} else if conn.obscure {
		client = nil
	}
	remote := engine.Remote{Protocol: trace.GRPC, Method: name, Target: conn.target, Context: ctx, Client: client, Payload: request}
	return retryRemote(c, conn.retryPolicy(c, config, ctx), func() engine.Ending { return c.Send(remote) })
}

// grpcCodes are the names of the codes in a service config, by number.
var grpcCodes = strings.Fields(`OK CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS PERMISSION_DENIED
	RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL UNAVAILABLE DATA_LOSS UNAUTHENTICATED`)

func (conn *grpcConn) retryPolicy(c *call, config methodConfig, ctx *engine.Context) engine.Policy {
	policy := config.RetryPolicy
	if policy == nil || policy.MaxAttempts < 2 || conn.noRetry {
		return engine.Policy{Attempts: value.Number(1)}
	}
	initial, _ := time.ParseDuration(policy.InitialBackoff)
	longest, _ := time.ParseDuration(policy.MaxBackoff)
	return engine.Policy{
		Library: "gRPC's retry policy", At: conn.configAt, Attempts: fewer(value.Number(policy.MaxAttempts), conn.mostAttempts),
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

func chainServerInterceptors(c *call, s *grpcServer) {
	s.interceptors = append(s.interceptors, elementsOf(c, c.Last())...)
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
			params, _ := c.Signature(method.Func)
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
