// The result carries the error.
package app

import (
	"context"

	"cases/stub/backend"
)

type Result struct {
	Body []byte
	Err  error
}

func Orders(ctx context.Context) (Result, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		return Result{Err: err}, nil
	}
	return Result{Body: body}, nil
}
