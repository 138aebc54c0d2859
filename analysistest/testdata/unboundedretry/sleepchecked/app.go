// A look at ctx.Err does not interrupt the sleep.
package app

import (
	"context"
	"time"
)

func Retry(ctx context.Context, op func(context.Context) error) (err error) {
	for i := 0; i < 5 && ctx.Err() == nil; i++ {
		if err = op(ctx); err == nil {
			break
		}
		time.Sleep(2 * time.Second) // want `unboundedretry/sleep`
	}
	return err
}
