package resilience

import (
	"context"
	"time"
)

// HopShare is the part of the time left that [Hop] gives a downstream call.
const HopShare = 0.7

// Hop returns a context for a downstream call that ends after limit, or after
// [HopShare] of the time that ctx has left if that is sooner. The rest is for
// the caller to fall back or to answer with an error of its own.
func Hop(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		limit = min(limit, time.Duration(float64(time.Until(deadline))*HopShare))
	}
	return context.WithTimeout(ctx, limit)
}
