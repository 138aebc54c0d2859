// An error becomes nil, nil.
package app

import (
	"context"

	"cases/stub/backend"
)

func Orders(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		return nil, nil // want `silentfallback/silent`
	}
	return body, nil
}
