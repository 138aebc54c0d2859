// remote-calls makes a function of the team's a remote call.
package app

import (
	"cases/configured/unboundedretry/remotecall/queue"
	"cases/stub/backend"
)

func Send(event string) {
	for queue.Publish(event) != nil { // want `unboundedretry/forever`
		backend.Pause()
	}
}
