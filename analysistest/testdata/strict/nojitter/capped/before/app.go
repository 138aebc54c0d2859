// The cap is applied before the jitter.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	for i := range 10 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(rand.N(min(time.Second<<i, 10*time.Second)))
	}
}
