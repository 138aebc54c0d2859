// Jitter before the first attempt does not spread the retries.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	time.Sleep(rand.N(time.Second))
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
}
