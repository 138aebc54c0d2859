// The jitter is half of the wait.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	for i := range 4 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(time.Second<<i + rand.N(time.Second<<i))
	}
}
