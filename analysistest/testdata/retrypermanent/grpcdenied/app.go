// A library retries PermissionDenied.
package app

import (
	"context"

	"github.com/avast/retry-go/v4"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/stockpb"
)

func Count(ctx context.Context, c stockpb.StockClient) error {
	denied := func(err error) bool { return status.Code(err) == codes.PermissionDenied }
	count := func() error {
		_, err := c.Count(ctx, &stockpb.Item{})
		return err
	}
	return retry.Do(count, retry.RetryIf(denied)) // want `retrypermanent/grpc`
}
