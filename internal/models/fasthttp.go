package models

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	fasthttpPath        = "github.com/valyala/fasthttp"
	fasthttpReadTimeout = fasthttpPath + ".Server.ReadTimeout"
	fasthttpHeader      = fasthttpPath + ".Request.Header"
	// The parts that the model adds to a request, its header and a response.
	fasthttpURI     = "·uri"
	fasthttpMethod  = "·method"
	fasthttpTimeout = "·timeout"
	fasthttpStream  = "·stream"
	fasthttpAnswer  = "·answer"
)

func fasthttpType(name string) ir.Symbol { return ir.Symbol{Package: fasthttpPath, Name: name} }

func init() {
	const sends, gets = "Do DoTimeout DoDeadline DoRedirects", "Get GetTimeout GetDeadline Post"
	clients := func(names string) string { return names + methodsOf("Client", names) + methodsOf("HostClient", names) }
	bare := func(c *call, listener *val) *val {
		return startFasthttp(c, c.At.Callee(), c.New(fasthttpType("Server")), fasthttpHandler(c.Param(ir.Function)), listener)
	}
	configured := func(c *call, listener *val) *val {
		return startFasthttp(c, "the fasthttp.Server", c.Arg(0), fasthttpHandler(c.Get(c.Arg(0), fasthttpPath+".Server.Handler", ir.Function)), listener)
	}
	const tcp, given = "ListenAndServe ListenAndServeTLS ListenAndServeTLSEmbed", "Serve ServeTLS ServeTLSEmbed"
	All.Add(engine.Library{
		Paths:     []string{fasthttpPath},
		Exchanges: []string{"RequestCtx"},
		Values: table{
			"AcquireRequest":  func(c *call) *val { return c.New(fasthttpType("Request")) },
			"AcquireResponse": func(c *call) *val { return c.New(fasthttpType("Response")) },
			"Request.SetRequestURI Request.SetRequestURIBytes Request.SetURI": setter(fasthttpURI),
			"Request.SetBody Request.SetBodyString Request.SetBodyRaw":        setter(requestPayload),
			"Request.SetBodyStream Request.SetBodyStreamWriter":               setter(fasthttpStream),
			"Request.SetTimeout": setter(fasthttpTimeout),
			"RequestHeader.SetMethod RequestHeader.SetMethodBytes": setter(fasthttpMethod),
			methodsOf("RequestHeader", "Set Add SetBytesV AddBytesV SetBytesK AddBytesK SetBytesKV AddBytesKV SetCanonical"): func(c *call) *val {
				return setHeader(c, c.Arg(0), c.Arg(1), c.Arg(2))
			},
			"Request.CopyTo RequestHeader.CopyTo": func(c *call) *val {
				c.Store(c.Arg(1), c.Load(c.Arg(0), ir.Struct))
				return value.Zero
			},
			"Response.StatusCode":       func(c *call) *val { return fasthttpStatus(c, c.Address(c.Arg(0), fasthttpPath+".Response.Header")) },
			"ResponseHeader.StatusCode": func(c *call) *val { return fasthttpStatus(c, c.Arg(0)) },
			// These answer on time, or change the answer, and give the handler no deadline.
			"TimeoutHandler TimeoutWithCodeHandler CompressHandler CompressHandlerLevel CompressHandlerBrotliLevel": argument(0),
			"RequestCtx.SetStatusCode RequestCtx.Error":                                                             respond,
		},
		Acts: table{
			clients(sends):              fasthttpDo,
			clients(gets):               fasthttpGet,
			tcp:                         func(c *call) *val { return bare(c, nil) },
			given:                       func(c *call) *val { return bare(c, c.Arg(0)) },
			"ListenAndServeUNIX":        func(c *call) *val { return bare(c, listen(c, value.Text("unix"))) },
			methodsOf("Server", tcp):    func(c *call) *val { return configured(c, nil) },
			methodsOf("Server", given):  func(c *call) *val { return configured(c, c.Arg(1)) },
			"Server.ListenAndServeUNIX": func(c *call) *val { return configured(c, listen(c, value.Text("unix"))) },
			methodsOf("PipelineClient", sends) + methodsOf("LBClient", sends): remoteCall(trace.SDK),
		},
	})
	All.Add(engine.Library{Paths: []string{fasthttpPath + "/..."}})
}

// newRequestCtx returns a *RequestCtx, which as a context never has a deadline.
func newRequestCtx(c *call, at *trace.Path) *val {
	return alsoContext(newExchange(c, fasthttpType("RequestCtx"), exchangeRequest, value.Unknown(0)), at)
}

func fasthttpHandler(handler *val) *val {
	return handlerFunc(func(c *call, _, _ *val) { c.CallFunc(handler, newRequestCtx(c, nil)) })
}

// startFasthttp starts an http.Server in the place of a fasthttp.Server. Its
// WriteTimeout is left out, as it begins only when the handler has returned.
func startFasthttp(c *call, name string, server, handler, listener *val) *val {
	built := builtAt(c, server)
	if built == nil {
		built = c.At
	}
	standIn := c.From(built).New(httpType("Server"))
	c.Set(standIn, "net/http.Server.ReadTimeout", c.Get(server, fasthttpReadTimeout, ir.Duration))
	c.Set(standIn, "net/http.Server.Handler", handler)
	return startServer(c, name, standIn, listener)
}

func fasthttpStatus(c *call, header *val) *val {
	if answer := c.Get(header, fasthttpAnswer, ir.Pointer); answer.Kind == value.KindPointer {
		return c.Get(answer, responseStatus, ir.Int)
	}
	return value.Unknown(value.Input)
}

// fasthttpArguments parts the client, which is nil for the package's own, from the rest.
func fasthttpArguments(c *call) (client *val, args []*val) {
	if len(c.Args) > len(c.Call.Params) {
		return c.Arg(0), c.Args[1:]
	}
	return nil, c.Args
}

// fasthttpLimit returns the limit that a call's name and last argument set on all of its attempts.
func fasthttpLimit(c *call, otherwise trace.Limit) trace.Limit {
	switch {
	case strings.HasSuffix(c.Call.Method, "Timeout"):
		return c.Timeout(c.Last())
	case strings.HasSuffix(c.Call.Method, "Deadline"):
		return c.Timeout(until(c.Last()))
	}
	return otherwise
}

func fasthttpDo(c *call) *val {
	client, args := fasthttpArguments(c)
	header := c.Address(args[0], fasthttpHeader)
	request := newRequest(c, value.Zero, c.Get(header, fasthttpMethod, ir.String), c.Get(args[0], fasthttpURI, ir.String), value.Zero)
	c.Set(request, requestHeader, header)
	c.Set(request, requestPayload, c.Get(args[0], requestPayload, ir.Pointer))
	limit := fasthttpLimit(c, engine.Limit(c.Get(args[0], fasthttpTimeout, ir.Duration)))
	result := fasthttpSend(c, client, request, limit, c.Get(args[0], fasthttpStream, ir.Interface).IsNil())
	if !args[1].IsNil() {
		c.Fill(args[1], c.Flags(result.Part(0))|value.Input)
		c.Set(c.Address(args[1], fasthttpPath+".Response.Header"), fasthttpAnswer, result.Part(0))
	}
	return result.Part(1)
}

func fasthttpGet(c *call) *val {
	client, args := fasthttpArguments(c)
	method := http.MethodGet
	if c.Call.Method == "Post" {
		method = http.MethodPost
	}
	result := fasthttpSend(c, client, newRequest(c, value.Zero, value.Text(method), args[1], value.Zero), fasthttpLimit(c, none), true)
	return value.Tuple(c.Get(result.Part(0), responseStatus, ir.Int), value.Unknown(c.Flags(result.Part(0))), result.Part(1))
}

// fasthttpSend makes the attempts of a request, and returns an *http.Response and an error.
func fasthttpSend(c *call, v, request *val, overall trace.Limit, replayable bool) *val {
	typ := fasthttpType("Client")
	client := &trace.Client{Name: "the fasthttp client", ByLibrary: true, Capped: true}
	if v == nil {
		v, client.Name, client.Shared = c.New(typ), "fasthttp's default client", true
	} else if strings.HasPrefix(c.Call.Func.Name, "HostClient.") {
		typ = fasthttpType("HostClient")
	}
	get := func(name string, class ir.Class) *val { return c.Get(v, field(typ, name), class) }
	client.Built, client.Timeout = builtAt(c, v), engine.Limit(get("ReadTimeout", ir.Duration))
	// A dialler of the user's own may put a deadline on the connection.
	if client.Timeout.State == trace.None && !(get("Dial", ir.Function).IsNil() && get("Transport", ir.Interface).IsNil()) {
		client.Timeout = trace.Limit{}
	}
	client.Header, client.Connect = client.Timeout, trace.Fixed(3*time.Second)
	ctx := c.Bound(requestContext(c, request), trace.PolicyTimeout, overall)
	perAttempt, inSight := client.Timeout, client.Built != nil
	if !inSight {
		client = nil
	}
	attempt := func() *val {
		sent := withContext(c, request, c.Bound(ctx, trace.ClientTimeout, perAttempt).Value())
		return c.Through(client, func() *val { return transmit(c, nil, sent) })
	}
	repeatable := slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodPut}, methodOf(c.Get(request, requestMethod, ir.String)))
	ownTest := !get("RetryIf", ir.Function).IsNil() || !get("RetryIfErr", ir.Function).IsNil() || !get("RetryIfErrUpstream", ir.Function).IsNil()
	if !inSight || !repeatable || !replayable || ownTest {
		return attempt()
	}
	return c.Retry(engine.Policy{
		Library: "fasthttp", At: client.Built, Attempts: orDefault(get("MaxIdemponentCallAttempts", ir.Int), value.Number(5)), Default: true,
		Again: func(result *val) *val {
			failure, _ := c.Trying()
			return both(engine.Failed(result), value.Bool(failure != trace.Refused))
		},
	}, attempt)
}
