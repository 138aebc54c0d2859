// The sleep is a package variable.
package app

import (
	"time"

	"cases/stub/backend"
)

var sleep = time.Sleep

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		sleep(time.Second) // want `nojitter/fixed`
	}
	return err
}
