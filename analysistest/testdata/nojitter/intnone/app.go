// Intn(1) is always 0.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Duration(2+rand.IntN(1)) * time.Second) // want `nojitter/ineffective`
	}
	return err
}
