// A constant sleep.
package app

import (
	"time"

	"cases/stub/backend"
)

func Wait() (err error) {
	for range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			return nil
		}
		time.Sleep(2 * time.Second) // want `2s.*nojitter/fixed`
	}
	return err
}
