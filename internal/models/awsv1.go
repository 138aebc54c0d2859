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

const awsV1Path = "github.com/aws/aws-sdk-go"

var (
	awsV1Config = ir.Symbol{Package: awsV1Path + "/aws", Name: "Config"}
	// awsV1Session is where a session keeps its config. The model's service clients do the same.
	awsV1Session = awsV1Path + "/aws/session.Session.Config"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{awsV1Path + "/aws"},
		Values: table{
			"String Bool Int Int32 Int64 Float64": pointerTo,
			"NewConfig":                           func(c *call) *val { return c.New(awsV1Config) },
			"Config.WithHTTPClient":               setter(field(awsV1Config, "HTTPClient")),
			"Config.WithMaxRetries": func(c *call) *val {
				retries := c.New(ir.Symbol{})
				c.Store(retries, c.Arg(1))
				c.Set(c.Arg(0), field(awsV1Config, "MaxRetries"), retries)
				return c.Arg(0)
			},
			methodsOf("Config", "WithRegion WithEndpoint WithCredentials WithS3ForcePathStyle WithDisableSSL WithLogLevel WithLogger"): argument(0),
		},
	})
	All.Add(engine.Library{Paths: []string{awsV1Path + "/aws/session"}, Values: table{
		"Must":           argument(0),
		"New NewSession": func(c *call) *val { return newAWSV1Holder(c, "Session", elementsOf(c, c.Last())) },
		"NewSessionWithOptions": func(c *call) *val {
			return newAWSV1Holder(c, "Session", []*val{c.Get(c.Arg(0), field(own(c, "Options"), "Config"), ir.Struct)})
		},
	}})
	All.Add(engine.Library{Paths: []string{awsV1Path + "/service/..."}, Rest: awsV1Service})
	All.Add(engine.Library{Paths: []string{awsV1Path + "/service/s3/s3manager/..."}, Acts: table{
		methodsOf("Uploader", "Upload UploadWithContext") + methodsOf("Downloader", "Download DownloadWithContext"): remoteCall(trace.SDK),
	}})
	All.Add(engine.Library{Paths: []string{awsV1Path + "/...", awsV1Path + "/service/cloudfront/sign", awsV1Path + "/service/s3/s3crypto"}})
}

// newAWSV1Holder returns a session or a client whose config is the merger of several, of which the last has its way.
func newAWSV1Holder(c *call, typ string, configs []*val) *val {
	merged := c.New(awsV1Config)
	for _, config := range configs {
		for _, name := range []string{"MaxRetries", "Retryer", "HTTPClient"} {
			if v := c.Get(config, field(awsV1Config, name), ir.Pointer); !v.IsNil() && !config.IsNil() {
				c.Set(merged, field(awsV1Config, name), v)
			}
		}
	}
	holder := c.New(own(c, typ))
	c.Set(holder, awsV1Session, merged)
	return c.Return(holder)
}

// awsV1Service knows the generated code of every service by its shape.
func awsV1Service(c *call) *val {
	params := c.Call.Params
	switch {
	case !isMethodCall(c) && c.Call.Method == "New" && slices.Equal(params, []ir.Class{ir.Interface, ir.Slice}):
		return newAWSV1Holder(c, "Client", append([]*val{c.Get(c.Arg(0), awsV1Session, ir.Pointer)}, elementsOf(c, c.Last())...))
	case !isMethodCall(c) || !returnsError(c):
		return nil
	case strings.HasPrefix(c.Call.Method, "WaitUntil") || c.Param(ir.Function) != nil:
		return c.Unseen()
	case len(c.Call.Results) != 2 || !slices.Equal(params, []ir.Class{ir.Pointer}) && !slices.Equal(params, []ir.Class{ir.Context, ir.Pointer, ir.Slice}):
		return nil
	}
	built := builtAt(c, c.Arg(0))
	if built == nil {
		return results(c, sendPlain(c, trace.SDK, false))
	}
	get := func(name string) *val {
		return c.Get(c.Get(c.Arg(0), awsV1Session, ir.Pointer), field(awsV1Config, name), ir.Pointer)
	}
	policy := engine.Policy{Attempts: value.Unknown(0), Wait: fullJitter(60*time.Millisecond, 5*time.Minute)}
	if retries := get("MaxRetries"); get("Retryer").IsNil() {
		if policy.Default = retries.IsNil() || c.Load(retries, ir.Int).Is(-1); !policy.Default {
			policy.Attempts = retriesPlusOne(c.Load(retries, ir.Int))
		} else if strings.HasSuffix(built.Call.Func.Package, "/dynamodb") {
			policy.Attempts = value.Number(11)
		} else {
			policy.Attempts = value.Number(4)
		}
	}
	return sendAWS(c, built, get("HTTPClient"), policy)
}
