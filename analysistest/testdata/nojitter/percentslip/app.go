// Integer arithmetic makes the share of jitter 0.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

const jitterPercent = 20

func Load() {
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		wait := time.Second
		time.Sleep(wait + time.Duration(rand.Float64()*float64(wait)*float64(jitterPercent/100))) // want `nojitter/ineffective`
	}
}
