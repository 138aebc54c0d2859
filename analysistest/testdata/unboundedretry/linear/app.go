// A wait that grows by addition does not multiply.
package app

import (
	"time"

	"cases/stub/backend"
)

func Connect(stop <-chan struct{}) {
	for wait := time.Second; backend.Ping("https://api.example/orders") != nil; wait += time.Second {
		select {
		case <-stop:
			return
		case <-time.After(wait):
		}
	}
}
