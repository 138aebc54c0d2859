package limits

import (
	"context"
	"errors"
	"time"
)

func Short(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithDeadlineCause(ctx, time.Now().Add(3*time.Second), errors.New("too slow"))
}
