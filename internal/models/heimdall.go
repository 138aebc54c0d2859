package models

import (
	"go/token"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const heimdallPath = "github.com/gojek/heimdall"

// An import path does not tell v7.0 from v7.3, so the model follows the later ones, which v8 agrees with:
// the timeout applies to the caller's own client too, and a context ends a wait.
func init() {
	All.Add(engine.Library{Paths: []string{heimdallPath}, Values: table{
		"NewConstantBackoff": func(made *call) *val {
			return newHeimdallWait(func(*call, *val) *val { return heimdallJitter(made.Arg(0), made.Arg(1)) })
		},
		"NewExponentialBackoff": func(made *call) *val {
			return newHeimdallWait(func(_ *call, retry *val) *val {
				n, _ := retry.Exact()
				return heimdallJitter(capped(exponential(made.Arg(0), made.Arg(2), int(n)), made.Arg(1)), made.Arg(3))
			})
		},
		"NewRetrier": func(made *call) *val {
			return newHeimdallWait(func(c *call, retry *val) *val { return askHeimdallWait(c, made.Arg(0), "Next", retry) })
		},
		"NewRetrierFunc": func(made *call) *val {
			return newHeimdallWait(func(c *call, retry *val) *val { return c.CallFuncFor([]ir.Class{ir.Duration}, made.Arg(0), retry) })
		},
		"NewNoRetrier": func(*call) *val { return value.Zero },
	}})
	set := optionOf[*heimdallClient]
	const shorthand = "Get Delete Post Put Patch"
	sendShorthand := func(c *call) *val {
		body := value.Zero
		if len(c.Args) > 3 {
			body = c.Arg(2)
		}
		request := newRequest(c, value.Zero, value.Text(strings.ToUpper(c.Call.Method)), c.Arg(1), body)
		c.Set(request, requestHeader, c.Last())
		return heimdallDo(c, request)
	}
	All.Add(engine.Library{
		Paths: []string{heimdallPath + "/httpclient"},
		Values: table{
			"NewClient": newHeimdall,
			"WithHTTPTimeout": set(func(c *call, h *heimdallClient) {
				h.timeout = c.Arg(0).Copy()
				h.timeout.Set = c.Timeout(h.timeout).Set
			}),
			"WithRetryCount": set(func(c *call, h *heimdallClient) { h.retries = c.Arg(0) }),
			"WithRetrier":    set(func(c *call, h *heimdallClient) { h.retrier = c.Arg(0) }),
			"WithHTTPClient": set(func(c *call, h *heimdallClient) { h.doer = c.Arg(0) }),
		},
		Acts: table{
			"Client.Do":                    func(c *call) *val { return heimdallDo(c, c.Arg(1)) },
			methodsOf("Client", shorthand): sendShorthand,
		},
	})
}

// heimdallWait is a Backoff or a Retriable.
type heimdallWait struct {
	value.IsNative
	next func(c *call, retry *val) *val
}

func newHeimdallWait(next func(c *call, retry *val) *val) *val {
	return value.Of(&heimdallWait{next: next})
}

func (w *heimdallWait) Invoke(c *call) *val { return w.next(c, c.Arg(1)) }

func askHeimdallWait(c *call, source *val, method string, retry *val) *val {
	return c.CallMethod(&ir.Call{Mode: ir.Invoke, Method: method, Params: []ir.Class{ir.Int}, Results: []ir.Class{ir.Duration}}, source, retry)
}

// heimdallJitter adds up to jitter to a wait. Jitter is counted in whole milliseconds.
func heimdallJitter(wait, jitter *val) *val {
	if value.Compare(token.LSS, jitter, duration(time.Millisecond)).Is(1) {
		return wait
	}
	return between(wait, add(wait, jitter))
}

type heimdallClient struct {
	value.IsNative
	at                              *trace.Path
	timeout, retries, retrier, doer *val
}

func newHeimdall(c *call) *val {
	h := &heimdallClient{at: c.At, retries: value.Zero, retrier: value.Zero}
	if !applyOptions(c, c.Last(), h) {
		return value.Unknown(0)
	}
	if h.doer == nil {
		h.doer = libraryClient(c, "the heimdall client")
		c.Set(h.doer, clientTimeout, duration(30*time.Second))
	}
	if typ := engine.TypeOf(h.doer); h.timeout != nil && typ != nil && *typ == httpType("Client") {
		c.Set(h.doer.Unboxed(), clientTimeout, h.timeout)
	}
	return value.Of(h)
}

var doMethod = &ir.Call{Mode: ir.Invoke, Method: "Do", Params: []ir.Class{ir.Request}, Results: httpResults}

func heimdallDo(c *call, request *val) *val {
	h, ok := value.As[*heimdallClient](c.Arg(0).Present())
	if !ok {
		return do(c, value.Unknown(0), resent(c, request))
	}
	policy := engine.Policy{
		Library: "heimdall", At: h.at, Attempts: retriesPlusOne(h.retries),
		Again: func(result *val) *val {
			if !result.Part(1).IsNil() {
				return engine.Failed(result)
			}
			c.ReadsStatusUnseen()
			return value.Compare(token.GEQ, c.Get(result.Part(0), responseStatus, ir.Int), value.Number(500))
		},
	}
	if !h.retrier.IsNil() {
		policy.Wait = func(n int) *val { return askHeimdallWait(c, h.retrier, "NextInterval", value.Number(n)) }
	}
	return c.Retry(policy, func() *val { return c.CallMethod(doMethod, h.doer, resent(c, request)) })
}
