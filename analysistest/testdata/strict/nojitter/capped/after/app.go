// The cap is applied after the jitter.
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
		time.Sleep(min(time.Second<<i+rand.N(time.Second), 10*time.Second)) // want `nojitter/capped`
	}
}
