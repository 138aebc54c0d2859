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

const (
	awsPath = "github.com/aws/aws-sdk-go-v2"
	// awsOptions are a service client's options, and awsAttempts a retryer's limit.
	awsOptions  = "·options"
	awsAttempts = "·attempts"
)

var awsConfig = ir.Symbol{Package: awsPath + "/aws", Name: "Config"}

func init() {
	load := func(name string) engine.Model {
		return optionOf(func(c *call, config *val) { c.Set(config, field(awsConfig, name), c.Arg(0)) })
	}
	All.Add(engine.Library{
		Paths: []string{awsPath + "/config"},
		Values: table{
			"LoadDefaultConfig": func(c *call) *val {
				config := c.New(awsConfig)
				if !applyOptions(c, c.Last(), config) {
					return c.Results(0)
				}
				return c.Return(c.Load(config, ir.Struct))
			},
			"WithRetryMaxAttempts": load("RetryMaxAttempts"),
			"WithRetryer":          load("Retryer"),
			"WithHTTPClient":       load("HTTPClient"),
		},
		Rest: func(c *call) *val {
			if !strings.HasPrefix(c.Call.Method, "With") {
				return nil
			}
			return optionOf(func(*call, *val) {})(c)
		},
	})
	retryer := func(c *call, attempts *val) *val {
		r := c.New(own(c, "Standard"))
		c.Set(r, awsAttempts, attempts)
		return r
	}
	All.Add(engine.Library{Paths: []string{awsPath + "/aws/retry"}, Values: table{
		"NewStandard": func(c *call) *val {
			options := configureAWS(c, c.New(own(c, "StandardOptions")))
			return retryer(c, c.Get(options, field(own(c, "StandardOptions"), "MaxAttempts"), ir.Int))
		},
		"AddWithMaxAttempts":                       func(c *call) *val { return retryer(c, c.Arg(1)) },
		"AddWithMaxBackoffDelay AddWithErrorCodes": wrapping(0),
	}})
	All.Add(engine.Library{Paths: []string{awsPath + "/aws"}, Values: table{"String Bool Int Int32 Int64 Float64": pointerTo}})
	All.Add(engine.Library{Paths: []string{awsPath + "/service/..."}, Rest: awsService})
	All.Add(engine.Library{Paths: []string{awsPath + "/feature/s3/..."}, Rest: contextMethods(trace.SDK)})
	All.Add(engine.Library{Paths: []string{awsPath + "/...", "github.com/aws/smithy-go/..."}})
}

// configureAWS gives options to each of the funcs that end the call's arguments.
func configureAWS(c *call, options *val) *val {
	for _, configure := range elementsOf(c, c.Last()) {
		c.CallFunc(configure, options)
	}
	return options
}

// awsService knows the generated code of every service by its shape.
func awsService(c *call) *val {
	name := c.Call.Method
	switch {
	case !isMethodCall(c) && (name == "NewFromConfig" || name == "New") && slices.Equal(c.Call.Params, []ir.Class{ir.Struct, ir.Slice}):
		return newAWSClient(c)
	case !isMethodCall(c) && strings.HasSuffix(name, "Paginator"):
		paginator := c.New(ir.Symbol{})
		c.Set(paginator, awsOptions, c.Get(c.Arg(0), awsOptions, ir.Pointer))
		return paginator
	case name == "HasMorePages":
		return value.Unknown(value.Input)
	case !isMethodCall(c) || c.Param(ir.Context) == nil || !returnsError(c) || strings.HasPrefix(name, "Presign"):
		return nil
	case strings.HasPrefix(name, "Wait") || c.Call.Params[len(c.Call.Params)-1] != ir.Slice:
		return c.Unseen()
	}
	return awsOperation(c)
}

func newAWSClient(c *call) *val {
	typ := own(c, "Options")
	options := c.New(typ)
	if c.Call.Method == "New" {
		c.Store(options, c.Arg(0))
	} else {
		c.Set(options, field(typ, "RetryMaxAttempts"), c.Get(c.Arg(0), field(awsConfig, "RetryMaxAttempts"), ir.Int))
		c.Set(options, field(typ, "HTTPClient"), c.Get(c.Arg(0), field(awsConfig, "HTTPClient"), ir.Interface))
		if provide := c.Get(c.Arg(0), field(awsConfig, "Retryer"), ir.Function); !provide.IsNil() {
			c.Set(options, field(typ, "Retryer"), c.CallFunc(provide))
		}
	}
	client := c.New(own(c, "Client"))
	c.Set(client, awsOptions, value.Of(&awsClient{at: c.At, typ: typ, options: configureAWS(c, options)}))
	return client
}

type awsClient struct {
	value.IsNative
	at      *trace.Path
	typ     ir.Symbol
	options *val
}

func awsOperation(c *call) *val {
	client, ok := value.As[*awsClient](c.Get(c.Arg(0), awsOptions, ir.Pointer).Present())
	if !ok {
		return results(c, sendPlain(c, trace.SDK, false))
	}
	options := configureAWS(c, c.Clone(client.options, client.typ))
	get := func(name string, class ir.Class) *val { return c.Get(options, field(client.typ, name), class) }
	attempts := get("RetryMaxAttempts", ir.Int)
	if retryer := get("Retryer", ir.Interface); attempts.Is(0) && !retryer.IsNil() {
		attempts = value.Number(1)
		if typ := engine.TypeOf(retryer); typ != nil && *typ == (ir.Symbol{Package: awsPath + "/aws/retry", Name: "Standard"}) {
			attempts = c.Get(retryer, awsAttempts, ir.Int)
		}
	}
	return sendAWS(c, client.at, get("HTTPClient", ir.Interface), engine.Policy{
		Attempts: orDefault(attempts, value.Number(3)), Default: attempts.Is(0), Budgeted: true, Wait: fullJitter(time.Second, 20*time.Second),
	})
}

// sendAWS makes a call through either SDK. Unless it is given an HTTP client, an attempt has no time limit.
func sendAWS(c *call, built *trace.Path, httpClient *val, policy engine.Policy) *val {
	client := &trace.Client{Name: "the AWS client", Built: built, ByLibrary: true, Timeout: none, Header: none}
	if !httpClient.IsNil() {
		client = nil
		if typ := engine.TypeOf(httpClient); typ != nil && *typ == httpType("Client") {
			if client = describeClient(c, httpClient); client != nil {
				client.Header = headerLimit(c, c.Get(httpClient, clientTransport, ir.Interface), 3)
			}
		}
	}
	ctx := contextOf(c, engine.NewContext(trace.Absent, c.At))
	if policy.Library, policy.At, policy.Context = "the AWS SDK", built, ctx; policy.Attempts.Kind != value.KindNumber {
		policy.Attempts = value.Number(1)
	}
	return results(c, sendUnder(c, policy, engine.Remote{Protocol: trace.SDK, Payload: c.NewSlice(c.Args...), Context: ctx, Client: client}))
}
