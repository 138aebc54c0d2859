package models

import (
	"go/token"
	"net/http"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// The parts of a resty client or request. A request starts as a copy of its client.
const (
	restyHTTP       = "·http"
	restyBase       = "·base"
	restyHeader     = "·header"
	restyBody       = "·body"
	restyContext    = "·context"
	restyTimeout    = "·timeout"
	restyRetries    = "·retries"
	restyWait       = "·wait"
	restyMaxWait    = "·maxWait"
	restyConditions = "·conditions"
	restyHooks      = "·hooks"
	restyAnyMethod  = "·anyMethod"
	restyDefaults   = "·defaultConditions"
	restyStrategy   = "·strategy"
	restyClientAt   = "·client"
	restyRaw        = "·raw"
)

func init() {
	on := func(names string) string { return methodsOf("Client", names) + methodsOf("Request", names) }
	All.Add(engine.Library{
		Paths: []string{"github.com/go-resty/resty", "resty.dev", "gopkg.in/resty"},
		Values: table{
			"New NewWithLocalAddr NewWithDialer": func(c *call) *val { return newResty(c, libraryClient(c, "the resty client")) },
			"NewWithTransportSettings NewWithDialerAndTransportSettings": func(c *call) *val {
				client, transport := libraryClient(c, "the resty client"), dialingTransport(c)
				c.Set(transport, headerTimeout, c.Get(c.Last(), field(own(c, "TransportSettings"), "ResponseHeaderTimeout"), ir.Duration))
				c.Set(client, clientTransport, transport.Boxed(&transportType))
				return newResty(c, client)
			},
			"NewWithClient":                  func(c *call) *val { return newResty(c, c.Arg(0)) },
			"Client.GetClient Client.Client": func(c *call) *val { return c.Get(c.Arg(0), restyHTTP, ir.Pointer) },
			"Client.R Client.NewRequest":     newRestyRequest,
			on("SetTimeout"): func(c *call) *val {
				d := c.Arg(1).Copy()
				d.Set = c.Timeout(d).Set
				if restyThree(c) {
					c.Set(c.Arg(0), restyTimeout, d)
				} else {
					c.Set(c.Get(c.Arg(0), restyHTTP, ir.Pointer), clientTimeout, d)
				}
				return c.Arg(0)
			},
			"Client.SetTransport": func(c *call) *val {
				c.Set(c.Get(c.Arg(0), restyHTTP, ir.Pointer), clientTransport, c.Arg(1))
				return c.Arg(0)
			},
			"Client.SetBaseURL Client.SetHostURL": setter(restyBase),
			on("SetContext"):                      setter(restyContext),
			on("SetRetryCount"):                   setter(restyRetries),
			on("SetRetryWaitTime"):                setter(restyWait),
			on("SetRetryMaxWaitTime"):             setter(restyMaxWait),
			on("SetRetryAllowNonIdempotent SetAllowNonIdempotentRetry"): setter(restyAnyMethod),
			on("SetRetryDelayStrategy SetRetryStrategy SetRetryAfter"):  setter(restyStrategy),
			on("SetBody SetFormData SetFormDataFromValues"):             setter(restyBody),
			on("SetHeader SetHeaderVerbatim"):                           func(c *call) *val { return restySetHeader(c, c.Arg(1), c.Arg(2)) },
			on("SetAuthToken"):                                          func(c *call) *val { return restySetHeader(c, value.Text("Authorization"), c.Arg(1)) },
			on("SetHeaders"): func(c *call) *val {
				for name, content := range c.Contents(c.Arg(1)).Members {
					restySetHeader(c, value.Text(name), content)
				}
				return c.Arg(0)
			},
			on("SetQueryParam"): func(c *call) *val {
				if ir.KeyField(c.Arg(1).Pattern()) {
					return restySetHeader(c, value.Text("Idempotency-Key"), c.Arg(2))
				}
				return c.Arg(0)
			},
			on("SetRetryDefaultConditions"): setter(restyDefaults),
			"Request.SetRetryConditions":    setter(restyConditions),
			"RetryConstantDelayStrategy": func(made *call) *val {
				return engine.NewFunc(func(*call) *val { return value.Tuple(made.Arg(0), value.Zero) })
			},
			"RetryConditionStatusZero": func(c *call) *val { return restyStatusIn(c, c.Arg(0), 0, 0) },
			on("AddRetryCondition"):    func(c *call) *val { return restyAdd(c, restyConditions, c.NewSlice(c.Arg(1))) },
			on("AddRetryConditions"):   func(c *call) *val { return restyAdd(c, restyConditions, c.Arg(1)) },
			"Client.AddRetryAfterErrorCondition": func(made *call) *val {
				return restyAdd(made, restyConditions, made.NewSlice(engine.NewFunc(func(c *call) *val {
					made.TestsStatus()
					return restyStatusIn(c, c.Arg(0), 400, 599)
				})))
			},
			"Client.OnBeforeRequest Client.AddRequestMiddleware": func(c *call) *val { return restyAdd(c, restyHooks, c.NewSlice(c.Arg(1))) },
			"RetryConditionStatus5XX":                            func(c *call) *val { return restyStatusIn(c, c.Arg(0), 500, 599) },
			"RetryConditionStatusTooManyRequests":                func(c *call) *val { return restyStatusIn(c, c.Arg(0), 429, 429) },

			"Response.StatusCode":                         func(c *call) *val { return restyStatus(c, c.Arg(0)) },
			"Response.IsError Response.IsStatusFailure":   func(c *call) *val { return restyStatusIn(c, c.Arg(0), 400, 599) },
			"Response.IsSuccess Response.IsStatusSuccess": func(c *call) *val { return restyStatusIn(c, c.Arg(0), 200, 299) },
			"Response.Header": func(c *call) *val {
				return c.Get(c.Get(c.Arg(0), restyRaw, ir.Pointer), "net/http.Response.Header", ir.Map)
			},
		},
		Acts: table{
			methodsOf("Request", "Get Head Post Put Patch Delete Options"): func(c *call) *val {
				return restyExecute(c, value.Text(strings.ToUpper(c.Call.Method)), c.Arg(1))
			},
			"Request.Execute": func(c *call) *val { return restyExecute(c, c.Arg(1), c.Arg(2)) },
			"Request.Send": func(c *call) *val {
				return restyExecute(c, c.Get(c.Arg(0), field(own(c, "Request"), "Method"), ir.String), c.Get(c.Arg(0), field(own(c, "Request"), "URL"), ir.String))
			},
		},
		Rest: func(c *call) *val {
			chained := strings.HasPrefix(c.Call.Func.Name, "Client.") || strings.HasPrefix(c.Call.Func.Name, "Request.")
			if chained && len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Pointer {
				return c.Arg(0)
			}
			return nil
		},
	})
}

func restyThree(c *call) bool { return strings.HasPrefix(c.Call.Func.Package, "resty.dev") }

func newResty(c *call, httpClient *val) *val {
	client := c.New(own(c, "Client"))
	c.Set(client, restyHTTP, httpClient)
	c.Set(client, restyHeader, c.New(ir.Symbol{}))
	c.Set(client, restyDefaults, value.True)
	c.Set(client, restyWait, duration(100*time.Millisecond))
	c.Set(client, restyMaxWait, duration(2*time.Second))
	return client
}

func newRestyRequest(c *call) *val {
	request := c.Clone(c.Arg(0), own(c, "Request"))
	header := c.Clone(c.Get(c.Arg(0), restyHeader, ir.Map), ir.Symbol{})
	c.Set(request, restyHeader, header)
	c.Set(request, field(own(c, "Request"), "Header"), header)
	c.Set(request, restyClientAt, c.Arg(0))
	if builtAt(c, c.Arg(0)) == nil {
		for _, unset := range []string{restyContext, restyBody, restyHooks} {
			c.Set(request, unset, value.Zero)
		}
	}
	return request
}

func restySetHeader(c *call, name, content *val) *val {
	setHeader(c, c.Get(c.Arg(0), restyHeader, ir.Map), name, content)
	return c.Arg(0)
}

func restyAdd(c *call, list string, more *val) *val {
	c.Set(c.Arg(0), list, c.Append(c.Get(c.Arg(0), list, ir.Slice), more))
	return c.Arg(0)
}

func restyStatus(c *call, response *val) *val {
	raw := c.Get(response, restyRaw, ir.Pointer)
	if raw.IsNil() {
		return value.Zero
	}
	return c.Get(raw, responseStatus, ir.Int)
}

func restyStatusIn(c *call, response *val, lo, hi int) *val {
	c.ReadsStatus()
	status := restyStatus(c, response)
	return both(value.Compare(token.GEQ, status, value.Number(lo)), value.Compare(token.LEQ, status, value.Number(hi)))
}

func restyExecute(c *call, method, target *val) *val {
	request := c.Arg(0)
	get := func(name string, class ir.Class) *val { return c.Get(request, name, class) }
	if !strings.Contains(target.Pattern(), "://") {
		target = value.Concat(get(restyBase, ir.String), target)
	}
	c.Set(request, field(own(c, "Request"), "Method"), method)
	ctx := requestContext(c, newRequest(c, get(restyContext, ir.Context), method, target, value.Zero))
	attempt := func() *val {
		hooks, _ := c.Elements(get(restyHooks, ir.Slice))
		for _, hook := range hooks {
			c.CallFunc(hook, get(restyClientAt, ir.Pointer), request)
		}
		attemptCtx := ctx
		if ctx.Deadline == nil {
			attemptCtx = c.Bound(ctx, trace.ClientTimeout, restyLimit(c, get(restyTimeout, ir.Duration)))
		}
		body := get(restyBody, ir.Any)
		raw := newRequest(c, attemptCtx.Value(), method, target, body)
		c.Set(raw, requestHeader, get(restyHeader, ir.Map))
		if restyThree(c) || !isReader(body) {
			raw = resent(c, raw)
		}
		result := do(c, get(restyHTTP, ir.Pointer), raw)
		response := c.New(own(c, "Response"))
		c.Set(response, restyRaw, result.Part(0))
		c.Set(response, field(own(c, "Response"), "RawResponse"), result.Part(0))
		c.Set(response, field(own(c, "Response"), "Request"), request)
		return value.Tuple(response, result.Part(1))
	}
	built := builtAt(c, get(restyClientAt, ir.Pointer))
	if built == nil {
		return attempt()
	}
	policy := restyPolicy(c, request)
	policy.At, policy.Context = built, ctx
	if name := methodOf(method); restyThree(c) && (name == http.MethodPost || name == http.MethodPatch) && get(restyAnyMethod, ir.Bool).Is(0) {
		policy.Attempts = value.Number(1)
	}
	return c.Retry(policy, attempt)
}

// restyLimit reads the timeout that v3 keeps apart from the http.Client's.
func restyLimit(c *call, d *val) trace.Limit {
	if !restyThree(c) || d.Blank() && d.Set == nil {
		return none
	}
	return engine.Limit(d)
}

// isReader reports whether a body of any type is known to be an io.Reader.
func isReader(body *val) bool {
	typ := engine.TypeOf(body)
	return typ != nil && (typ.Package == "bytes" || typ.Package == "strings" || typ.Package == "os")
}

func restyPolicy(c *call, request *val) engine.Policy {
	get := func(name string, class ir.Class) *val { return c.Get(request, name, class) }
	last := value.Unknown(0)
	return engine.Policy{
		Library: "resty", Attempts: retriesPlusOne(get(restyRetries, ir.Int)),
		ReadsRetryAfter: restyThree(c) || !get(restyStrategy, ir.Function).IsNil(),
		Wait: func(n int) *val {
			switch strategy := get(restyStrategy, ir.Function); {
			case strategy.IsNil():
				return restyBackoff(c, get(restyWait, ir.Duration), get(restyMaxWait, ir.Duration), n)
			case restyThree(c):
				return c.CallFuncFor([]ir.Class{ir.Duration, ir.Error}, strategy, last.Part(0), last.Part(1)).Part(0)
			}
			return unknownWait(n)
		},
		Again: func(result *val) *val {
			last = result
			conditions, _ := c.Elements(get(restyConditions, ir.Slice))
			again := value.False
			if restyThree(c) {
				// Of the transport errors, only a timeout says that it is temporary.
				again = both(get(restyDefaults, ir.Bool), endsIn(c, result.Part(1), trace.Timeout))
			} else if len(conditions) == 0 {
				again = engine.Failed(result)
			}
			for _, condition := range conditions {
				again = either(again, ask(c, condition, result.Part(0), result.Part(1)))
			}
			return again
		},
	}
}

// restyBackoff draws from the upper half of a doubling range, and is never below least.
// The range of v2 starts a step earlier, which leaves its first wait no room.
func restyBackoff(c *call, least, most *val, n int) *val {
	if restyThree(c) {
		if n++; !most.Is(0) {
			least = orDefault(least, duration(100*time.Millisecond))
		} else if !least.Is(0) {
			most = duration(2 * time.Second)
		}
	}
	ceiling := capped(exponential(least, value.Number(2), n), most)
	if value.Compare(token.GEQ, least, ceiling).Is(1) {
		return least
	}
	return between(value.Extreme(least, divide(ceiling, value.Number(2)), true), ceiling)
}
