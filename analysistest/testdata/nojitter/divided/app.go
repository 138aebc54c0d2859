// Integer division leaves nothing of the jitter.
package app

import (
	"math/rand"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Duration(1+rand.Intn(100)/100) * time.Second) // want `nojitter/ineffective`
	}
	return err
}
