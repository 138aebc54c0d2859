package models

import (
	"go/token"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

const retryablePath = "github.com/hashicorp/go-retryablehttp"

var (
	retryableClient  = ir.Symbol{Package: retryablePath, Name: "Client"}
	retryableRequest = ir.Symbol{Package: retryablePath, Name: "Request"}
	retryableInner   = field(retryableRequest, "Request")
)

func init() {
	acts := table{
		"Client.Do": func(c *call) *val { return retryableDo(c, c.Arg(0), c.Get(c.Arg(1), retryableInner, ir.Request)) },
		"RoundTripper.RoundTrip": func(c *call) *val {
			client := c.Get(c.Arg(0), retryablePath+".RoundTripper.Client", ir.Pointer)
			if client.IsNil() {
				client = newRetryableClient(c)
			}
			return retryableDo(c, client, c.Arg(1))
		},
	}
	for name, build := range shorthands {
		acts[name] = func(c *call) *val { return retryableDo(c, newRetryableClient(c), build(c, c.Args)) }
		acts["Client."+name] = func(c *call) *val { return retryableDo(c, c.Arg(0), build(c, c.Args[1:])) }
	}
	All.Add(engine.Library{
		Paths: []string{retryablePath},
		Acts:  acts,
		Values: table{
			"NewClient": newRetryableClient,
			"Client.StandardClient": func(c *call) *val {
				client := libraryClient(c, "the retryablehttp client")
				c.Set(client, clientTransport, newRoundTripper(func(inner *call, request *val) *val { return retryableDo(inner, c.Arg(0), request) }))
				return client
			},
			"NewRequest":            func(c *call) *val { return wrapRequest(c, newRequest(c, value.Zero, c.Arg(0), c.Arg(1), c.Arg(2))) },
			"NewRequestWithContext": func(c *call) *val { return wrapRequest(c, newRequest(c, c.Arg(0), c.Arg(1), c.Arg(2), c.Arg(3))) },
			"FromRequest":           func(c *call) *val { return wrapRequest(c, c.Arg(0)) },
			"Request.WithContext": func(c *call) *val {
				return wrapRequest(c, withContext(c, c.Get(c.Arg(0), retryableInner, ir.Request), c.Arg(1)))
			},
			"Request.SetBody": func(c *call) *val {
				c.Set(c.Get(c.Arg(0), retryableInner, ir.Request), requestBody, c.Arg(1))
				return c.Results(0)
			},
			"DefaultRetryPolicy ErrorPropagatedRetryPolicy": func(c *call) *val {
				return value.Tuple(retryableDefault(c, c.Arg(1), c.Arg(2)), value.Zero)
			},
			"DefaultBackoff": func(c *call) *val {
				obeysRetryAfter(c)
				if n, known := c.Arg(2).Exact(); known {
					return capped(exponential(c.Arg(0), value.Number(2), int(n)), c.Arg(1))
				}
				return c.Results(0)
			},
			"LinearJitterBackoff RateLimitLinearJitterBackoff": func(c *call) *val {
				if c.Call.Method != "LinearJitterBackoff" {
					obeysRetryAfter(c)
				}
				return multiply(between(c.Arg(0), c.Arg(1)), retriesPlusOne(c.Arg(2)))
			},
		},
	})
	All.Add(engine.Library{Paths: []string{"github.com/hashicorp/go-cleanhttp"}, Values: table{
		"DefaultClient DefaultPooledClient":       func(c *call) *val { return libraryClient(c, "the cleanhttp client") },
		"DefaultTransport DefaultPooledTransport": dialingTransport,
	}})
}

func newRetryableClient(c *call) *val {
	client := c.New(retryableClient)
	c.Set(client, field(retryableClient, "HTTPClient"), libraryClient(c, "the retryablehttp client"))
	c.Set(client, field(retryableClient, "RetryWaitMin"), duration(time.Second))
	c.Set(client, field(retryableClient, "RetryWaitMax"), duration(30*time.Second))
	c.Set(client, field(retryableClient, "RetryMax"), value.Number(4))
	c.Set(client, field(retryableClient, "CheckRetry"), c.Func(ir.Symbol{Package: retryablePath, Name: "DefaultRetryPolicy"}))
	c.Set(client, field(retryableClient, "Backoff"), c.Func(ir.Symbol{Package: retryablePath, Name: "DefaultBackoff"}))
	return client
}

func wrapRequest(c *call, request *val) *val {
	wrapper := c.New(retryableRequest)
	c.Set(wrapper, retryableInner, request)
	return c.Return(wrapper)
}

// retryableDefault retries transport errors, 429, and every 5xx but 501.
func retryableDefault(c *call, response, err *val) *val {
	if !err.IsNil() {
		return engine.Failed(err)
	}
	c.ReadsStatus()
	status := c.Get(response, responseStatus, ir.Int)
	return either(equals(status, value.Number(http.StatusTooManyRequests)), value.Compare(token.GEQ, status, value.Number(500)))
}

// resent returns a request whose body a library buffers, and so can send any number of times.
func resent(c *call, request *val) *val {
	clone := c.Clone(request, httpType("Request"))
	c.Set(clone, requestPayload, value.Unknown(c.Flags(c.Get(request, requestBody, ir.Interface), c.Get(request, requestPayload, ir.Pointer))))
	c.Set(clone, requestBody, value.Zero)
	return clone
}

func retryableDo(c *call, client, request *val) *val {
	get := func(name string, class ir.Class) *val { return c.Get(client, field(retryableClient, name), class) }
	inner := get("HTTPClient", ir.Pointer)
	if inner.IsNil() {
		inner = libraryClient(c, "the retryablehttp client")
	}
	ctx := requestContext(c, request)
	if builtAt(c, client) == nil {
		return do(c, inner, resent(c, request))
	}
	last := value.Unknown(0)
	policy := engine.Policy{
		Library: "retryablehttp", At: builtAt(c, client), Attempts: retriesPlusOne(get("RetryMax", ir.Int)), Context: ctx,
		Wait: func(n int) *val {
			return c.CallFuncFor(justDuration, get("Backoff", ir.Function), get("RetryWaitMin", ir.Duration), get("RetryWaitMax", ir.Duration), value.Number(n), last.Part(0))
		},
		Again: func(result *val) *val {
			last = result
			return c.CallFuncFor([]ir.Class{ir.Bool, ir.Error}, get("CheckRetry", ir.Function), ctx.Value(), result.Part(0), result.Part(1)).Part(0).With(verdictOn(get("CheckRetry", ir.Function)))
		},
	}
	return c.Retry(policy, func() *val { return do(c, inner, resent(c, request)) })
}
