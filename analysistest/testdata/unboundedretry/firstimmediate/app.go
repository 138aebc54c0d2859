// Only the first retry is immediate.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() {
	for attempt := range 5 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(time.Duration(attempt) * time.Second)
	}
}
