// The method passes through a builder and a retrying sender.
package app

import (
	"context"

	"cases/retrynonidempotent/sdklayers/sdk"
)

func Create(ctx context.Context) error {
	return sdk.New().Create(ctx, map[string]string{"sku": "a"})
}
