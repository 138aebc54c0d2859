// A wait for the state that the call needs.
package app

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/backend"
	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) (err error) {
	for range 10 {
		if _, err = c.Count(ctx, &stockpb.Item{}); status.Code(err) != codes.FailedPrecondition {
			break
		}
		backend.Pause()
	}
	return err
}
