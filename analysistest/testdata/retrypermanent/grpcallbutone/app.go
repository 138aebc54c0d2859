// Every code but NotFound is retried.
package app

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/backend"
	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) (err error) {
	for range 3 { // want `retrypermanent/grpc`
		_, err = c.Count(ctx, &stockpb.Item{})
		if s, _ := status.FromError(err); err == nil || s.Code() == codes.NotFound {
			break
		}
		backend.Pause()
	}
	return err
}
