// The jitter is computed and thrown away.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func withJitter(d time.Duration) time.Duration { return d + rand.N(d) }

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		wait := time.Second
		withJitter(wait)
		time.Sleep(wait) // want `nojitter/ineffective`
	}
	return err
}
