// The cap is compared, but never stored.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/backend"
)

func Connect(ctx context.Context) {
	for wait := time.Second; ctx.Err() == nil; wait *= 2 { // want `unboundedretry/nocap`
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		if wait > time.Minute {
			log.Print("waiting long")
		}
		time.Sleep(wait)
	}
}
