// The cap removes the jitter from every wait.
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
		time.Sleep(min(2*time.Second+rand.N(time.Second), 2*time.Second)) // want `nojitter/ineffective`
	}
}
