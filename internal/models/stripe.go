package models

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const stripePath = "github.com/stripe/stripe-go"

func init() {
	All.Add(engine.Library{
		Paths: []string{stripePath + "/..."},
		Values: table{
			"String Bool Int64 Float64": pointerTo,
			"NewIdempotencyKey":         func(c *call) *val { return value.Unknown(value.Random | c.Between(value.Fresh)) },
			"Params.SetIdempotencyKey":  func(c *call) *val { return setter(field(own(c, "Params"), "IdempotencyKey"))(c) },
			"GetBackendWithConfig NewBackendsWithConfig": func(c *call) *val {
				c.Set(stripeBackend(c), stripeRetries, c.Get(c.Last(), field(own(c, "BackendConfig"), "MaxNetworkRetries"), ir.Pointer))
				return nil
			},
		},
		Variables: table{stripeBackendName: func(c *call) *val { return c.New(ir.Symbol{}) }},
		Rest:      stripeCall,
	})
}

// The model keeps one backend for the whole program, as the library does unless it is told otherwise.
const (
	stripeBackendName = "·backend"
	stripeRetries     = "·retries"
)

func stripeBackend(c *call) *val {
	return c.Variable(ir.Symbol{Package: stripePath, Name: stripeBackendName}, ir.Pointer)
}

// stripeCall knows an API call by its shape: it ends with its params, and returns a resource and an error.
func stripeCall(c *call) *val {
	params := c.Call.Params
	if len(params) == 0 || params[len(params)-1] != ir.Pointer || !slices.Equal(c.Call.Results, []ir.Class{ir.Pointer, ir.Error}) {
		return nil
	}
	// The backend's timeout may be set anywhere in the program, so the call has no client.
	remote := engine.Remote{Protocol: trace.HTTP, Payload: c.NewSlice(c.Args...), Context: engine.NoContext(), Request: trace.Request{Keyed: true}}
	common := func(string, ir.Class) *val { return value.Unknown(0) }
	if typ := engine.TypeOf(c.Last()); typ != nil {
		embedded := c.Address(c.Last(), field(*typ, "Params"))
		common = func(name string, class ir.Class) *val { return c.Get(embedded, typ.Package+".Params."+name, class) }
	}
	if ctx := common("Context", ir.Context); !ctx.IsNil() && !ctx.Blank() {
		remote.Context = c.Context(ctx)
	}
	remote.Context = contextOf(c, remote.Context)
	switch name := c.Call.Method; {
	case name == "New" || name == "Create":
		// With no key of the caller's, the library makes one that lasts for its own retries only.
		remote.Method, remote.Key = http.MethodPost, orDefault(common("IdempotencyKey", ir.Pointer), value.Unknown(c.Between(value.Fresh)))
	case strings.HasPrefix(name, "Get") || strings.HasPrefix(name, "Retrieve"):
		remote.Method = http.MethodGet
	}
	policy := engine.Policy{
		Library: "stripe-go", Attempts: value.Number(3), Default: true, Context: remote.Context, Wait: fullJitter(time.Second, 5*time.Second),
		Again: func(err *val) *val {
			failure, _ := c.Trying()
			return both(engine.Failed(err), value.Bool(failure&(trace.Transport|trace.ServerErrors) != 0))
		},
	}
	if retries := c.Get(stripeBackend(c), stripeRetries, ir.Pointer); !retries.IsNil() {
		policy.Attempts = retriesPlusOne(c.Load(retries, ir.Int))
	}
	return results(c, sendUnder(c, policy, remote))
}
