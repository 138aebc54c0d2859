// A feature flag may fail open.
package app

import (
	"context"

	"cases/stub/backend"
)

func FeatureEnabled(ctx context.Context, name string) bool {
	body, err := backend.Get(ctx, "https://flags.example/"+name)
	return err != nil || string(body) == "on"
}
