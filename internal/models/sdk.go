package models

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// These are the pieces of the models of clients that have too many methods to
// list, and so are known by their signatures.

// contextOf returns the context that a call is given, or another if it takes none.
func contextOf(c *call, otherwise *engine.Context) *engine.Context {
	if ctx := c.Param(ir.Context); ctx != nil {
		return c.Context(ctx)
	}
	return otherwise
}

func isMethodCall(c *call) bool { return len(c.Args) > len(c.Call.Params) }

func returnsError(c *call) bool { return slices.Contains(c.Call.Results, ir.Error) }

// receiverName returns the name of the type whose method is called.
func receiverName(c *call) string {
	name, _, _ := strings.Cut(c.Call.Func.Name, ".")
	return name
}

// sendPlain makes a remote call whose time limit, beyond its context's, is out of sight.
func sendPlain(c *call, protocol trace.Protocol, stream bool) engine.Ending {
	return c.Send(engine.Remote{Protocol: protocol, Payload: c.NewSlice(c.Args...), Context: contextOf(c, engine.NoContext()), Stream: stream})
}

// contextMethods takes each method with a context and an error for a remote call.
// One that is given a func, to call for each message or in a transaction, may do anything.
func contextMethods(protocol trace.Protocol) engine.Model {
	return contextMethodsBy(func(c *call) engine.Ending {
		return sendPlain(c, protocol, ir.Mentions(c.Call.Method, "watch", "stream", "subscribe"))
	})
}

// contextMethodsBy is contextMethods for a client that has its own way to send.
func contextMethodsBy(send func(*call) engine.Ending) engine.Model {
	return func(c *call) *val {
		switch {
		case isMethodCall(c) && narrows(c):
			return c.Results(0)
		case !isMethodCall(c) || c.Param(ir.Context) == nil || !returnsError(c):
			return nil
		case c.Param(ir.Function) != nil || ir.Mentions(c.Call.Method, "close", "shutdown", "disconnect", "stop", "start", "wait"):
			return c.Unseen()
		}
		return results(c, send(c))
	}
}

// unlessSet is the model of a call that stays off the network if a setting, which get reads, is seen to be on.
func unlessSet(get func(*call) *val, send engine.Model) engine.Model {
	return func(c *call) *val {
		if isOn(get(c)) {
			return c.Unseen()
		}
		return send(c)
	}
}

// isOn reports whether a bool or a number is provably not zero.
func isOn(v *val) bool { return equals(v, value.Zero).Is(0) }

// narrows reports whether a method only picks what a later call is about, as Pods(namespace) does.
func narrows(c *call) bool {
	results := c.Call.Results
	return len(results) == 1 && (results[0] == ir.Pointer || results[0] == ir.Interface) && c.Param(ir.Context) == nil && c.Param(ir.Function) == nil
}

// reply is how a call ended, for a library that tells its caller later.
type reply struct {
	value.IsNative
	ending engine.Ending
}

const replyField = "·reply"

// newReply returns a pointer to the result of a call, whose methods give its value and its error.
func newReply(c *call, ending engine.Ending) *val {
	result := c.New(ir.Symbol{})
	c.Fill(result, ending.Flags())
	c.Set(result, replyField, value.Of(&reply{ending: ending}))
	return result.With(ending.Flags())
}

// readReply is the model of a method of such a result, or of a struct that it embeds.
func readReply(c *call) *val {
	for o := c.Arg(0).Present().Object; o != nil && returnsError(c); o = o.Parent {
		r, ok := value.As[*reply](c.Get(value.Pointer(o), replyField, ir.Pointer))
		if !ok {
			continue
		}
		ending := r.ending
		if _, trying := c.Trying(); trying {
			ending.Known = true
		}
		fillTargets(c, ending)
		return results(c, ending)
	}
	return nil
}

// fillTargets lets the pointers among a call's arguments hold what it has fetched.
func fillTargets(c *call, ending engine.Ending) {
	for _, arg := range c.Args[1:] {
		if arg.Kind == value.KindPointer && ending.Failure == 0 {
			c.Fill(arg, ending.Flags())
		}
	}
}

// pointerTo is the model of a function that returns the address of its argument.
func pointerTo(c *call) *val {
	pointer := c.New(ir.Symbol{})
	c.Store(pointer, c.Arg(0))
	return pointer
}

// retryRemote makes a call under a client's own retries.
func retryRemote(c *call, policy engine.Policy, send func() engine.Ending) engine.Ending {
	var first *engine.Ending
	c.Retry(policy, func() *val {
		ending := send()
		// The later runs are trials.
		if first == nil {
			first = &ending
		}
		return failed(ending)
	})
	return *first
}

// sendUnder is retryRemote for a client whose timeout is for each attempt.
func sendUnder(c *call, policy engine.Policy, remote engine.Remote) engine.Ending {
	return retryRemote(c, policy, func() engine.Ending {
		attempt := remote
		if remote.Client != nil {
			attempt.Context = c.Bound(remote.Context, trace.ClientTimeout, remote.Client.Timeout)
		}
		return c.Send(attempt)
	})
}

// fullJitter returns waits of up to base, doubling as far as a limit.
func fullJitter(base, limit time.Duration) func(int) *val {
	return func(n int) *val {
		return between(value.Zero, capped(exponential(duration(base), value.Number(2), n), duration(limit)))
	}
}
