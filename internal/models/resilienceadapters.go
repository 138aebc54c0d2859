package models

import (
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const resilienceHTTPPath = resiliencePath + "/resiliencehttp"

var resilienceTransport = ir.Symbol{Package: resilienceHTTPPath, Name: "Transport"}

func init() {
	All.Add(engine.Library{
		Paths: []string{resilienceHTTPPath},
		Values: table{
			"NewClient": func(c *call) *val {
				client, transport := libraryClient(c, "the resiliencehttp client"), c.New(resilienceTransport)
				c.Set(transport, field(resilienceTransport, "Policy"), c.Arg(0))
				c.Set(client, clientTransport, transport.Boxed(&resilienceTransport))
				return client
			},
			"CheckStatus": func(c *call) *val {
				c.ReadsStatus()
				return checkStatus(c, c.Arg(0))
			},
			"Shed Deduplicate": func(c *call) *val { return c.Return(c.Arg(0)) },
		},
		Acts: table{
			"Transport.RoundTrip": resilienceRoundTrip,
			"Deadline":            func(c *call) *val { return timeoutHandler(c, c.Arg(0), c.Timeout(c.Arg(1))) },
		},
	})
	All.Add(engine.Library{
		Paths:  []string{resiliencePath + "/resiliencegrpc"},
		Values: table{"UnaryClient": resilienceInterceptor},
		Acts: table{"UnaryDeadline": func(made *call) *val {
			limit := made.Timeout(made.Arg(0))
			return engine.NewFunc(func(c *call) *val {
				return c.CallFunc(c.Arg(3), c.From(made.At).Bound(c.Context(c.Arg(0)), trace.HandlerTimeout, limit).Value(), c.Arg(1))
			})
		}},
	})
}

func checkStatus(c *call, response *val) *val {
	status := c.Get(response, responseStatus, ir.Int)
	code, known := status.Exact()
	switch {
	case !known:
		return value.Unknown(status.Flags & value.Inherited)
	case code < http.StatusBadRequest:
		return value.Zero
	}
	class := permanentClass
	if code >= http.StatusInternalServerError || code == http.StatusTooManyRequests {
		class = transientClass
	}
	typ := ir.Symbol{Package: resilienceHTTPPath, Name: "StatusError"}
	err := c.New(typ)
	c.Set(err, field(typ, "Code"), status)
	c.Set(err, "·class", classMarks[class])
	return err.Boxed(&typ).With(value.Verdict)
}

func resilienceRoundTrip(c *call) *val {
	get := func(name string, class ir.Class) *val {
		return c.Get(c.Arg(0), field(resilienceTransport, name), class)
	}
	r, request := &resilienceCall{policy: get("Policy", ir.Pointer)}, c.Arg(1)
	described := describeRequest(c, request)
	unsafe := described.Method == http.MethodPost || described.Method == http.MethodPatch
	switch {
	case described.Key != nil:
		r.key = described.Key
	case unsafe && !described.Request.Keyed && !get("GenerateKeys", ir.Bool).Is(0):
		r.key = value.Unknown(c.Between(value.Fresh))
		request = cloneRequest(c, request, requestContext(c, request).Value())
		setHeader(c, c.Get(request, requestHeader, ir.Map), value.Text("Idempotency-Key"), r.key)
	default:
		r.idempotent = !unsafe || described.Request.Keyed
	}
	r.once = !c.Get(request, requestBody, ir.Interface).IsNil() && c.Get(request, requestGetBody, ir.Function).IsNil()
	r.transient = func(result *val) *val {
		if !result.Part(1).IsNil() {
			return r.transientError(c, result.Part(1))
		}
		c.ReadsStatusUnseen()
		return r.transientError(c, checkStatus(c, result.Part(0)))
	}
	connect, header := engine.Limit(get("ConnectTimeout", ir.Duration)), engine.Limit(get("HeaderTimeout", ir.Duration))
	send := func(ctx *engine.Context) *val {
		if header.State != trace.None && engine.Limit(get("BodyReadTimeout", ir.Duration)).State != trace.None && ctx.Deadline == nil {
			// Every phase has a limit, though the whole has none that can be told.
			ctx = c.Bound(ctx, trace.ClientTimeout, trace.Limit{})
		}
		attempt := request
		if !r.once {
			attempt = resent(c, request)
		}
		return roundTrip(c, get("Base", ir.Interface), withContext(c, attempt, ctx.Value()))
	}
	return amendCalls(c, func() *val { return r.run(c, requestContext(c, request), send) }, func(made *trace.Call) {
		if made.Client != nil {
			// A phase with no limit of its own ends with the attempt.
			made.Client.Connect = firstLimit(connect, made.Client.Connect, r.timeout(c))
			made.Client.Header = firstLimit(header, made.Client.Header, r.timeout(c), r.total(c))
		}
	})
}

// firstLimit returns the first of limits that may be set.
func firstLimit(limits ...trace.Limit) trace.Limit {
	for _, limit := range limits {
		if limit.State != trace.None {
			return limit
		}
	}
	return none
}

// resilienceInterceptor retries the methods that are listed. Those that a .proto
// file or a key makes safe are out of sight, and taken to be tried once.
func resilienceInterceptor(made *call) *val {
	made.Keep(made.Arg(0))
	listed, _ := made.Elements(made.Arg(1))
	return engine.NewFunc(func(c *call) *val {
		r := &resilienceCall{policy: made.Arg(0)}
		r.idempotent = slices.ContainsFunc(listed, func(name *val) bool { return sameRPC(name.Pattern(), c.Arg(1).Pattern()) })
		r.transient = func(result *val) *val {
			return hasCodeOf(c, result.Part(1), trace.Unavailable|trace.Timeout|trace.Throttled)
		}
		return r.run(c, c.Context(c.Arg(0)), func(ctx *engine.Context) *val { return value.Tuple(value.Zero, invokeNext(c, ctx.Value())) }).Part(1)
	})
}

// sameRPC compares two full method names, either of which may lack its package.
func sameRPC(a, b string) bool {
	bare := func(name string) string { return strings.TrimLeft(ir.LastName(name), "/"+trace.Hole) }
	return bare(a) == bare(b)
}
