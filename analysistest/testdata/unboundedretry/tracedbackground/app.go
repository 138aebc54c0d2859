// A tracer hands back the context that it is given, here one that nothing cancels.
package app

import (
	"cases/stub/backend"
	"context"
	"math/rand/v2"
	"time"
)

type Span interface{ End() }

type Tracer interface {
	Start(ctx context.Context, name string) (context.Context, Span)
}

func Warm(tracer Tracer, url string) (err error) {
	ctx, span := tracer.Start(context.Background(), "warm")
	defer span.End()
	for range 3 {
		if _, err = backend.Get(ctx, url); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}
