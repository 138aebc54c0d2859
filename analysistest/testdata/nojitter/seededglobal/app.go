// A global source has a constant seed.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

var random = rand.New(rand.NewPCG(1, 2))

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Duration(random.Int64N(int64(time.Second)))) // want `nojitter/ineffective`
	}
	return err
}
