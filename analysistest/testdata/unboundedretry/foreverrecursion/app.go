// Recursion with no count.
package app

import "cases/stub/backend"

func Register() {
	if err := backend.Ping("https://api.example/orders"); err != nil {
		backend.Pause()
		Register() // want `unboundedretry/forever`
	}
}
