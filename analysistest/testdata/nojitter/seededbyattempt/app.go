// The source is seeded with the attempt number.
package app

import (
	"math/rand"
	"time"

	"cases/stub/backend"
)

func Load() {
	for attempt := range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		random := rand.New(rand.NewSource(int64(attempt)))
		time.Sleep(time.Duration(random.Intn(1000)) * time.Millisecond) // want `nojitter/ineffective`
	}
}
