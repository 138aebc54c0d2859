// No look at the code is a matter for strict.
package app

import (
	"context"

	"github.com/avast/retry-go/v4"

	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) error {
	return retry.Do(func() error {
		_, err := c.Count(ctx, &stockpb.Item{})
		return err
	})
}
