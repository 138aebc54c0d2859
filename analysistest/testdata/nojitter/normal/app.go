// The jitter is normally distributed.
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
		time.Sleep(time.Second + time.Duration(rand.NormFloat64()*float64(200*time.Millisecond)))
	}
}
