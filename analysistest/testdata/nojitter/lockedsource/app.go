// A locked source in another package gives the jitter.
package app

import (
	"time"

	"cases/nojitter/lockedsource/chance"
	"cases/stub/backend"
)

func Load() {
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		time.Sleep(chance.Around(time.Second))
	}
}
