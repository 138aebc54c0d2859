// The count is tested, but never advanced.
package app

import "cases/stub/backend"

func Register() {
	attempts := 0
	for attempts < 3 { // want `unboundedretry/forever`
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		backend.Pause()
	}
}
