// An exponential wait by math.Pow.
package app

import (
	"context"
	"errors"
	"math"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	for attempt := range 5 {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Duration(math.Pow(2, float64(attempt))) * time.Second): // want `1s, 2s, 4s.*nojitter/fixed`
		}
	}
	return errors.New("gave up")
}
