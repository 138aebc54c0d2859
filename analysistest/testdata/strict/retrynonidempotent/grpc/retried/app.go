// A retried method is not declared idempotent.
package app

import (
	"context"

	"cases/stub/stockpb"
)

func Reserve(ctx context.Context, c stockpb.StockClient) (err error) {
	for range 3 { // want `retrynonidempotent/grpc`
		if _, err = c.Reserve(ctx, &stockpb.Item{}); err == nil {
			break
		}
	}
	return err
}
