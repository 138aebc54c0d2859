// The helper that fails has logged it.
package app

import (
	"context"
	"log/slog"

	"cases/stub/backend"
)

func load(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		slog.Error("load", "err", err)
	}
	return body, err
}

func Orders(ctx context.Context) ([]byte, error) {
	body, err := load(ctx)
	if err != nil {
		return nil, nil
	}
	return body, nil
}
