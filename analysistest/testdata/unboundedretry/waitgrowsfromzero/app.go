// The wait doubles from zero.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() {
	var wait time.Duration
	for range 5 { // want `unboundedretry/nowait`
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(wait)
		wait *= 2
	}
}
