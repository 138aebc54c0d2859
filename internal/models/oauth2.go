package models

import (
	"net/http"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const oauth2Path = "golang.org/x/oauth2"

func init() {
	client := func(c *call) *val {
		if c.Call.Method == "NewClient" && c.Arg(1).IsNil() {
			return contextClient(c)
		}
		return c.Return(oauth2Client(c))
	}
	All.Add(engine.Library{
		Paths:  []string{oauth2Path, oauth2Path + "/clientcredentials", oauth2Path + "/jwt", oauth2Path + "/google"},
		Values: table{"NewClient Config.Client DefaultClient": client},
		Acts: table{
			"Config.Exchange Config.PasswordCredentialsToken Config.Token Config.DeviceAuth": oauth2Token,
			"Transport.RoundTrip": func(c *call) *val {
				return roundTrip(c, c.Get(c.Arg(0), oauth2Path+".Transport.Base", ir.Interface), c.Arg(1))
			},
		},
		Variables: table{
			"HTTPClient": func(*call) *val { return value.Of(oauth2Key) },
			"NoContext":  func(*call) *val { return engine.NewContext(trace.Background, nil).Value() },
		},
	})
	All.Add(engine.Library{Paths: []string{oauth2Path + "/..."}})
}

type contextKey struct{ value.IsNative }

// oauth2Key is oauth2.HTTPClient, the key under which a context carries the client to use.
var oauth2Key = &contextKey{}

// contextClient returns the client in the call's context, or the default. Code
// seldom hides one in a context that comes from out of sight, but it can.
func contextClient(c *call) *val {
	ctx := c.Param(ir.Context)
	if ctx == nil {
		return value.Unknown(0)
	}
	item, complete := c.Context(ctx).Find(isKey(oauth2Key))
	switch {
	case item != nil:
		return item.Unboxed()
	case !complete:
		return value.Join(c.Variable(httpType("DefaultClient"), ir.Pointer), value.Unknown(0))
	}
	return c.Variable(httpType("DefaultClient"), ir.Pointer)
}

// oauth2Client takes the timeout and transport of the context's client, and nothing else of the context.
func oauth2Client(c *call) *val {
	base, client := contextClient(c), libraryClient(c, "the oauth2 client")
	c.Set(client, clientTimeout, c.Get(base, clientTimeout, ir.Duration))
	c.Set(client, clientTransport, c.Get(base, clientTransport, ir.Interface))
	return client
}

func oauth2Token(c *call) *val {
	request := newRequest(c, c.Arg(1), value.Text(http.MethodPost), value.Unknown(0), value.Zero)
	if c.Call.Method == "Token" {
		c.Set(request, requestPayload, value.Unknown(value.Repeatable))
	}
	return value.Tuple(value.Unknown(c.Between(value.Renewed)), statusError(c, do(c, contextClient(c), request)))
}

// statusError returns the error of a library that takes every answer but a 2xx for one.
func statusError(c *call, result *val) *val {
	status, known := c.Get(result.Part(0), responseStatus, ir.Int).Exact()
	if result.Part(1).IsNil() && known && status >= http.StatusMultipleChoices {
		c.ReadsStatusUnseen()
		return value.Unknown(value.Verdict | value.NonNil)
	}
	return result.Part(1)
}
