// The fallback is logged.
package app

import (
	"context"
	"log/slog"

	"cases/stub/backend"
)

type Shop struct{ Logger *slog.Logger }

func (s Shop) Orders(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		s.Logger.WarnContext(ctx, "no orders", "err", err)
		return nil, nil
	}
	return body, nil
}
