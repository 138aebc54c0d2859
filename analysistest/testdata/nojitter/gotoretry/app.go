// A goto retry.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() error {
	left := 3
again:
	err := backend.Ping("https://api.example/orders")
	if left--; err != nil && left > 0 {
		time.Sleep(500 * time.Millisecond) // want `nojitter/fixed`
		goto again
	}
	return err
}
