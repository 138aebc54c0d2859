package models

import (
	"cmp"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	clientTimeout   = "net/http.Client.Timeout"
	clientTransport = "net/http.Client.Transport"
	headerTimeout   = "net/http.Transport.ResponseHeaderTimeout"
	// sharedName marks a library's own default client, and clientName a client inside a library's.
	sharedName = "·shared"
	clientName = "·name"
	// connectTimeout is the dial timeout of a transport that a library built.
	connectTimeout = "·connect"
)

var transportType = httpType("Transport")

// dialingTransport returns a transport that limits its dial as http.DefaultTransport does.
func dialingTransport(c *call) *val {
	transport := c.New(transportType)
	c.Set(transport, connectTimeout, duration(30*time.Second))
	return transport
}

// libraryClient returns an http.Client with no timeout that a library builds under a name.
func libraryClient(c *call, name string) *val {
	client := c.New(httpType("Client"))
	c.Set(client, clientName, value.Text(name))
	return client
}

// describeClient reads an http.Client. It returns nil for one that is out of sight.
func describeClient(c *call, v *val) *trace.Client {
	client := &trace.Client{Name: "the http.Client", Built: builtAt(c, v), Timeout: engine.Limit(c.Get(v, clientTimeout, ir.Duration))}
	if name, _ := c.Get(v, clientName, ir.String).Literal(); name != "" {
		client.Name, client.ByLibrary = name, true
	}
	if name, _ := c.Get(v, sharedName, ir.String).Present().Literal(); name != "" {
		client.Name, client.Shared = name, true
		return client
	}
	if client.Built == nil && client.Timeout.State == trace.Unknown && client.Timeout.Set == nil {
		client.Timeout = timeoutInSight(c, v, client.Timeout)
	}
	if client.Built == nil {
		client.Built = client.Timeout.Set
	}
	// A client that is a field, and is left as it is, is built with the struct that holds it.
	if client.Built == nil && client.Timeout.State == trace.None && !v.IsNil() {
		client.Built = c.At
		if o := v.Present().Object; o != nil && (o.At != nil || o.Parent != nil) {
			client.Built = o.At
		}
	}
	if client.Built == nil || v.IsNil() {
		return nil
	}
	if client.Built.Own() == nil {
		client.Name, client.Shared = "the default client of "+client.Built.Site.Func.Symbol.Package, true
	}
	return client
}

// timeoutInSight tells where an unknown timeout comes from, if some of the clients that v may be are seen to set it.
func timeoutInSight(c *call, v *val, limit trace.Limit) trace.Limit {
	for _, choice := range v.Present().Choices() {
		if each := engine.Limit(c.Get(choice, clientTimeout, ir.Duration)); each.Set != nil {
			limit.Set, limit.Setting = cmp.Or(limit.Set, each.Set), cmp.Or(each.Setting, limit.Setting)
			if each.Max > limit.Max {
				limit.Min, limit.Max, limit.Written = each.Max, each.Max, each.Written
			}
		}
	}
	return limit
}

var (
	httpResults     = []ir.Class{ir.Response, ir.Error}
	roundTripMethod = &ir.Call{
		Mode: ir.Invoke, Func: httpType("RoundTripper.RoundTrip"), Method: "RoundTrip",
		Params: []ir.Class{ir.Request}, Results: httpResults,
	}
)

// do sends a request through an http.Client.
func do(c *call, v, request *val) *val {
	// Requests from a list may differ in their context and their method.
	if requests := request.Present().Choices(); len(requests) > 1 && c.At.Site.Func.Own && differ(c, requests) {
		return c.Branch(len(requests), func(i int) *val { return do(c, v, requests[i]) })
	}
	client := describeClient(c, v)
	// Where the client is one of several, this use speaks for each, unless it is unbounded with only some.
	if client == nil || client.Timeout.State != trace.Partial || requestContext(c, request).Deadline != nil {
		for _, each := range v.Choices() {
			if each.Kind == value.KindPointer {
				each.Object.Copied = true
			}
		}
	}
	if client != nil {
		client.Outer = c.Client()
	}
	if client != nil && client.Timeout.State != trace.None {
		request = withContext(c, request, c.Bound(requestContext(c, request), trace.ClientTimeout, client.Timeout).Value())
	}
	return c.Through(client, func() *val { return roundTrip(c, c.Get(v, clientTransport, ir.Interface), request) })
}

// differ reports whether requests were built apart, and not one from another.
func differ(c *call, requests []*val) bool {
	first := builtAt(c, requests[0])
	return slices.ContainsFunc(requests, func(request *val) bool {
		at := builtAt(c, request)
		return first != nil && at != nil && !trace.Same(at, first)
	})
}

// roundTrip sends a request through a RoundTripper; a nil one is the default.
func roundTrip(c *call, transport, request *val) *val {
	transport = transport.Map(func(t *val) *val {
		if t.IsNil() {
			return c.Variable(httpType("DefaultTransport"), ir.Interface)
		}
		return t
	})
	return c.CallMethod(roundTripMethod, transport, request)
}

// roundTripper is a library's http.RoundTripper.
type roundTripper struct {
	value.IsNative
	send func(c *call, request *val) *val
}

func newRoundTripper(send func(c *call, request *val) *val) *val {
	return value.Of(&roundTripper{send: send})
}

func (t *roundTripper) Invoke(c *call) *val {
	if c.Call.Method != "RoundTrip" {
		return nil
	}
	return t.send(c, c.Arg(1))
}

// transmit puts a request on the wire. A nil transport is out of sight.
func transmit(c *call, transport, request *val) *val {
	remote := describeRequest(c, request)
	if through := c.Client(); through != nil {
		client := *through
		if transport != nil {
			describeTransport(c, transport, &client)
		}
		remote.Client = &client
	} else if built := transportBuilt(c, transport); built != nil {
		remote.Client = built
	}
	ending := c.Send(remote)
	switch {
	case !ending.Known:
		return value.Tuple(value.Unknown(ending.Flags()), failed(ending))
	case ending.Failure&trace.Transport != 0:
		return value.Tuple(value.Zero, failed(ending))
	}
	return value.Tuple(newResponse(c, ending, request), value.Zero)
}

// transportBuilt describes a transport that is used with no client around it, if it is in sight.
func transportBuilt(c *call, transport *val) *trace.Client {
	if transport == nil || c.Sending() || transport.Object == nil || transport.Object.Born == 0 {
		return nil
	}
	client := &trace.Client{Name: "the http.Transport", Built: builtAt(c, transport), ByLibrary: true, Timeout: none}
	if client.Built.Own() == nil {
		client.Name, client.Shared = "http.DefaultTransport", true
	}
	describeTransport(c, transport, client)
	return client
}

func describeTransport(c *call, transport *val, client *trace.Client) {
	client.Header = engine.Limit(c.Get(transport, headerTimeout, ir.Duration))
	client.Capped = !c.Get(transport, "net/http.Transport.MaxConnsPerHost", ir.Int).Is(0)
	client.Connect = engine.Limit(c.Get(transport, connectTimeout, ir.Duration))
	for _, hook := range []string{"net/http.Transport.DialContext", "net/http.Transport.Dial"} {
		dial := c.Get(transport, hook, ir.Function)
		if dialer, ok := engine.ReceiverOf(dial); ok {
			client.Connect = engine.Limit(c.Get(dialer, "net.Dialer.Timeout", ir.Duration))
		} else if !dial.IsNil() {
			client.Connect, client.Nearby = trace.Limit{}, engine.Spells(dial, "unix")
			if client.Header.State == trace.None && c.MayLimitConn(dial) {
				client.Header = trace.Limit{}
			}
		}
	}
}

// sendsRequest knows a Doer or a RoundTripper that is out of sight by its signature.
func sendsRequest(c *call) *val {
	request := c.Param(ir.Request)
	if request == nil || !slices.Equal(c.Call.Results, httpResults) {
		return nil
	}
	if c.Call.Method == "RoundTrip" {
		return transmit(c, nil, request)
	}
	return c.Through(nil, func() *val { return transmit(c, nil, request) })
}

// clientLeft records how the code that built an http.Client has left it.
func clientLeft(c *call, v *val, handedOut bool) {
	client := describeClient(c, v)
	if client == nil || !trace.Same(client.Built, v.Object.At) {
		return
	}
	client.Header = headerLimit(c, c.Get(v, clientTransport, ir.Interface), 3)
	out := c.Trace()
	out.Clients = append(out.Clients, &trace.BuiltClient{Client: *client, HandedOut: handedOut, Used: func() bool { return v.Object.Copied }})
}

// headerLimit looks through wrappers for a transport's ResponseHeaderTimeout.
// A wrapper that holds a duration may well impose a limit of its own.
func headerLimit(c *call, transport *val, depth int) trace.Limit {
	transport = transport.Present()
	typ := transport.Type
	if transport.Kind == value.KindPointer {
		typ = transport.Object.Type
	}
	switch {
	case transport.IsNil():
		return none
	case typ != nil && *typ == transportType:
		return engine.Limit(c.Get(transport, headerTimeout, ir.Duration))
	case depth == 0 || typ != nil && *typ == resilienceTransport || transport.Kind != value.KindPointer && transport.Kind != value.KindStruct:
		return trace.Limit{}
	}
	limit := none
	for name, member := range c.Contents(transport).Members {
		wraps := member.Type != nil || member.Kind != value.KindText && ir.Mentions(ir.LastName(name), "transport", "roundtripper", "base", "next", "inner", "delegate", "wrapped", "rt")
		if member.Has(value.HasUnit) || member.Set != nil || wraps && headerLimit(c, member, depth-1).State != trace.None {
			limit = trace.Limit{}
		}
	}
	return limit
}

// retryableLeft sends a made-up request through a retrying client whose calls
// may all be out of sight, so that its waits are judged where they are set.
func retryableLeft(c *call, client *val, _ bool) {
	c.Probing(func() {
		retryableDo(c, client, newRequest(c, value.Unknown(0), value.Text("GET"), value.Unknown(0), value.Zero))
	})
}
