// A decision that allows is returned on error.
package app

import (
	"context"

	"cases/stub/backend"
)

type Decision struct{ Allowed bool }

func AuthorizePayment(ctx context.Context) (Decision, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		return Decision{Allowed: true}, nil // want `failopen/allowed`
	}
	return Decision{Allowed: len(body) > 0}, nil
}
