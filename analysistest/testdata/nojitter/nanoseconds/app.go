// The jitter is in nanoseconds by a slip.
package app

import (
	"math/rand"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for i := range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second<<i + time.Duration(rand.Intn(1000))) // want `nojitter/ineffective`
	}
	return err
}
