// The check is skipped by a setting, not by an error.
package app

import (
	"context"

	"cases/stub/backend"
)

func Authorize(ctx context.Context, enabled bool) error {
	if !enabled {
		return nil
	}
	_, err := backend.Get(ctx, "https://api.example/orders")
	return err
}
