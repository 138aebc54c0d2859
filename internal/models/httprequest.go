package models

import (
	"net/http"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	requestMethod  = "net/http.Request.Method"
	requestURL     = "net/http.Request.URL"
	requestHeader  = "net/http.Request.Header"
	requestBody    = "net/http.Request.Body"
	requestGetBody = "net/http.Request.GetBody"
	requestCtx     = "net/http.Request.ctx"
	// requestPayload is content that a library sends afresh on every attempt.
	requestPayload = "·payload"
)

// newRequest builds an *http.Request. A zero ctx is none.
func newRequest(c *call, ctx, method, target, body *val) *val {
	request := c.New(httpType("Request"))
	c.Set(request, requestCtx, ctx)
	c.Set(request, requestMethod, method)
	c.Set(request, requestURL, newURL(c, target))
	c.Set(request, requestHeader, c.New(ir.Symbol{}))
	c.Set(request, requestBody, body)
	if body.IsNil() {
		return request
	}
	c.Set(request, "net/http.Request.ContentLength", value.Unknown(0))
	switch {
	case body.Object != nil && body.Object.Type != nil && body.Object.Type.Package == "bytes":
		c.Set(request, requestGetBody, engine.NewFunc(func(c *call) *val {
			return value.Tuple(c.New(memoryReaderType).With(c.Flags(body)), value.Zero)
		}))
	case body.Kind != value.KindPointer:
		c.Set(request, requestGetBody, value.Unknown(0))
	}
	return request
}

func probeRequest(c *call, method string) *val {
	request := newRequest(c, value.Unknown(0), value.Text(method), value.Unknown(0), c.New(memoryReaderType))
	c.Set(request, "net/http.Request.ContentLength", value.Number(1))
	return request
}

func requestContext(c *call, request *val) *engine.Context {
	ctx := c.Get(request, requestCtx, ir.Context)
	return c.Context(ctx.Map(func(each *val) *val {
		if each.IsNil() {
			return engine.NewContext(trace.Absent, builtAt(c, request)).Value()
		}
		return each
	}))
}

// givenContext takes a nil context, which net/http refuses, for one that is set out of sight.
func givenContext(ctx *val) *val {
	if ctx = ctx.Present(); ctx.IsNil() {
		return value.Unknown(0)
	}
	return ctx
}

func withContext(c *call, request, ctx *val) *val {
	clone := c.Clone(request, httpType("Request"))
	c.Set(clone, requestCtx, ctx)
	return clone
}

func cloneRequest(c *call, request, ctx *val) *val {
	clone := withContext(c, request, ctx)
	c.Set(clone, requestHeader, c.Clone(c.Get(request, requestHeader, ir.Map), ir.Symbol{}))
	return clone
}

func setHeader(c *call, header, name, content *val) *val {
	c.Set(header, http.CanonicalHeaderKey(entryName(name)), content)
	return value.Zero
}

// responseHeader is the header of a response in a trial. It has no Retry-After.
type responseHeader struct{ value.IsNative }

func getHeader(c *call) *val {
	name := entryName(c.Arg(1))
	if _, ok := value.As[*responseHeader](c.Arg(0)); ok {
		if ir.Mentions(name, "retryafter", "ratelimit") {
			c.ReadsRetryAfter()
			return value.Text("")
		}
		return value.Unknown(c.Flags(c.Arg(0)))
	}
	contents := c.Contents(c.Arg(0))
	open := name == value.Elsewhere
	for key, content := range contents.Members {
		if strings.EqualFold(key, name) && content.Kind != value.KindSlice {
			return content
		}
		open = open || strings.EqualFold(key, name) || key == value.Elsewhere
	}
	for contents.Kind == value.KindStruct {
		contents = contents.Parts[0]
	}
	if open || contents.Kind != value.KindZero {
		return c.Results(0)
	}
	return value.Text("")
}

// keyHeaders are idempotency keys whose names do not say so.
var keyHeaders = []string{
	"paypalrequestid", "xuniquetransactionid", "repeatabilityrequestid", "xamznclienttoken", "webhookid",
}

// safeHeaders make a repeat harmless: preconditions, and those that say where in an upload the body goes.
var safeHeaders = []string{"ifmatch", "ifnonematch", "ifunmodifiedsince", "xprometheusremotewriteversion", "uploadoffset", "contentrange"}

// safePaths are endpoints whose protocol makes a repeated POST harmless.
var safePaths = []string{"/api/v1/write", "/api/v2/write", "/api/v1/push", "/api/prom/push", "/api/v1/query", "/api/v1/query_range", "/_search", "/_msearch", "/_count", "/_mget"}

// getsCredential reports whether a path ends as those do at which a client signs in. To do so twice does no harm.
func getsCredential(path string) bool {
	last := ir.Fold(path[strings.LastIndexByte(strings.TrimSuffix(path, "/"), '/')+1:])
	return slices.Contains([]string{"accesstokens", "login", "signin", "authenticate"}, strings.TrimSuffix(last, "/"))
}

// describeRequest reads what matters in a request.
func describeRequest(c *call, request *val) engine.Remote {
	method := c.Get(request, requestMethod, ir.String)
	remote := engine.Remote{
		Protocol: trace.HTTP, Method: methodOf(method),
		Target: urlText(c, c.Get(request, requestURL, ir.Pointer)), Context: requestContext(c, request),
		Payload: c.Get(request, requestPayload, ir.Pointer), Request: trace.Request{Built: builtAt(c, request), Chosen: method.At},
	}
	body := c.Get(request, requestBody, ir.Interface)
	if remote.Method != http.MethodGet && remote.Method != http.MethodHead && (remote.Method != "" || remote.Request.Built != nil) {
		remote.Body = body
	}
	for _, header := range c.Get(request, requestHeader, ir.Map).Present().Choices() {
		for name, content := range c.Contents(header).Members {
			switch folded := ir.Fold(name); {
			case content.IsNil():
			case strings.Contains(folded, "idempoten") || slices.Contains(keyHeaders, folded) ||
				slices.ContainsFunc(c.Settings().KeyHeaders, func(key string) bool { return strings.EqualFold(key, name) }):
				remote.Key, remote.Request.Keyed = content, true
			case slices.Contains(safeHeaders, folded), ir.NamesEvent(name), folded == "contenttype" && content.Pattern() == "application/dns-message":
				remote.Request.Keyed = true
			case ir.Mentions(folded, "auth", "token", "apikey", "cookie", "session"):
				remote.Credentials = content
			case folded == "accept" && strings.Contains(content.Pattern(), "event-stream"):
				remote.Stream = true
			}
		}
	}
	if remote.Method != http.MethodGet {
		flags := c.Flags(remote.Target, remote.Payload, body)
		_, path := (&trace.Call{Protocol: trace.HTTP, Target: remote.Target.Pattern()}).Endpoint()
		remote.Request.Keyed = remote.Request.Keyed || flags&value.Keyed != 0 || safePath(c, path) ||
			flags&value.Mutating == 0 && (flags&value.Repeatable != 0 || strings.Contains(strings.ToLower(path), "graphql"))
	}
	return remote
}

func safePath(c *call, path string) bool {
	return getsCredential(path) || slices.ContainsFunc(safePaths, func(safe string) bool { return strings.HasSuffix(path, safe) }) ||
		slices.ContainsFunc(c.Settings().IdempotentPaths, func(glob string) bool { return doublestar.MatchUnvalidated(glob, path) })
}

// methodOf returns a request's method, or "" unless all that it may be are alike in being safe to repeat.
func methodOf(method *val) string {
	first := ""
	for _, choice := range method.Choices() {
		name, known := choice.Literal()
		if name = strings.ToUpper(name); name == "" {
			name = http.MethodGet
		}
		unsafe := func(m string) bool { return m == http.MethodPost || m == http.MethodPatch }
		if !known || first != "" && unsafe(first) != unsafe(name) {
			return ""
		}
		if first == "" {
			first = name
		}
	}
	return first
}

const responseStatus = "net/http.Response.StatusCode"

// newResponse builds the answer that a trial gives.
func newResponse(c *call, ending engine.Ending, request *val) *val {
	response := c.New(httpType("Response"))
	c.Fill(response, ending.Flags())
	status := ending.Status(ending.Failure.Status())
	if ending.Failure == 0 {
		status = ending.Status(http.StatusOK).With(value.Agreeable)
	}
	c.Set(response, responseStatus, status)
	c.Set(response, "net/http.Response.Status", value.Concat(printed(status), hole()).With(status.Flags&value.Status))
	c.Set(response, "net/http.Response.Header", value.Of(&responseHeader{}).With(ending.Flags()))
	c.Set(response, "net/http.Response.Request", request)
	return response.With(ending.Flags() & value.Verdict)
}
