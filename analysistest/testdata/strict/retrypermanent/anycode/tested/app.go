// The code is tested.
package app

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) (err error) {
	for range 3 {
		if _, err = c.Count(ctx, &stockpb.Item{}); status.Code(err) != codes.Unavailable {
			break
		}
	}
	return err
}
