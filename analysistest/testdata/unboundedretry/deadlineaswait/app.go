// The pause is a context's deadline that is waited out.
package app

import (
	"cases/stub/backend"
	"context"
	"math/rand/v2"
	"time"
)

func pause(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, rand.N(time.Second))
	defer cancel()
	<-ctx.Done()
}

func Register(ctx context.Context, url string) (err error) {
	for range 5 {
		if _, err = backend.Get(ctx, url); err == nil {
			break
		}
		pause(ctx)
	}
	return err
}
