package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const clientGo, controllerRuntime = "k8s.io/client-go", "sigs.k8s.io/controller-runtime"
	remote := contextMethods(trace.SDK)
	// The client's own retries need a Retry-After header or a reset connection, and are not counted as a layer.
	All.Add(engine.Library{
		Paths: []string{
			clientGo + "/kubernetes/...", clientGo + "/dynamic/...", clientGo + "/gentype", clientGo + "/metadata/...",
			clientGo + "/scale/...", clientGo + "/discovery/...", controllerRuntime + "/pkg/client/...",
		},
		Acts: table{"ServerVersionInterface.ServerVersion DiscoveryClient.ServerVersion": remoteCall(trace.SDK)},
		Rest: remote,
	})
	// A manager's client reads from a cache, so a read is remote only through a client that is seen to have none.
	All.Add(engine.Library{
		Paths: []string{controllerRuntime + "/pkg/client"},
		Values: table{"New NewWithWatch": func(c *call) *val {
			if !setting(c, c.Arg(1), own(c, "Options"), "Cache", ir.Pointer).IsNil() {
				return nil
			}
			return newUncachedReader(c)
		}},
		Acts: table{"Reader.Get Reader.List": func(c *call) *val {
			cached := !isOn(c.Get(c.Arg(0), uncachedReader, ir.Bool))
			return results(c, c.Send(engine.Remote{Protocol: trace.SDK, Payload: c.NewSlice(c.Args...), Context: contextOf(c, engine.NoContext()), Local: cached}))
		}},
		Rest: remote,
	})
	All.Add(engine.Library{Paths: []string{controllerRuntime + "/pkg/cluster"}, Values: table{"Cluster.GetAPIReader": newUncachedReader}})
	All.Add(engine.Library{
		Paths:  []string{clientGo + "/rest"},
		Values: table{"Result.Error Result.Into Result.Get Result.Raw": readRESTResult},
		Acts:   table{"Request.Do": func(c *call) *val { return c.Load(newReply(c, sendPlain(c, trace.SDK, false)), ir.Struct) }},
		Rest:   remote,
	})
	All.Add(engine.Library{Paths: []string{"k8s.io/apimachinery/pkg/api/errors"}, Values: table{
		`IsNotFound IsAlreadyExists IsConflict IsInvalid IsGone IsResourceExpired IsBadRequest IsForbidden IsUnauthorized
			IsNotAcceptable IsUnsupportedMediaType IsMethodNotSupported IsRequestEntityTooLargeError`: isAnswer,
	}})
	All.Add(engine.Library{Paths: []string{
		clientGo + "/applyconfigurations/...", clientGo + "/informers/...", clientGo + "/listers/...", clientGo + "/tools/...",
		clientGo + "/transport/...", controllerRuntime + "/...",
	}})
}

const uncachedReader = "·uncached"

func newUncachedReader(c *call) *val {
	reader := c.New(ir.Symbol{})
	c.Set(reader, uncachedReader, value.True)
	return c.Return(reader)
}

// isAnswer is the model of a test for one of the server's answers, which a failure to reach it is not.
func isAnswer(c *call) *val {
	if c.Arg(0).IsNil() || endsIn(c, c.Arg(0), trace.Transport).Is(1) {
		return value.False
	}
	return c.Results(0)
}

// readRESTResult reads a reply that is passed by value.
func readRESTResult(c *call) *val {
	onPointer := *c
	onPointer.Args = append([]*val{pointerTo(c)}, c.Args[1:]...)
	return readReply(&onPointer)
}
