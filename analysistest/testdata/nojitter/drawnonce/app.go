// The jitter is drawn once, before the loop.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	wait := time.Second + rand.N(time.Second)
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(wait)
	}
}
