// Only one caller's deadline is too short.
package app

import (
	"context"
	"time"

	"cases/cascade/twocallers/store"
)

func Quick(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second) // want `5s.*2s.*cascade/exceeds`
	defer cancel()
	store.Load(ctx)
}

func Patient(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	store.Load(ctx)
}
