// A smaller timeout fits.
package app

import (
	"context"
	"time"

	"cases/stub/stockpb"
)

func load(ctx context.Context, c stockpb.StockClient) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	c.Count(ctx, &stockpb.Item{})
}

func Handle(ctx context.Context, c stockpb.StockClient) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	load(ctx, c)
}
