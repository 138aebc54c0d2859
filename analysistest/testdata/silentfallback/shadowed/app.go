// The error is shadowed, so the named result stays nil.
package app

import (
	"context"

	"cases/stub/backend"
)

func Orders(ctx context.Context) (body []byte, err error) {
	if fetched, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
		body = fetched
	}
	return // want `silentfallback/silent`
}
