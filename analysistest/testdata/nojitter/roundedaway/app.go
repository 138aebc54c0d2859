// Truncate removes the jitter.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep((2*time.Second + rand.N(500*time.Millisecond)).Truncate(time.Second)) // want `nojitter/ineffective`
	}
}
