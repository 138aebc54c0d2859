// The inner context is thrown away, and no remote call runs under it.
package app

import (
	"context"
	"time"
)

func prepare(ctx context.Context) {
	_, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
}

func Start() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	prepare(ctx)
}
