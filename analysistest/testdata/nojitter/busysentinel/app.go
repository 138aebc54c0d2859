// A sentinel that says the service is down goes round.
package app

import (
	"context"
	"errors"
	"time"
)

var ErrUnavailable = errors.New("unavailable")

type Shop interface{ Order(context.Context) error }

func Buy(ctx context.Context, shop Shop) error {
	for ctx.Err() == nil {
		err := shop.Order(ctx)
		if !errors.Is(err, ErrUnavailable) {
			return err
		}
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
	return ctx.Err()
}
