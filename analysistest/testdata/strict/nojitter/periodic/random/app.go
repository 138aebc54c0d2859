// Its failure wait is random.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Refresh() {
	for {
		if backend.Ping("https://api.example/orders") != nil {
			time.Sleep(rand.N(5 * time.Second))
			continue
		}
		time.Sleep(time.Minute)
	}
}
