package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// googleContext is the context that a generated API call has been given.
const googleContext = "·context"

// Each method of these clients has a timeout and a retry policy of its own, so both are left unknown.
func init() {
	All.Add(engine.Library{Paths: []string{"cloud.google.com/go/..."}, Rest: contextMethods(trace.SDK)})
	All.Add(engine.Library{Paths: []string{"google.golang.org/api/..."}, Rest: googleCall})
}

// googleCall is the model of the generated types, named …Call, that describe a request and then send it.
func googleCall(c *call) *val {
	if !isMethodCall(c) || !strings.HasSuffix(receiverName(c), "Call") {
		return nil
	}
	switch c.Call.Method {
	case "Context":
		return setter(googleContext)(c)
	case "Do", "Download":
		remote := engine.Remote{Protocol: trace.SDK, Payload: c.Arg(0), Context: engine.NoContext()}
		if ctx := c.Get(c.Arg(0), googleContext, ir.Context); !ctx.Blank() {
			remote.Context = c.Context(ctx)
		}
		return results(c, c.Send(remote))
	case "Pages":
		return c.Unseen()
	}
	if len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Pointer {
		return c.Arg(0).With(c.Flags(c.Args[1:]...))
	}
	return nil
}
