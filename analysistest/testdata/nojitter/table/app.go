// The waits come from a table.
package app

import (
	"time"

	"cases/stub/backend"
)

var waits = []time.Duration{time.Second, 5 * time.Second, 30 * time.Second}

func Load() (err error) {
	for _, wait := range waits {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(wait) // want `nojitter/fixed`
	}
	return err
}
