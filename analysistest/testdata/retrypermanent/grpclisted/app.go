// InvalidArgument is among the retried codes.
package app

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/backend"
	"cases/stub/stockpb"
)

func Count(ctx context.Context, conn *grpc.ClientConn) (err error) {
	for range 3 { // want `retrypermanent/grpc`
		_, err = stockpb.NewStockClient(conn).Count(ctx, &stockpb.Item{})
		switch status.Code(err) {
		case codes.Unavailable, codes.InvalidArgument:
			backend.Pause()
		default:
			return err
		}
	}
	return err
}
