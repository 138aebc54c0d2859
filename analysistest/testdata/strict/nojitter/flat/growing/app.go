// The wait grows.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() {
	for i := range 5 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(rand.N(time.Second << i))
	}
}
