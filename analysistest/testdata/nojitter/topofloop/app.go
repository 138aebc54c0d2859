// The wait comes before every attempt but the first.
package app

import (
	"time"

	"cases/stub/backend"
)

func Wait() (err error) {
	for attempt := 0; attempt < 5; attempt++ {
		if attempt > 0 {
			<-time.After(time.Duration(attempt) * time.Second) // want `nojitter/fixed`
		}
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
	}
	return err
}
