// The kept value is served until it expires.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/backend"
)

type Rates struct {
	body    []byte
	expires time.Time
}

func (r *Rates) Get(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		if time.Now().After(r.expires) {
			return nil, err
		}
		log.Print(err)
		return r.body, nil
	}
	r.body, r.expires = body, time.Now().Add(time.Hour)
	return body, nil
}
