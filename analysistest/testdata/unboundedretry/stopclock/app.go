// The clock ends the retries.
package app

import (
	"errors"
	"time"

	"cases/stub/backend"
)

func Await() error {
	for start := time.Now(); time.Since(start) < time.Minute; backend.Pause() {
		if backend.Ping("https://api.example/orders") == nil {
			return nil
		}
	}
	return errors.New("gave up")
}
