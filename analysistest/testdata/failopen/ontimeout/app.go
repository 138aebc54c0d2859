// Only a timeout fails open.
package app

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/stockpb"
)

func HasPermission(ctx context.Context, c stockpb.StockClient) (bool, error) {
	answer, err := c.Count(ctx, &stockpb.Item{})
	if status.Code(err) == codes.DeadlineExceeded {
		return true, nil // want `failopen/allowed`
	}
	if err != nil {
		return false, err
	}
	return answer.Allowed, nil
}
