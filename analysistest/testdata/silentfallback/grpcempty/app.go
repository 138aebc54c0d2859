// An error becomes an empty message.
package app

import (
	"context"

	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) (*stockpb.Level, error) {
	level, err := c.Count(ctx, &stockpb.Item{})
	if err != nil {
		level = &stockpb.Level{}
	}
	return level, nil // want `silentfallback/silent`
}
