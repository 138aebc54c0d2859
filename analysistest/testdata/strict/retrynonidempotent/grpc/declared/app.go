// The directive declares it.
package app

import (
	"context"

	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) (err error) {
	for range 3 {
		//resilvet:idempotent it only reads
		if _, err = c.Count(ctx, &stockpb.Item{}); err == nil {
			break
		}
	}
	return err
}
