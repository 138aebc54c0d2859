// Three 2s attempts cannot fit in 5s.
package app

import (
	"context"
	"time"

	"cases/stub/stockpb"
)

func try(ctx context.Context, c stockpb.StockClient) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := c.Count(ctx, &stockpb.Item{})
	return err
}

func Count(ctx context.Context, c stockpb.StockClient) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	for range 3 { // want `3 × 2s.*cascade/retries`
		if err = try(ctx, c); err == nil {
			break
		}
	}
	return err
}
