// Nothing receives from the timer.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 5 { // want `unboundedretry/nowait`
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.After(time.Second)
	}
	return err
}
