// The age is tested only to decide on a refresh.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/backend"
)

type Rates struct {
	body []byte
	at   time.Time
}

func (r *Rates) Get(ctx context.Context) ([]byte, error) {
	if time.Since(r.at) < time.Minute {
		return r.body, nil
	}
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		log.Print(err)
		return r.body, nil // want `silentfallback/stale`
	}
	r.body, r.at = body, time.Now()
	return body, nil
}
