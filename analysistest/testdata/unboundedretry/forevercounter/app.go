// The count is only logged.
package app

import (
	"log"

	"cases/stub/backend"
)

func Register() {
	for attempt := 1; ; attempt++ { // want `unboundedretry/forever`
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		log.Print("attempt ", attempt)
		backend.Pause()
	}
}
