package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/trace"
)

// The client's timeout may be in its URI, so the limit of a call is unknown.
func init() {
	const driver = "go.mongodb.org/mongo-driver"
	remote := contextMethods(trace.SDK)
	All.Add(engine.Library{
		Paths:  []string{driver + "/mongo"},
		Values: table{methodsOf("SingleResult", "Decode Err Raw DecodeBytes") + methodsOf("DistinctResult", "Decode Err Raw"): readReply},
		Acts: table{
			"Database.RunCommand" + methodsOf("Collection", "FindOne FindOneAndUpdate FindOneAndReplace FindOneAndDelete Distinct"): func(c *call) *val {
				if returnsError(c) {
					return remote(c)
				}
				return newReply(c, sendPlain(c, trace.SDK, false))
			},
			methodsOf("Cursor", "All Next TryNext") + methodsOf("ChangeStream", "Next TryNext"): (*call).Unseen,
		},
		Rest: remote,
	})
	All.Add(engine.Library{Paths: []string{driver + "/..."}})
}
