// A variable named jitter is not random.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() {
	for i := range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		wait := time.Second << i
		jitter := wait / 10
		time.Sleep(wait + jitter) // want `nojitter/fixed`
	}
}
