package trace

import (
	"net/url"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
)

// Protocol is the kind of dependency that a call reaches.
type Protocol string

// The protocols.
const (
	HTTP      Protocol = "http"
	GRPC      Protocol = "grpc"
	Dial      Protocol = "tcp"
	Handshake Protocol = "tls"
	SSH       Protocol = "ssh"
	SQL       Protocol = "sql"
	Cache     Protocol = "cache"
	Queue     Protocol = "queue"
	DNS       Protocol = "dns"
	// SDK is a call through a library whose transport is modelled as a whole.
	SDK Protocol = "sdk"
	// Declared is a function that the settings name as remote.
	Declared Protocol = "declared"
)

// Hole stands for the unknown parts of a Target.
const Hole = "\x00"

// Call is one remote call, reached along one path.
type Call struct {
	// At is where the call is made, and Wire where a transport of the user's own passes it on.
	At, Wire *Path
	Protocol Protocol
	// Method is an HTTP method, a gRPC method or a SQL verb; empty if unknown.
	Method string
	Target string
	// Context holds every deadline on the call, its client's timeout included.
	Context *Context
	// Client is nil when it comes from code that is out of sight.
	Client  *Client
	Request Request
	// Stream is set for a call that is meant to stay open.
	Stream bool
	// Local is set for UDP and Unix sockets.
	Local bool
	// Unsure is set when it may be local, or be ended by a cancellation.
	Unsure bool
	// Optional is set when a dependency makes it by itself, and can do without it.
	Optional bool

	// AtHand is a deadline that the calling code works under, carried or not.
	AtHand *Deadline
	// Write is the server's WriteTimeout, if the call holds up a response.
	Write *Deadline
	// Inbound is the request that the call serves, if any.
	Inbound *Inbound
	// Retries are the layers that repeat the call, the innermost first.
	Retries []*Retry
	// Spawn is the innermost goroutine start around the call.
	Spawn   *Spawn
	Breaker *Breaker
	// Guard is a concurrency limit that the call holds.
	Guard    *Guard
	Fallback *Fallback
	// After is the call that comes just before it on its path.
	After   *Call
	Routine int
	Order   int
	// Probe is set when the engine made the request up, to test a helper that takes any.
	Probe *Path
}

// Request is what matters in a request when it is sent twice.
type Request struct {
	// Built is where it is made, and Chosen where its method is named.
	Built, Chosen *Path
	// Keyed is set for an idempotency key, a precondition, or a protocol that is safe to repeat.
	Keyed bool
	// Body is where a body that can be read only once was made.
	Body *Path
}

// Client is what a call is sent through.
type Client struct {
	// Name is how a reader knows it: "http.DefaultClient", "the resty client".
	Name  string
	Built *Path
	// Shared is set for a library's own default, which has no place in the user's code.
	Shared bool
	// ByLibrary is set when a library builds it.
	ByLibrary bool
	// Outer is the client whose transport uses this one.
	Outer *Client
	// Timeout bounds a whole attempt, Connect its dial, Header the wait for an answer.
	Timeout, Connect, Header Limit
	// Capped is set when it limits its connections.
	Capped bool
	// Nearby is set when it dials a Unix socket.
	Nearby bool
}

// ID is equal for clients built at one place, as far as the user's code can tell.
func (c *Client) ID() uint64 {
	if c.Shared {
		return MixText(0, c.Name)
	}
	return c.Built.Own().Place()
}

// Inbound is a request that a server hands to the user's code.
type Inbound struct {
	Protocol Protocol
	// Route is the pattern or the gRPC method, if known.
	Route string
	At    *Path
	// Served is set when the server, and so every wrapper, is in sight.
	Served bool
}

// Bounded reports whether something ends the call when its dependency hangs.
func (c *Call) Bounded() bool {
	return c.Context.Deadline != nil || c.Context.Watched(c.Routine) ||
		c.Client != nil && c.Client.Header.State != None
}

// Endless reports whether the call provably has no time limit, given that it
// began with a context that has none.
func (c *Call) Endless() bool {
	return !c.Bounded() && c.Client != nil && c.Client.Timeout.State == None
}

// Verified reports whether the source shows that the call is, or is not, bounded.
func (c *Call) Verified() bool {
	if c.Context.Deadline != nil || c.Context.Watched(c.Routine) || c.Client != nil && c.Client.Header.State == Known {
		return true
	}
	return c.Endless() && !c.Unsure && c.Context.Origin != OutOfSight
}

// ServesDependency reports whether a dependency makes the call in a handler of its own, for which the user's code does not wait.
func (c *Call) ServesDependency() bool {
	return c.Inbound != nil && c.Inbound.At != nil && !c.Inbound.At.Site.Func.Own && Same(c.At.Own(), c.Inbound.At.Own())
}

// Unsafe reports whether sending the request twice may apply it twice.
func (c *Call) Unsafe() bool {
	return c.Protocol == HTTP && (c.Method == "POST" || c.Method == "PATCH")
}

// Writes reports whether the call changes something.
func (c *Call) Writes() bool {
	switch c.Method {
	case "POST", "PUT", "PATCH", "DELETE", "INSERT", "UPDATE":
		return true
	}
	return false
}

// Endpoint returns the host and path of an HTTP target, with "*" for unknown
// parts. Credentials and the query are left out.
func (c *Call) Endpoint() (host, path string) {
	target, _, _ := strings.Cut(c.Target, "?")
	target, _, _ = strings.Cut(target, "#")
	// The mark that starts a query may itself be unknown.
	if equals := strings.IndexByte(target, '='); equals >= 0 {
		if hole := strings.LastIndex(target[:equals], Hole); hole > strings.LastIndexByte(target[:equals], '/') {
			target = target[:hole+len(Hole)]
		}
	}
	if _, rest, absolute := strings.Cut(target, "://"); absolute {
		target = rest
	} else if c.Protocol == HTTP && !strings.HasPrefix(target, Hole) && !strings.HasPrefix(target, "/") {
		target = "/" + target
	}
	host, path, found := strings.Cut(target, "/")
	if found {
		path = "/" + path
	}
	host = host[strings.LastIndexByte(host, '@')+1:]
	for strings.Contains(path, "//") {
		path = strings.ReplaceAll(path, "//", "/")
	}
	if unescaped, err := url.PathUnescape(path); err == nil {
		path = unescaped
	}
	return strings.ReplaceAll(host, Hole, "*"), strings.ReplaceAll(path, Hole, "*")
}

// Loopback reports whether the call's address is written as one of this machine.
func (c *Call) Loopback() bool {
	host, _ := c.Endpoint()
	return strings.HasPrefix(host, ":") || strings.HasPrefix(host, "127.0.0.1") || strings.HasPrefix(host, "localhost")
}

// String names the call for a reader: "POST /charges", "the dial in smtp.Dialer.Send".
func (c *Call) String() string {
	if own := c.At.Own(); own != nil && own != c.At && own.Call != nil && own.Call.Mode != ir.Dynamic {
		return c.name() + " in " + own.Callee()
	}
	return c.name()
}

func (c *Call) name() string {
	switch c.Protocol {
	case HTTP:
		_, path := c.Endpoint()
		switch {
		case c.Method == "":
			return "the HTTP request"
		case strings.Trim(path, "/*") == "":
			return "the " + c.Method + " request"
		}
		return c.Method + " " + path
	case GRPC:
		return "the gRPC call " + c.Method
	case Dial:
		return "the dial"
	case Handshake:
		return "the TLS handshake"
	case SQL:
		return "the database call"
	}
	return "the call to " + c.At.Callee()
}
