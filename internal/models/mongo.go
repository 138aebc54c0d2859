package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/trace"
)

func init() {
	const driver = "go.mongodb.org/mongo-driver"
	remote := contextMethodsBy(sendMongo)
	All.Add(engine.Library{
		Paths:  []string{driver + "/mongo"},
		Values: table{methodsOf("SingleResult", "Decode Err Raw DecodeBytes") + methodsOf("DistinctResult", "Decode Err Raw"): readReply},
		Acts: table{
			"Database.RunCommand" + methodsOf("Collection", "FindOne FindOneAndUpdate FindOneAndReplace FindOneAndDelete Distinct"): func(c *call) *val {
				if returnsError(c) {
					return remote(c)
				}
				return newReply(c, sendMongo(c))
			},
			methodsOf("Cursor", "All Next TryNext") + methodsOf("ChangeStream", "Next TryNext"): (*call).Unseen,
			// Connect leaves its work to the background, an abort hides a failure to send it, and keys are cached.
			"Client.Connect Session.AbortTransaction" + methodsOf("ClientEncryption", "Encrypt EncryptExpression Decrypt"): (*call).Unseen,
		},
		Rest: remote,
	})
	All.Add(engine.Library{Paths: []string{driver + "/..."}})
}

// sendMongo makes a call whose limit is unknown, as the client's timeout may be in its URI.
// The pool has 100 connections unless it is told otherwise.
func sendMongo(c *call) engine.Ending {
	return c.Send(engine.Remote{
		Protocol: trace.SDK, Payload: c.NewSlice(c.Args...), Context: contextOf(c, engine.NoContext()), Stream: c.Call.Method == "Watch",
		Client: &trace.Client{Name: "the MongoDB client", Shared: true, Capped: true},
	})
}
