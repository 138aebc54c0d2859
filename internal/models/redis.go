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

func init() {
	All.Add(engine.Library{
		Paths: []string{"github.com/redis/go-redis", "github.com/go-redis/redis"},
		Values: table{
			"NewClient":          func(c *call) *val { return newRedis(c, "Client", "Options") },
			"NewFailoverClient":  func(c *call) *val { return newRedis(c, "Client", "FailoverOptions") },
			"NewUniversalClient": func(c *call) *val { return newRedis(c, "Client", "UniversalOptions") },
			"NewClusterClient":   func(c *call) *val { return newRedis(c, "ClusterClient", "ClusterOptions") },
			"NewRing":            func(c *call) *val { return newRedis(c, "Ring", "RingOptions") },
		},
		Acts: table{
			methodsOf("PubSub", "Receive ReceiveMessage ReceiveTimeout") + " ScanIterator.Next": (*call).Unseen,
		},
		Rest: redisMethod,
	})
}

// redisClient is a client's settings.
type redisClient struct {
	value.IsNative
	client trace.Client
	// retries is nil when they are off or out of sight.
	retries   *val
	untouched bool
}

const redisField = "·redis"

func newRedis(c *call, kind, options string) *val {
	get := func(name string, class ir.Class) *val { return c.Get(c.Arg(0), field(own(c, options), name), class) }
	r := &redisClient{client: trace.Client{Name: "the Redis client", Built: c.At, ByLibrary: true, Header: none, Capped: true}}
	r.client.Timeout = engine.Limit(get("ReadTimeout", ir.Duration))
	if get("ReadTimeout", ir.Duration).Is(0) {
		// The default went up from 3 to 5 seconds within v9.
		r.client.Timeout = trace.Limit{State: trace.Known, Min: 3 * time.Second, Max: 5 * time.Second}
	}
	retries := get("MaxRetries", ir.Int)
	r.untouched = retries.Is(0)
	if n, known := retries.Exact(); known && n >= 0 && (kind != "ClusterClient" || n > 0) {
		r.retries = orDefault(retries, value.Number(3))
	}
	client := c.New(own(c, kind))
	c.Set(client, redisField, value.Of(r))
	// The commands are methods of an embedded func.
	c.Set(client, field(own(c, kind), "cmdable"), value.Of(r))
	return client
}

func redisOf(c *call, v *val) *redisClient {
	r, ok := value.As[*redisClient](v.Present())
	if !ok {
		r, _ = value.As[*redisClient](c.Get(v, redisField, ir.Pointer).Present())
	}
	return r
}

// redisMethod takes each method whose first parameter is a context for a command.
func redisMethod(c *call) *val {
	receiver := receiverName(c)
	switch {
	case !isMethodCall(c):
		return nil
	case len(c.Call.Params) == 0 || c.Call.Params[0] != ir.Context || len(c.Call.Results) == 0:
		return readReply(c)
	case c.Call.Method == "Exec":
		return results(c, sendRedis(c, nil))
	case strings.HasSuffix(c.Call.Method, "Pipelined"):
		c.CallFuncFor(justError, c.Last(), value.Unknown(0))
		return results(c, sendRedis(c, redisOf(c, c.Arg(0))))
	case c.Call.Interface.Name == "Pipeliner" || receiver == "Pipeline" || strings.HasSuffix(c.Call.Method, "Subscribe") || c.Call.Method == "WithContext":
		// A pipeline only queues its commands, and a subscription connects when it is read.
		return nil
	case c.Param(ir.Function) != nil:
		return c.Unseen()
	}
	holder := c.Arg(0)
	if receiver == "Script" {
		holder = c.Arg(2)
	}
	ending := sendRedis(c, redisOf(c, holder))
	if returnsError(c) {
		return results(c, ending)
	}
	return newReply(c, ending)
}

// redisBlocking are the commands that wait for data, for a time of their own.
var redisBlocking = strings.Fields("BLPop BRPop BRPopLPush BLMove BLMPop BZPopMin BZPopMax BZMPop XRead XReadStreams XReadGroup Wait WaitAOF")

func sendRedis(c *call, r *redisClient) engine.Ending {
	remote := engine.Remote{Protocol: trace.Cache, Payload: c.NewSlice(c.Args[1:]...), Context: c.Context(c.Arg(1))}
	if r == nil {
		return c.Send(remote)
	}
	policy := engine.Policy{Attempts: value.Number(1)}
	if r.retries != nil {
		policy = engine.Policy{
			Library: "go-redis", At: r.client.Built, Attempts: retriesPlusOne(r.retries), Context: remote.Context, Default: r.untouched,
			Wait: fullJitter(16*time.Millisecond, time.Second),
		}
	}
	if !slices.Contains(redisBlocking, c.Call.Method) {
		remote.Client = &r.client
	}
	return sendUnder(c, policy, remote)
}
