package models

import (
	"net/http"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	googleAPIPath = "google.golang.org/api"
	// googleContext is the context that a generated call has been given.
	googleContext = "·context"
	// googleClients holds the http.Client of each generated package. A call is reached through
	// fields of its service that differ from API to API, so the model does not follow them.
	googleClients = "·clients"
)

func init() {
	// Each method of a cloud client has a timeout and a retry policy of its own, so both are left unknown.
	All.Add(engine.Library{Paths: []string{"cloud.google.com/go/..."}, Rest: contextMethods(trace.SDK)})
	// Credentials mostly answer from memory.
	All.Add(engine.Library{Paths: []string{"cloud.google.com/go/auth/..."}})
	// A result only waits for a batch that the client sends by itself.
	All.Add(engine.Library{Paths: []string{"cloud.google.com/go/internal/pubsub"}, Acts: table{"PublishResult.Get AckResult.Get": (*call).Unseen}})
	All.Add(engine.Library{
		Paths: []string{googleAPIPath + "/..."},
		Values: table{
			"New": func(c *call) *val { return newGoogleService(c, c.Arg(0)) },
			"NewService": func(c *call) *val {
				client := libraryClient(c, "the Google API client")
				if !applyOptions(c, c.Last(), &client) {
					client = value.Unknown(0)
				}
				return newGoogleService(c, client)
			},
		},
		Variables: table{googleClients: func(c *call) *val { return c.New(ir.Symbol{}) }},
		Rest:      googleCall,
	})
	All.Add(engine.Library{
		Paths:  []string{googleAPIPath + "/option"},
		Values: table{"WithHTTPClient": optionOf(func(c *call, client **val) { *client = c.Arg(0) })},
		Rest:   optionOf(func(*call, **val) {}),
	})
}

func googleClientsOf(c *call) *val {
	return c.Variable(ir.Symbol{Package: googleAPIPath, Name: googleClients}, ir.Pointer)
}

func newGoogleService(c *call, client *val) *val {
	clients, api := googleClientsOf(c), c.Call.Func.Package
	if !c.Get(clients, api, ir.Pointer).IsNil() {
		// There is no telling which of two services a call belongs to.
		client = value.Unknown(0)
	}
	c.Set(clients, api, client)
	return c.Results(0)
}

// googleCall is the model of the generated types, named …Call, that describe a request and then send it.
func googleCall(c *call) *val {
	switch name := c.Call.Method; {
	case !isMethodCall(c):
	case !strings.HasSuffix(receiverName(c), "Call"):
		if strings.HasSuffix(receiverName(c), "Service") && len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Pointer {
			return c.New(ir.Symbol{}).With(c.Flags(c.Args[1:]...))
		}
	case name == "Context":
		return setter(googleContext)(c)
	case name == "Do" || name == "Download":
		return sendGoogle(c)
	case name == "Pages":
		return c.Unseen()
	case len(c.Call.Results) == 1 && c.Call.Results[0] == ir.Pointer:
		if ctx := c.Param(ir.Context); ctx != nil {
			c.Set(c.Arg(0), googleContext, ctx)
		}
		return c.Arg(0).With(c.Flags(c.Args[1:]...))
	}
	return nil
}

func sendGoogle(c *call) *val {
	request := newRequest(c, c.Get(c.Arg(0), googleContext, ir.Context), value.Unknown(0), value.Unknown(c.Flags(c.Arg(0))), value.Zero)
	result := do(c, orDefault(c.Get(googleClientsOf(c), c.Call.Func.Package, ir.Pointer), value.Unknown(0)), request)
	response, err := result.Part(0), result.Part(1)
	if status, known := c.Get(response, responseStatus, ir.Int).Exact(); err.IsNil() && known && status >= http.StatusBadRequest {
		failure, _ := c.Trying()
		return outcome(c, failure)
	}
	if len(c.Call.Results) == 1 {
		return err
	}
	return value.Tuple(value.Unknown(c.Flags(response)), err)
}
