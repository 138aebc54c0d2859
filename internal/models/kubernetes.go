package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const clientGo, controllerRuntime = "k8s.io/client-go", "sigs.k8s.io/controller-runtime"
	// The client's own retries need a Retry-After header or a reset connection, and are not counted as a layer.
	All.Add(engine.Library{
		Paths: []string{
			clientGo + "/kubernetes/...", clientGo + "/dynamic/...", clientGo + "/gentype", clientGo + "/metadata/...",
			clientGo + "/scale/...", clientGo + "/discovery/...", controllerRuntime + "/pkg/client/...",
		},
		Rest: contextMethods(trace.SDK),
	})
	All.Add(engine.Library{
		Paths:  []string{clientGo + "/rest"},
		Values: table{"Result.Error Result.Into Result.Get Result.Raw": readRESTResult},
		Acts:   table{"Request.Do": func(c *call) *val { return c.Load(newReply(c, sendPlain(c, trace.SDK, false)), ir.Struct) }},
		Rest:   contextMethods(trace.SDK),
	})
	All.Add(engine.Library{Paths: []string{"k8s.io/apimachinery/pkg/api/errors"}, Values: table{
		"IsNotFound IsAlreadyExists IsConflict IsInvalid IsGone IsBadRequest IsForbidden IsUnauthorized": isAnswer,
	}})
	All.Add(engine.Library{Paths: []string{
		clientGo + "/applyconfigurations/...", clientGo + "/informers/...", clientGo + "/listers/...", clientGo + "/tools/...",
		clientGo + "/transport/...", controllerRuntime + "/...",
	}})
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
