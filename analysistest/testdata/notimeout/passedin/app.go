// The finding is where the context with no deadline is passed in.
package app

import (
	"context"
	"time"

	"cases/notimeout/passedin/store"
)

func Nightly() error {
	return store.Load(context.Background()) // want `notimeout/http`
}

func Interactive() error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	return store.Load(ctx)
}
