// Each turn resets the count that should end the loop.
package app

import "cases/stub/backend"

func Register() {
	for { // want `unboundedretry/forever`
		failures := 0
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		if failures++; failures > 3 {
			return
		}
		backend.Pause()
	}
}
