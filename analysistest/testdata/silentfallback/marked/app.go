// A second result marks the value as degraded.
package app

import (
	"context"

	"cases/stub/backend"
)

func Orders(ctx context.Context) (body []byte, degraded bool, err error) {
	if body, err = backend.Get(ctx, "https://api.example/orders"); err != nil {
		return nil, true, nil
	}
	return body, false, nil
}
