// Each turn derives from the parent, not from the turn before.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context, addresses []string) {
	for _, address := range addresses {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		backend.Get(ctx, address)
		cancel()
	}
}
