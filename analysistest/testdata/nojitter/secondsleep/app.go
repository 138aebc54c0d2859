// The jitter is a sleep of its own.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second)
		time.Sleep(rand.N(time.Second))
	}
	return err
}
