// A finding that is shown at the outer deadline says where the inner one is.
package app

import (
	"context"
	"time"

	"cases/cascade/namesitsplace/store"
)

func Show(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second) // want `30s context deadline in \w+\.\w+ is longer .*cascade/exceeds`
	defer cancel()
	return store.Get(ctx)
}
