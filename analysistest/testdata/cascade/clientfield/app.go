// A client in another package outlasts the deadline.
package app

import (
	"context"
	"time"

	"cases/cascade/clientfield/bank"
)

func Pay(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second) // want `30s.*5s.*cascade/exceeds`
	defer cancel()
	return bank.New().Charge(ctx)
}
