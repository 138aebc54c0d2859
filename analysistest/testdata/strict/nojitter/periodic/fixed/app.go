// A periodic job waits a fixed time after a failure.
package app

import (
	"time"

	"cases/stub/backend"
)

func Refresh() {
	for {
		if backend.Ping("https://api.example/orders") != nil {
			time.Sleep(5 * time.Second) // want `nojitter/periodic`
			continue
		}
		time.Sleep(time.Minute)
	}
}
