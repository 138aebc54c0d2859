// The jittered wait shadows the one that is slept.
package app

import (
	"log"
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for i := range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		wait := time.Second
		if i > 0 {
			wait := wait + rand.N(wait)
			log.Print("waiting ", wait)
		}
		time.Sleep(wait) // want `nojitter/ineffective`
	}
	return err
}
