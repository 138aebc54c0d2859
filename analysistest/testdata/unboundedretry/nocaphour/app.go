// Ten triplings pass an hour.
package app

import (
	"math"
	"time"

	"cases/stub/backend"
)

func Load() {
	for i := range 12 { // want `unboundedretry/nocap`
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(time.Duration(math.Pow(3, float64(i))) * time.Second)
	}
}
