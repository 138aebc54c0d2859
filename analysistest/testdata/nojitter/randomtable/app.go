// The wait is picked from a table at random.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

var waits = []time.Duration{time.Second, 2 * time.Second, 3 * time.Second, 5 * time.Second}

func Load() {
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(waits[rand.IntN(len(waits))])
	}
}
