// A sync.Map keeps the last value for good.
package app

import (
	"context"
	"log/slog"
	"sync"

	"cases/stub/backend"
)

var kept sync.Map

func Price(ctx context.Context, sku string) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders"+sku)
	if err == nil {
		kept.Store(sku, body)
		return body, nil
	}
	slog.Warn("serving a kept price", "err", err)
	if old, ok := kept.Load(sku); ok {
		return old.([]byte), nil // want `silentfallback/stale`
	}
	return nil, err
}
